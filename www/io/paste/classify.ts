/** What a pasted text or a file is. Where it could be a level or a log, either dialog is only a question. */

import { holdsCases } from "../../../common/format/cases-file.js";
import { asciiOf, textOf } from "../../format/sniff.js";
import type { Line } from "../../parse/line.js";
import { pointsIn } from "../../parse/points.js";
import { commasOfSource, isLog, sampleOf, type Source, sourceOf } from "../../parse/source.js";

export type Pasted = { kind: "link"; fragment: string } | { kind: "file" } | { kind: "log" | "line"; source: Source };

const MOST_LOG_BYTES = 64 * 2 ** 20;
const SEARCHED_BYTES = 2 ** 17;
/** A frame, a time, a position and a velocity. */
const MOST_LOG_COLUMNS = 8;

const XML = /^\s*<(?:[?!]|(?:map|tileset|template)\b)/;
const DOCUMENT_KEY = /"(?:layers|levels|layerInstances|tilewidth|format)"\s*:/;
/** A level's own list holds objects. */
const LEVEL_LIST = /"(?:layers|levels|layerInstances)"\s*:\s*\[\s*[{\]]/;
const FILE_MARK = /"tilewidth"\s*:|"format"\s*:\s*"gridsweep/;

/** Whether a text is one XML or JSON document. A log of JSON has a whole object on line after line, with any keys. */
export function isDocument(text: string): boolean {
  const isWholeObject = (line: string): boolean => line.includes("{") && line.trimEnd().endsWith("}");
  const lines = text.slice(0, SEARCHED_BYTES).split("\n");
  const records = lines.filter((line) => isWholeObject(line) && DOCUMENT_KEY.test(line));
  return XML.test(text) || holdsCases(text) || (records.length < 2 && (LEVEL_LIST.test(text) || FILE_MARK.test(text)));
}

/** Whether rows of whole numbers are tiles. Those repeat a few values, and a log's positions do not. */
function holdsTiles(lines: Line[]): boolean {
  const rows = lines.map(({ numbers }) => numbers.map(({ value }) => value)).filter((row) => row.length > 1);
  const values = new Set(rows.flat());
  if (![...values].every(Number.isInteger)) return false;
  const width = Math.max(...rows.map((row) => row.length));
  return width > MOST_LOG_COLUMNS || rows.length <= width || values.size <= Math.min(rows.length, 16);
}

/** A row of an array in source code, such as `{1, 0, 1},`. */
const ARRAY_ROW = /^[\s{[]*[{[][\s\d,-]*[}\]][\s}\],;]*$/;

/** Whether a line sets a point apart as a program's log does, by brackets or by the names of axes. */
const hasMarkedPoint = (line: Line): boolean =>
  !ARRAY_ROW.test(line.text) && pointsIn(line, 2).some(({ isMarked, isPiece }) => isMarked && !isPiece);

export function classify(text: string): Pasted {
  if (isDocument(text)) return { kind: "file" };
  const fragmentAt = text.search(/#scene\d/);
  if (fragmentAt >= 0)
    return {
      kind: "link",
      fragment: text
        .slice(fragmentAt)
        .split(/(?<![\r\n])[ \t]/)[0]
        .trim(),
    };
  const source = sourceOf(text);
  if (!/[\r\n]/.test(text.trim())) return { kind: "line", source };
  const sample = sampleOf(source, commasOfSource(source)[0]);
  const kind = isLog(source) ? "log" : "line";
  if (sample.some(hasMarkedPoint)) return { kind, source };

  const texts = sample.map((line) => line.text);
  const worded = source.form === "table" ? [] : texts.filter((line) => /\p{L}{2}.*\d/u.test(line));
  // A log may have a rule of such marks, but a drawing has no line after line of numbers.
  const isDrawing = texts.some((line) => /##|\.{4}|@@/.test(line)) && !(kind === "log" && worded.length > 0);
  const isPair = sample.length <= 2 && sample.every(({ numbers }) => [1, 2].includes(numbers.length));
  const isTiles = worded.length < sample.length / 2 && holdsTiles(sample) && !isPair;
  return isDrawing || isTiles ? { kind: "file" } : { kind, source };
}

export function checkLogSize(bytes: number): void {
  if (bytes > MOST_LOG_BYTES) throw new RangeError("It is larger than the limit of 64 MB for a log.");
}

/** A file is told by its first lines, and not read on. */
export async function isLogFile(file: Blob): Promise<boolean> {
  const opening = await asciiOf(file.slice(0, SEARCHED_BYTES));
  const whole = file.size > SEARCHED_BYTES ? opening.slice(0, opening.lastIndexOf("\n") + 1) : opening;
  // Zeros tell nothing, because UTF-16 text is full of them.
  const isBinary = whole.split("\x01").length > 1 + whole.length / 1000;
  return !isBinary && classify(whole).kind === "log";
}

/** The text of a file, if it is a log. */
export async function logIn(file: Blob): Promise<string | undefined> {
  if (!(await isLogFile(file))) return undefined;
  checkLogSize(file.size);
  return textOf(file);
}
