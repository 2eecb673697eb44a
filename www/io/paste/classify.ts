/** What a pasted text or a file is. Where it could be a level or a log, either dialog is only a question. */

import { holdsCases } from "../../../common/format/cases-file.js";
import { asciiOf, textOf } from "../../format/sniff.js";
import { withCommas } from "../../ui/parse.js";
import { cuttingsOf } from "../../ui/points.js";
import { isLog, sampleOf, type Source, sourceOf } from "./source.js";

export type Pasted = { kind: "link"; fragment: string } | { kind: "file" } | { kind: "log" | "line"; source: Source };

const MOST_LOG_BYTES = 64 * 2 ** 20;
const SEARCHED_BYTES = 2 ** 17;
/** A frame, a time, a position and a velocity. */
const MOST_LOG_COLUMNS = 8;

export const isDocument = (text: string): boolean =>
  /^\s*(<[?!]|<(map|tileset|template)\b)|"(format|layers|levels|layerInstances|tilewidth)"\s*:/.test(text);

/** Beside semicolons, tabs or names, a comma between digits is a decimal one. */
const asNumbers = (line: string): string =>
  /[;\t=]/.test(line) && /\d,\d/.test(line) ? withCommas(line, "decimal") : line;

/** Whether rows of whole numbers are tiles. Those repeat a few values, and a log's positions do not. */
function holdsTiles(lines: string[]): boolean {
  const rows = lines
    .map(
      (line) =>
        asNumbers(line)
          .match(/(?<![\w.])-?\d+(?:\.\d+)?/g)
          ?.map(Number) ?? [],
    )
    .filter((row) => row.length > 1);
  const values = new Set(rows.flat());
  if (![...values].every(Number.isInteger)) return false;
  const width = Math.max(...rows.map((row) => row.length));
  return width > MOST_LOG_COLUMNS || rows.length <= width || values.size <= Math.min(rows.length, 16);
}

/** A row of an array in source code, such as `{1, 0, 1},`. */
const ARRAY_ROW = /^[\s{[]*[{[][\s\d,-]*[}\]][\s}\],;]*$/;

/** Whether a line sets a point apart as a program's log does, by brackets or by the names of axes. */
const hasMarkedPoint = (line: string): boolean =>
  !ARRAY_ROW.test(line) &&
  cuttingsOf(line, 2).some(({ groups }) => groups.some(({ isMarked, isPiece }) => isMarked && !isPiece));

export function classify(text: string): Pasted {
  if (isDocument(text) || holdsCases(text)) return { kind: "file" };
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
  const sample = sampleOf(source);
  if (source.count === 1 || text.trim() === sample[0]) return { kind: "line", source };

  const isMarked = sample.some(hasMarkedPoint);
  const worded = source.isTable ? [] : sample.filter((line) => /\p{L}{2}.*\d/u.test(line));
  const isLogged = isLog(source);
  // A log may have a rule of such marks, but a drawing has no line after line of numbers.
  const isDrawing = !isMarked && sample.some((line) => /##|\.{4}|@@/.test(line)) && !(isLogged && worded.length > 0);
  const isPlainTable = !isMarked && worded.length < sample.length / 2;
  const isPair = sample.length <= 2 && sample.every((line) => /^[^\s,;]+(?:[\s,;]+[^\s,;]+)?$/.test(line));
  if (isDrawing || (isPlainTable && holdsTiles(sample) && !(isPair && /\d/.test(text)))) return { kind: "file" };
  return { kind: isLogged ? "log" : "line", source };
}

export function checkLogSize(bytes: number): void {
  if (bytes > MOST_LOG_BYTES) throw new RangeError("It is larger than the limit of 64 MB for a log.");
}

/** The text of a file that is a log. Any other file is told by its first lines, and not read on. */
export async function logIn(file: Blob): Promise<string | undefined> {
  const opening = await asciiOf(file.slice(0, SEARCHED_BYTES));
  const whole = file.size > SEARCHED_BYTES ? opening.slice(0, opening.lastIndexOf("\n") + 1) : opening;
  // Zeros tell nothing, because UTF-16 text is full of them.
  const isBinary = whole.split("\x01").length > 1 + whole.length / 1000;
  if (isBinary || classify(whole).kind !== "log") return undefined;
  checkLogSize(file.size);
  return textOf(file);
}
