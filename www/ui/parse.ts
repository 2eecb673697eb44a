/** Numbers and coordinates as people type them and as logs print them. */

import type { Vec } from "../model/vec.js";

const EXPONENT = String.raw`(?:[eE][-+]?\d+)?`;
const DOTTED = String.raw`[-+]?(?:\d+(?:\.\d*)?|\.\d+)${EXPONENT}`;
const DECIMAL_COMMA = String.raw`[-+]?\d*,\d+${EXPONENT}`;
const THOUSANDS = String.raw`[-+]?\d{1,3}(?:,\d{3})+\.\d+`;
/** Counted as numbers, so that a point that holds one is refused and not skipped. */
const NOT_FINITE = String.raw`[-+]?(?:\d\.#[A-Z]+\d*|[nN]a[nN](?:\(\w+\))?|NAN|[iI]nf(?:inity)?|INF|∞)`;
const SUFFIX = String.raw`(?:_?f(?:32|64)|px|[fFdDmL])?`;
const ENDS_HERE = String.raw`(?!\w|\.\w)`;

const ONE_NUMBER = new RegExp(`^(${DOTTED}|${DECIMAL_COMMA}|${THOUSANDS})${SUFFIX}$`);
/** Not the digits in a name such as `Vector2`, `f32` or `p1`. */
const BARE = String.raw`(?<![\w.#+-])(?:${NOT_FINITE}|${DOTTED})${SUFFIX}${ENDS_HERE}`;
const RUN = new RegExp(String.raw`${BARE}(?:[\s,;]+${BARE})*`, "g");
/** `x: 1`, `"x":1`, `X=1`, `pos_x 1`, `fromX=1`, `x0=1`, `X(1)` or `x1`, but not `vx=1` or `max=1`. */
const LABELLED = new RegExp(
  String.raw`(?:(?<![A-Za-z\d])([xyzXYZ])|(?<=[a-z])([XYZ]))(?:(\d)?["']?\s*[:=(]\s*["']?|\s*)` +
    `(${NOT_FINITE}|${THOUSANDS}|${DECIMAL_COMMA}|${DOTTED})${SUFFIX}${ENDS_HERE}(?!,\\d)`,
  "g",
);
// eslint-disable-next-line no-control-regex -- terminal colours begin with Escape
const COLOURS_AND_CLOCKS = /\u001b\[[\d;]*m|\b\d{4}[-/]\d\d[-/]\d\dT?|\b\d\d?:\d\d(?::\d\d(?:[.,]\d+)?)?(?![\d.])/g;

const words = (list: string): RegExp => new RegExp(`\\b(?:${list.replaceAll(" ", "|")})\\b`);
const ROLES = {
  other: words("v vel velocity speed accel acceleration delta motion dir direction normal size scale rot tile cell"),
  from: words("from start origin old prev previous last before"),
  to: words("to end target dest destination new next after"),
};

/** Far longer than any log line, and short enough to search at once. */
const LONGEST_TEXT = 1000;

const plain = (text: string): string => text.normalize("NFKC").replace(/[−–]/g, "-").trim();

/** One finite number, with a decimal point or a decimal comma. */
export function parseNumber(text: string): number | undefined {
  const digits = ONE_NUMBER.exec(plain(text))?.[1];
  const value = Number(digits?.includes(".") ? digits.replaceAll(",", "") : digits?.replace(",", "."));
  return Number.isFinite(value) ? value : undefined;
}

/** The first NaN or infinity in the text, as it is spelled there. */
export const notFiniteIn = (text: string): string | undefined =>
  new RegExp(String.raw`(?<!\w)${NOT_FINITE}(?!\w)`).exec(text.slice(0, LONGEST_TEXT))?.[0];

/** Numbers that stand together in the text. */
interface Group {
  start: number;
  end: number;
  numbers: number[];
  /** Brackets or the names of axes tell coordinates from the frame numbers and times around them. */
  marked: boolean;
}

function labelledGroups(text: string, dimension: number): Group[] {
  const groups: (Group & { ordinal?: string })[] = [];
  for (const { 0: whole, 1: alone, 2: joined, 3: ordinal, 4: digits, index } of text.matchAll(LABELLED)) {
    const axis = "xyz".indexOf((alone ?? joined).toLowerCase());
    let group = groups.findLast((other) => other.ordinal === ordinal);
    if (!group || axis in group.numbers) {
      groups.push((group = { start: index, end: 0, numbers: [], marked: true, ordinal }));
    }
    group.numbers[axis] = parseNumber(digits) ?? NaN;
    group.end = index + whole.length;
  }
  return groups
    .map((group) => ({ ...group, numbers: group.numbers.slice(0, dimension) }))
    .filter(({ numbers }) => Object.keys(numbers).length === dimension);
}

function numbersOf(run: string, bracketed: boolean): number[] {
  // Where something else separates the numbers, a comma between digits is part of one: `(12,5, 40,25)`.
  const separated = /[;\t]|, /.test(run) || (bracketed && run.includes(" "));
  const pieces = run.split(/,?[\s;]+/);
  const hasBothMarks = run.includes(".") && pieces.some((piece) => /^[^.]*,[^.]*$/.test(piece));
  const whole = separated && !hasBothMarks && pieces.every((piece) => parseNumber(piece) !== undefined);
  return (whole ? pieces : run.split(/[\s,;]+/)).map((piece) => parseNumber(piece) ?? NaN);
}

function listedGroups(text: string, dimension: number): Group[] {
  return [...text.matchAll(RUN)].flatMap(({ 0: run, index: start }) => {
    const end = start + run.length;
    const marked = /[([{<]\s*$/.test(text.slice(0, start)) && /^[\s,]*[)\]}>]/.test(text.slice(end));
    const numbers = numbersOf(run, marked);
    // Engines print their 2D positions as 3D vectors.
    if (dimension === 2 && marked && numbers.length === 3 && numbers[2] === 0) numbers.pop();
    if (numbers.length === dimension) return [{ start, end, numbers, marked }];
    if (numbers.length !== 2 * dimension) return [];
    return [
      { start, end, numbers: numbers.slice(0, dimension), marked },
      { start: end, end, numbers: numbers.slice(dimension), marked },
    ];
  });
}

/** What the last words before a point say that it is. */
function roleOf(before: string): string | undefined {
  const names = before.replace(/([a-z])([A-Z])/g, "$1 $2").toLowerCase();
  const last = (names.match(/[a-z]+/g) ?? []).filter((word) => !/^(d?vec(tor)?|point|pos|position|is|f)$/.test(word));
  const label = last.at(-1) ?? "";
  return Object.entries(ROLES).find(([, pattern]) => pattern.test(label))?.[0];
}

/** One point, or From and To, such as `(12.5, 40)`, `{X:12.5 Y:40}` or `from [1, 2] to [3f, 4f]`. */
export function parsePoints(input: string, dimension: number): Vec[] | undefined {
  if (input.length > LONGEST_TEXT) return undefined;
  const text = plain(input).replace(COLOURS_AND_CLOCKS, " ");
  const unlabelled = text.replace(LABELLED, (whole) => "|".repeat(whole.length));
  const found = [...labelledGroups(text, dimension), ...listedGroups(unlabelled, dimension)]
    .sort((a, b) => a.start - b.start)
    .map((group, at, all) => ({ ...group, role: roleOf(text.slice(all[at - 1]?.end ?? 0, group.start)) }));

  let groups = found;
  const prefer = (wanted: (group: (typeof found)[number]) => boolean, least = 1): void => {
    if (groups.filter(wanted).length >= least) groups = groups.filter(wanted);
  };
  prefer(({ role }) => role !== "other");
  prefer(({ marked, role }) => marked || role !== undefined);
  prefer(({ role }) => role !== undefined, 2);
  if (groups.length === 0 || groups.length > 2) return undefined;
  if (!groups.every(({ numbers }) => numbers.every(Number.isFinite))) return undefined;
  const [first, second] = groups;
  const reversed = second && first.role !== second.role && (first.role === "to" || second.role === "from");
  return (reversed ? [second, first] : groups).map(({ numbers }) => numbers);
}
