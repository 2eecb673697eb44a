/** Finds the groups of numbers in a line of a log. It does not say what any of them means. */

import { type Commas, NUMBER, valueOf, withCommas } from "./parse.js";

/** One number, and its place in the text. */
export interface Part {
  start: number;
  end: number;
  digits: string;
  value: number;
}

export interface Group {
  /** By axis. An axis that the text leaves out is `undefined`. */
  parts: (Part | undefined)[];
  start: number;
  end: number;
  /** The words since the group before, in lower case, and then those of its own name, as in `oldPosX`. */
  words: string[];
  /** Whether the last of `words` is given as its name, as in `pos=` or `posX`, and does not just come before it. */
  isNamed: boolean;
  /** Brackets or the names of axes set it apart from the frame numbers and times around it. */
  isMarked: boolean;
  /** Whether it is only a piece of a longer list, or lacks an axis. */
  isPiece: boolean;
}

/** How to cut a text into groups. */
export interface Cutting {
  /** The numbers in a group. In 2D, a group that stands alone may have a third. */
  dimension: number;
  commas: Commas;
  /** How many numbers, such as a frame and a time, come before the first group of a list without brackets. */
  skip?: number;
}

/** Far longer than any log line, and short enough to search at once. */
export const LONGEST_LINE = 2000;

const CLOCKS = /\b\d{4}[-/.]\d\d[-/.]\d\dT?|\b\d\d?:\d\d(?::\d\d(?:[.,]\d+)?)?(?![\d.])/g;
/** `x: 1`, `"x":1`, `pos.x = 1`, `fromX=1`, `x0=1`, `X(1)` or `x1`, and such as `dt=1` that name no axis. */
const NAMED = new RegExp(
  String.raw`(?<![\w.])(?:([A-Za-z_][\w.]*)["']?\s*[:=]\s*["']?|([\w.]*[xyzXYZ])[( ]|([xyzXYZ]))${NUMBER}(?!,\d)`,
  "g",
);
/** Not the digits in a name such as `Vector2`, `f32` or `p1`. */
const BARE = new RegExp(String.raw`(?<![\w.#+-])${NUMBER}`, "g");
const WRAPPED = new RegExp(String.raw`(?<![\w.])([A-Za-z][\w.]*\()(${NUMBER})\)`, "g");
const BETWEEN_NUMBERS = /^(?:[\s,;"']+|\s+\/\s+)$/;
/** Words that say nothing of what a group is for. */
const FILLER = /^(?:[diu]?vec(?:tor)?|float|double|point|array|object|is|at|[a-z])$/;

const blank = (text: string, mark = " "): string => mark.repeat(text.length);

export const wordsIn = (text: string): string[] =>
  (
    text
      .replace(/\bnew (?=[A-Z])/g, "")
      .replace(/([a-z])([A-Z])/g, "$1 $2")
      .toLowerCase()
      .match(/\p{L}+/gu) ?? []
  ).filter((word) => !FILLER.test(word));

/** The axis in a name such as `velX`, `x_vel` or `x0`, and the rest of the name. */
function splitName(name: string): { axis: number; stem: string } | undefined {
  const match = /^(.*?)([xyzXYZ])(_?\d?)$/.exec(name) ?? /^()([xyzXYZ])(.+)$/.exec(name);
  return match ? { axis: "xyz".indexOf(match[2].toLowerCase()), stem: match[1] + match[3] } : undefined;
}

type Found = Omit<Group, "words" | "isNamed"> & { stem?: string };

function partAt(digits: string, match: RegExpExecArray): Part {
  const end = match.index + match[0].length;
  return { start: match.index + match[0].lastIndexOf(digits), end, digits, value: valueOf(digits) };
}

/** Groups whose numbers carry the names of axes. */
function namedGroups(text: string, dimension: number): Found[] {
  const groups: Found[] = [];
  for (const match of text.matchAll(NAMED)) {
    const name = splitName(match[1] ?? match[2] ?? match[3]);
    if (!name) continue;
    const part = partAt(match[4], match);
    let group = groups.findLast(({ stem }) => stem === name.stem);
    if (!group || group.parts[name.axis] || /[{}]|\).*\(/.test(text.slice(group.end, match.index))) {
      groups.push((group = { parts: [], start: match.index, end: 0, isMarked: true, isPiece: false, stem: name.stem }));
    }
    [group.parts[name.axis], group.end] = [part, part.end];
  }
  return groups
    .filter(({ parts }) => parts.filter(Boolean).length >= 2)
    .map((group) => {
      const parts = Array.from({ length: Math.max(group.parts.length, dimension) }, (_, axis) => group.parts[axis]);
      return { ...group, parts, isPiece: parts.includes(undefined) };
    });
}

/** Groups whose numbers stand in a list. A long list is cut into pieces. */
function listedGroups(text: string, { dimension, skip = 0 }: Cutting): Found[] {
  const lists: Part[][] = [];
  for (const match of text.matchAll(BARE)) {
    const [part, last] = [partAt(match[1], match), lists.at(-1)?.at(-1)];
    if (last && BETWEEN_NUMBERS.test(text.slice(last.end, part.start))) lists[lists.length - 1].push(part);
    else lists.push([part]);
  }
  return lists.flatMap((list) => {
    if (list.length < 2) return [];
    const [before, after] = [text.slice(0, list[0].start), text.slice(list[list.length - 1].end)];
    const isMarked = "([{<".includes(before.trimEnd().at(-1) ?? "-") && /^[\s,]*[)\]}>]/.test(after);
    const kept = isMarked ? list : list.slice(skip);
    const size = kept.length === 3 ? 3 : dimension;
    return Array.from({ length: Math.floor(kept.length / size) }, (_, index) => {
      const parts = kept.slice(index * size, (index + 1) * size);
      return { parts, start: parts[0].start, end: parts[size - 1].end, isMarked, isPiece: size < list.length };
    });
  });
}

/** The groups in the order of the text, which must be `plain`. */
export function findGroups(line: string, cutting: Cutting): Group[] {
  if (line.length > LONGEST_LINE) return [];
  const text = withCommas(
    line.replace(CLOCKS, (clock) => blank(clock, "|")),
    cutting.commas,
  );
  const named = namedGroups(text, cutting.dimension);
  let rest = text;
  for (const part of named.flatMap(({ parts }) => parts)) {
    if (part) rest = rest.slice(0, part.start) + "|".repeat(part.end - part.start) + rest.slice(part.end);
  }
  rest = rest.replace(WRAPPED, (_, type: string, number: string) => `${blank(type)}${number} `);
  let found = [...named, ...listedGroups(rest, cutting)];
  // Numbers under names that are no axes, such as `left` and `top`, may be all that there is.
  if (found.length === 0) {
    const unnamed = rest.replace(NAMED, (whole, ...[, , , digits]: string[]) =>
      /[:=]/.test(whole) ? digits.padStart(whole.length) : whole,
    );
    found = listedGroups(unnamed, cutting).map((group) => ({ ...group, isPiece: true }));
  }
  return found
    .sort((a, b) => a.start - b.start)
    .map(({ stem = "", ...group }, index, all) => {
      const before = text.slice(all[index - 1]?.end ?? 0, group.start);
      // A name of one letter counts too, as in `vx` or `v=`.
      const letter = /^([a-z])[._]?$/i.exec(stem) ?? /\b([a-z])\s*[:=][^:=\d]*$/i.exec(stem ? "" : before);
      const own = letter ? [letter[1].toLowerCase()] : wordsIn(stem);
      const isNamed = own.length > 0 || /\p{L}["']?\s*[:=]\s*(?:[\w.<>]*\s*[([{<]\s*)*$/u.test(before);
      return { ...group, words: [...wordsIn(before), ...own], isNamed };
    });
}
