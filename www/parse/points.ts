/** The numbers of a line that stand together as points, and what the line calls them. */

import { gapsOf, type Line, type Numeral } from "./line.js";
import { type Commas, commasIn } from "./number.js";

const NAMES = {
  from: "from start origin old prev previous before",
  to: "to end target dest destination new next after",
  position: "p pos position translation location loc at",
  velocity: "v d vel velocity speed move motion delta",
  result: "result got actual resolved final",
};
export type Name = keyof typeof NAMES;

const MEANINGS = new Map(
  Object.entries(NAMES).flatMap(([name, words]) => words.split(" ").map((word) => [word, name as Name] as const)),
);
export const meaningOf = (word: string | undefined): Name | undefined => MEANINGS.get(word ?? "");

export interface Point {
  /** By axis. An axis that the text leaves out is `undefined`. */
  axes: (Numeral | undefined)[];
  /** The text between its first number and the number before that. */
  lead: string;
  /** The words of `lead`. */
  words: string[];
  /** Brackets or the names of axes set it apart from the numbers around it. */
  isMarked: boolean;
  /** Whether it is cut from a longer list. */
  isPiece: boolean;
}

/** Such as `Vector2`, `Vec3A` or `np.float64`. */
const TYPE_NAME = /\b_?(?:np\.)?(?:[diuf]?vec(?:tor)?|float|double|point|array|object)(?:\d+[a-z]?)?\b/gi;
/** The `new` of `new Vector2`, and the `V` of Unreal's `V(X=1, Y=2)`. */
const TYPE_MARK = /\bnew (?=[A-Z])|\bV(?=\([XYZ]=)/g;

/** In lower case, without the names of types and axes. `oldPosX` has the words `old` and `pos`. */
export function wordsIn(text: string): string[] {
  const spaced = text
    .replace(TYPE_MARK, " ")
    .replace(TYPE_NAME, " ")
    .replace(/([a-z])([A-Z])/g, "$1 $2");
  return (spaced.toLowerCase().match(/\p{L}+/gu) ?? []).filter((word) => !/^[xyz]$/.test(word));
}

/** What the last word before a point calls it. In `oldPos` and `velocity at`, that is the word before the last. */
export function nameOf({ words }: Point): Name | undefined {
  const [before, last] = [meaningOf(words.at(-2)), meaningOf(words.at(-1))];
  return last === "position" ? (before ?? last) : last;
}

/** `x: `, `"x":`, `pos.x = ` or `fromX=`, and `X(` or `x`. */
const LABEL = /(?<![\w.])(?:([A-Za-z_][\w.]*)["']?\s*[:=]\s*["']?|([\w.]*[xyzXYZ])[( ]?)$/;

/** The name that a number is given in the text before it, or "". */
export const labelIn = (gap: string): string => LABEL.exec(gap)?.slice(1).join("") ?? "";

/** The axis in a label such as `velX`, `x_vel` or `x0`, and the rest of the label. */
function splitLabel(label: string): { axis: number; stem: string } | undefined {
  const match = /^(.*?)([xyz])(_?\d?)$/i.exec(label) ?? /^()([xyz])(.+)$/i.exec(label);
  return match ? { axis: "xyz".indexOf(match[2].toLowerCase()), stem: match[1] + match[3] } : undefined;
}

/** Points whose numbers carry the names of axes. */
function labelledPoints(line: Line, gaps: string[]): Point[] {
  const points: (Point & { stem: string })[] = [];
  line.numbers.forEach((number, at) => {
    const label = labelIn(gaps[at]);
    const { axis, stem } = splitLabel(label) ?? {};
    if (axis === undefined || stem === undefined) return;
    let point = points.findLast((each) => each.stem === stem);
    if (!point || point.axes[axis] || /[{}]|\).*\(.*[:=]/.test(gaps[at])) {
      const labelAt = gaps[at].lastIndexOf(label);
      const words = wordsIn(`${gaps[at].slice(0, labelAt)}${stem || "X="}`);
      point = { axes: [undefined, undefined], lead: gaps[at], words, isMarked: true, isPiece: false, stem };
      points.push(point);
    }
    point.axes[axis] = number;
  });
  return points.filter(({ axes }) => axes.filter(Boolean).length >= 2);
}

/** What may stand between the numbers of a list. NumPy wraps each one in its type. */
const SEPARATOR = /^(?:[\s,;"']+|\s+\/\s+|\), np\.\w+\()$/;
const COUNTER = /\b(?:frame|tick|step)[\s:=]*$/i;
export const ARROW = /^[\s)\]}>]*(?:-+>|=>|→)/;

/** The runs of numbers with only separators between them, as indices into the line's numbers. */
function listsIn(line: Line, gaps: string[], taken: Set<Numeral | undefined>): number[][] {
  const lists: number[][] = [];
  line.numbers.forEach((number, at) => {
    if (taken.has(number) || COUNTER.test(gaps[at])) return;
    const list = lists.at(-1);
    // In `7 1,2 3,4` the commas bind more tightly than the spaces.
    const isBreak = /^ +$/.test(gaps[at]) && [gaps[at - 1], gaps[at + 1]].some((gap) => /^, ?$/.test(gap));
    if (list?.at(-1) === at - 1 && SEPARATOR.test(gaps[at]) && !isBreak) list.push(at);
    else lists.push([at]);
  });
  return lists.filter((list) => list.length >= 2);
}

/** Points whose numbers stand in a list. One of more than three is cut into pieces of `dimension` numbers. */
function listedPoints(line: Line, gaps: string[], lists: number[][], dimension: number): Point[] {
  return lists.flatMap((list) => {
    const [lead, after] = [gaps[list[0]], gaps[list[0] + list.length]];
    const isMarked = /[([{<]\s*$/.test(lead) && /^[\s,]*[)\]}>]/.test(after);
    const size = list.length <= 3 ? list.length : dimension;
    return Array.from({ length: Math.floor(list.length / size) }, (_, piece) => ({
      axes: list.slice(piece * size, (piece + 1) * size).map((at) => line.numbers[at]),
      lead: piece === 0 ? lead : "",
      words: piece === 0 ? wordsIn(lead) : [],
      isMarked,
      isPiece: size < list.length,
    }));
  });
}

const startOf = ({ axes }: Point): number => Math.min(...axes.map((number) => number?.start ?? Infinity));
const numbersOf = (points: Point[]): Set<Numeral | undefined> => new Set(points.flatMap(({ axes }) => axes));

/** In the order of the text. */
export function pointsIn(line: Line, dimension: number): Point[] {
  const gaps = gapsOf(line);
  const labelled = labelledPoints(line, gaps);
  const listed = listedPoints(line, gaps, listsIn(line, gaps, numbersOf(labelled)), dimension);
  return [...labelled, ...listed].sort((a, b) => startOf(a) - startOf(b));
}

/** How many numbers are in no point, or in a list whose separators differ, as that of `1,5; 2` does. */
function strayNumbers(line: Line): number {
  const gaps = gapsOf(line);
  const labelled = labelledPoints(line, gaps);
  const isEven = (list: number[]): boolean =>
    new Set(list.slice(1).map((at) => gaps[at].replace(/ +/g, " "))).size === 1;
  const listed = listsIn(line, gaps, numbersOf(labelled)).filter(isEven);
  return line.numbers.length - labelled.flatMap(({ axes }) => axes.filter(Boolean)).length - listed.flat().length;
}

/** The meanings of a comma that give the lines different numbers. The first leaves the fewest astray. */
export function commasOf(linesWith: (commas: Commas) => Line[]): Commas[] {
  const text = linesWith("separator")
    .map((line) => line.text)
    .join("\n");
  const readings = commasIn(text).map((commas) => {
    const lines = linesWith(commas);
    const values = String(lines.map(({ numbers }) => numbers.map(({ value }) => value)));
    return { commas, values, strays: lines.reduce((sum, line) => sum + strayNumbers(line), 0) };
  });
  return readings
    .filter(({ values }, at) => readings.findIndex((other) => other.values === values) === at)
    .sort((a, b) => a.strays - b.strays)
    .map(({ commas }) => commas);
}
