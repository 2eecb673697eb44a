/**
 * Says when a text can be read in only one way. Everything else is put to the user, so a rule here
 * must never be one that is just usually right.
 */

import type { Vec } from "../../common/scene/vec.js";
import { findGroups, type Group, wordsIn } from "./groups.js";
import { type Commas, commasIn, plain } from "./parse.js";

const oneOf = (words: string): RegExp => new RegExp(`^(?:${words.replaceAll(" ", "|")})$`);

const NAMES = {
  from: oneOf("from start origin old prev previous before"),
  to: oneOf("to end target dest destination new next after"),
  position: oneOf("p pos position translation location loc"),
  velocity: oneOf("v d vel velocity speed move motion delta"),
  result: oneOf("result got actual resolved final"),
};
/** Words that put a group in doubt: it may hold something that is no position. */
const NO_POSITION = oneOf(
  "v d vel velocity speed accel acceleration force delta motion offset dir direction normal size scale extents " +
    "rot rotation angle color colour tile cell chunk index",
);

export type Name = keyof typeof NAMES;

/** What the word before a group calls it. In `oldPos` that is `old`. */
export function nameOf({ words }: Group): Name | undefined {
  const [before, last] = [-2, -1].map((at) =>
    (Object.keys(NAMES) as Name[]).find((name) => NAMES[name].test(words.at(at) ?? "")),
  );
  return last === "position" && before !== "velocity" ? (before ?? last) : last;
}

export const mayBeNoPosition = ({ words }: Group): boolean => words.some((word) => NO_POSITION.test(word));

/** Whether a text has no words, nor a name of one letter such as `S:`, beyond those of types and axes. */
export const isBare = (text: string): boolean => wordsIn(text).length === 0 && !/\b[a-w]\s*[:=]/i.test(text);

/** Whether nothing but an arrow, or the word "to", stands between two groups. */
export const leadsTo = (text: string, first: Group, second: Group): boolean =>
  /^[\s)\]}>]*(?:-+>|=>|→|to\b)\s*(?:[\w.]*\s*[([{<]\s*)*$/.test(text.slice(first.end, second.start));

export const numbersOf = ({ parts }: Group): Vec => parts.map((part) => part?.value ?? 0);

/** The readings of the commas that find groups, and that differ in what they find. */
export function cuttingsOf(text: string, dimension: number): { commas: Commas; groups: Group[] }[] {
  const all = commasIn(text).map((commas) => ({ commas, groups: findGroups(text, { dimension, commas }) }));
  const found = all.map(({ groups }) => JSON.stringify(groups.map(numbersOf)));
  return all.filter(({ groups }, index) => groups.length > 0 && found.indexOf(found[index]) === index);
}

/** The two groups that the text itself calls From and To, by their names or by an arrow. */
function statedEnds(text: string, groups: Group[]): Group[] | undefined {
  const [from, to] = (["from", "to"] as const).map((name) => groups.filter((group) => nameOf(group) === name));
  const named = wordsIn(text).filter((word) => NAMES.from.test(word) || NAMES.to.test(word));
  // Each of `fromX` and `fromY` has the word. Any other such word, as in `from/to:`, casts doubt.
  if (from.length === 1 && to.length === 1 && new Set(named).size === 2) return [...from, ...to];
  const [first, second] = groups;
  const isArrow = groups.length === 2 && leadsTo(text, first, second) && !first.words.some((w) => NAMES.to.test(w));
  return isArrow && nameOf(second) !== "from" ? groups : undefined;
}

function pointsOf(groups: Group[] | undefined, dimension: number): Vec[] | undefined {
  if (!groups || groups.some(({ isPiece }) => isPiece)) return undefined;
  const points = groups.map(numbersOf);
  // 2D games print a z that stays as it is. One that changes may be what the game moves along.
  const z = points.length === 1 ? 0 : (points[0][dimension] ?? 0);
  const isSound = points.every((point) => point.every(Number.isFinite) && (point[dimension] ?? 0) === z);
  return isSound ? points.map((point) => point.slice(0, dimension)) : undefined;
}

/** The groups, if the commas can be read in only one way that gives `least` of them or more. */
function onlyGroups(text: string, dimension: number, least: number): Group[] {
  const cuttings = cuttingsOf(text, dimension).filter(({ groups }) => groups.length >= least);
  return cuttings.length === 1 ? cuttings[0].groups : [];
}

/** From and To, if the text says which they are. Two points alone do not: the second may be a size or a velocity. */
export function certainMove(input: string, dimension: number): Vec[] | undefined {
  const text = plain(input);
  const ends = statedEnds(text, onlyGroups(text, dimension, 2));
  return ends?.some(mayBeNoPosition) ? undefined : pointsOf(ends, dimension);
}

/** The points of a text that holds `count` groups of numbers and no more. */
export function certainPoints(input: string, dimension: number, count: number): Vec[] | undefined {
  const groups = onlyGroups(plain(input), dimension, count);
  return groups.length === count ? pointsOf(groups, dimension) : undefined;
}
