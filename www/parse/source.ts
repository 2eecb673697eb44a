/** Pasted text or a file, as lines. A log is a text in which line after line has the same shape. */

import { type Line, lineOf, numberAt, shapeOf } from "./line.js";
import { type Commas, plain } from "./number.js";
import { commasOf } from "./points.js";
import { dimensionFor, proposeFrame, type Reading } from "./reading.js";
import { holdsRecords, placedByKeys } from "./records.js";
import { tableOf } from "./table.js";

/** A frame may print several lines, of which only one has its position. */
export const MOST_LINES = 900_000;
const SAMPLED_RUNS = 40;
const SAMPLED_CHARACTERS = 40_000;
/** A frame may print several lines, so a sample takes some in a row. */
const LINES_IN_RUN = 12;
/** Two lines are more likely to be the two ends of one move. */
const LEAST_LOG_LINES = 3;

export interface Source {
  text: string;
  count: number;
  /** What tells a line's numbers apart: their order, the columns of a header, or the keys of JSON. */
  form: "lines" | "table" | "records";
  /** Whether it has more than `MOST_LINES`, and so holds only its first few. */
  isCutOff: boolean;
  lineAt: (index: number, commas: Commas) => Line;
}

export function sourceOf(text: string): Source {
  const lines = text.trimEnd().split(/\r\n?|\n/, MOST_LINES + 1);
  const isCutOff = lines.length > MOST_LINES;
  // Such a text is refused, and a few lines are enough to tell what it is.
  if (isCutOff) lines.length = SAMPLED_RUNS * LINES_IN_RUN;
  const whole = { text: isCutOff ? lines.join("\n") : text, count: lines.length, isCutOff };
  const lineAt: Source["lineAt"] = (index, commas) => lineOf(plain(lines[index]), commas);
  if (holdsRecords(lines)) {
    const places = new Map<string, number>();
    return { ...whole, form: "records", lineAt: (index) => placedByKeys(lineAt(index, "separator"), places) };
  }
  const table = tableOf(lines);
  return table ? { ...whole, form: "table", ...table } : { ...whole, form: "lines", lineAt };
}

/** Lines that are not blank, from all through the text. */
export function sampleOf({ text, count, lineAt }: Source, commas: Commas): Line[] {
  const runs = Math.min(SAMPLED_RUNS, SAMPLED_CHARACTERS / (LINES_IN_RUN * (text.length / count)));
  const stride = Math.max(Math.floor(count / runs), LINES_IN_RUN);
  const sample = [];
  for (let first = 0; first < count; first += stride) {
    for (let index = first; index < Math.min(first + LINES_IN_RUN, count); index++) sample.push(lineAt(index, commas));
  }
  return sample.filter((line) => line.text !== "");
}

/** The meanings that the commas of a text may have, the likeliest first. */
export const commasOfSource = (source: Source): Commas[] => commasOf((commas) => sampleOf(source, commas));

/** What the frames of each form of log have in common. */
const SHAPES: Record<Source["form"], (wording: string) => string> = {
  lines: shapeOf,
  table: () => "",
  records: (wording) => String(wording.match(/"[^"]*":/g)),
};

/** The sampled lines of the commonest shape that could hold a point. One that says where its position is counts double. */
export function commonestLines(source: Source, commas: Commas): Line[] {
  const shapes = new Map<string, Line[]>();
  for (const line of sampleOf(source, commas).filter(({ numbers }) => numbers.length >= 2)) {
    const shape = SHAPES[source.form](line.wording);
    shapes.set(shape, [...(shapes.get(shape) ?? []), line]);
  }
  const weightOf = (lines: Line[]): number =>
    lines.length * (lines.length > 0 && proposeFrame(lines[0], 2).from ? 2 : 1);
  return [...shapes.values()].reduce((most, lines) => (weightOf(lines) > weightOf(most) ? lines : most), []);
}

export const isLog = (source: Source): boolean =>
  commonestLines(source, commasOfSource(source)[0]).length >= (source.form === "table" ? 2 : LEAST_LOG_LINES);

/** How a log is read: as one of its lines is. */
export interface LogReading extends Reading {
  line: Line;
}

/** `shown` is the dimension of the open tab. */
export function proposeLog(source: Source, shown: number, commas: Commas): LogReading {
  const lines = commonestLines(source, commas);
  // A table's row may have empty cells.
  const line = lines.reduce(
    (fullest, each) => (each.numbers.length > fullest.numbers.length ? each : fullest),
    lineOf("", commas),
  );
  // A z that changes is no drawing order, and must not be dropped.
  const z = proposeFrame(line, 2).from && proposeFrame(line, 3).from?.[2];
  const movesInZ = new Set(lines.map((each) => numberAt(each, z)?.value)).size > 1;
  const dimension = movesInZ ? 3 : dimensionFor(line, shown);
  return { line, commas, dimension, roles: proposeFrame(line, dimension) };
}
