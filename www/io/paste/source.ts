/** Pasted text or a file, as lines. A log is a text in which the same group of numbers comes line after line. */

import { type Cutting, findGroups, type Group, type Part } from "../../ui/groups.js";
import { commasIn, plain, valueOf, withCommas } from "../../ui/parse.js";
import { nameOf } from "../../ui/points.js";
import { tableOf } from "./table.js";

/** A frame may print several lines, of which only one has its position. */
export const MOST_LINES = 900_000;
const MOST_PATTERNS = 20_000;
const OPENING_LINES = 120;
const SPREAD_LINES = 120;
/** Two lines are more likely to be the two ends of one move. */
const LEAST_LOG_LINES = 3;

export interface Source {
  text: string;
  count: number;
  /** The lines that are not blank. */
  filled: number;
  isTable: boolean;
  /** Whether it has more than `MOST_LINES`, and so holds only its first few. */
  isCutOff: boolean;
  /** Ready for `findGroups`. */
  lineAt: (index: number) => string;
}

export function sourceOf(text: string): Source {
  const lines = text.trimEnd().split(/\r\n?|\n/, MOST_LINES + 1);
  const isCutOff = lines.length > MOST_LINES;
  // Such a text is refused, and a few lines are enough to tell what it is.
  if (isCutOff) lines.length = OPENING_LINES;
  const table = tableOf(lines);
  const { count, lineAt } = table ?? { count: lines.length, lineAt: (index: number) => plain(lines[index]) };
  const filled = Math.min(count, lines.filter((line) => /\w/.test(line)).length);
  return { text, count, filled, isTable: !!table, isCutOff, lineAt };
}

/** The first lines that hold `filter`, and some from all through the rest. */
export function sampleOf({ count, lineAt }: Source, filter = ""): string[] {
  const stride = Math.max((count - OPENING_LINES) / SPREAD_LINES, 1);
  const sample = [];
  for (let at = 0; at < count; at += at < OPENING_LINES ? 1 : stride) {
    // A few lines in a row, since a frame may print several.
    const near = [0, 1, 2, 3].map((ahead) => Math.floor(at) + ahead).slice(0, at < OPENING_LINES ? 1 : stride);
    sample.push(...near.filter((index) => index < count).map(lineAt));
  }
  return sample.filter((line) => line !== "" && line.includes(filter));
}

/** The groups of a line by keys that stay the same from line to line: a name, and which of that name it is. */
export function keyedGroups(line: string, cutting: Cutting): Map<string, Group> {
  const keyed = new Map<string, Group>();
  for (const group of findGroups(line, cutting)) {
    const name = nameOf(group) ?? (group.isNamed ? group.words.at(-1) : undefined) ?? "";
    let key = name + (group.isMarked ? "()" : "");
    while (keyed.has(key)) key += "'";
    keyed.set(key, group);
  }
  return keyed;
}

/**
 * `keyedGroups` for line after line. Most lines differ from an earlier one only in their digits, and
 * then have their groups in the same places, so they need not be searched again.
 */
export function groupReader(cutting: Cutting): (line: string) => Map<string, Group> {
  const known = new Map<string, Map<string, Group>>();
  return (line) => {
    const pattern = line.replace(/\d/g, "0");
    const alike = known.get(pattern);
    if (!alike) {
      const groups = keyedGroups(line, cutting);
      if (known.size < MOST_PATTERNS) known.set(pattern, groups);
      return groups;
    }
    const text = withCommas(line, cutting.commas);
    const reread = ({ start, end, digits: { length } }: Part): Part => {
      const digits = text.slice(start, start + length);
      return { start, end, digits, value: valueOf(digits) };
    };
    const groups = new Map<string, Group>();
    for (const [key, group] of alike)
      groups.set(key, { ...group, parts: group.parts.map((part) => part && reread(part)) });
    return groups;
  };
}

export interface SampledLine {
  text: string;
  groups: Map<string, Group>;
}

/** The lines that have the most common set of groups. */
export function commonestLines(sample: string[], cutting: Cutting): SampledLine[] {
  const kinds = new Map<string, SampledLine[]>();
  for (const text of sample) {
    const groups = keyedGroups(text, cutting);
    const kind = [...groups.keys()].join();
    if (groups.size > 0) kinds.set(kind, [...(kinds.get(kind) ?? []), { text, groups }]);
  }
  return [...kinds.values()].reduce((most, lines) => (lines.length > most.length ? lines : most), []);
}

export function isLog(source: Source): boolean {
  const [sample, least] = [sampleOf(source), source.isTable ? 2 : LEAST_LOG_LINES];
  return commasIn(sample.join("\n")).some((commas) => commonestLines(sample, { dimension: 2, commas }).length >= least);
}
