/**
 * Texts that have one reading. Every number must be used and every word and sign accounted for, so
 * whatever is not foreseen here makes a question, and never a wrong answer.
 */

import type { Vec } from "../../common/scene/vec.js";
import { gapsOf, type Line, lineOf } from "./line.js";
import { type Commas, commasIn, plain } from "./number.js";
import { ARROW, meaningOf, type Name, type Point, pointsIn, wordsIn } from "./points.js";

interface Whole {
  line: Line;
  points: Point[];
}

function wholeWith(commas: Commas, text: string, dimension: number, count: number): Whole | undefined {
  const line = lineOf(text, commas);
  const points = pointsIn(line, dimension);
  const isWhole = ({ axes, isPiece }: Point): boolean =>
    !isPiece && axes.length === dimension && axes.every((number) => Number.isFinite(number?.value));
  const usesAll = points.length === count && line.numbers.length === count * dimension;
  return usesAll && points.every(isWhole) ? { line, points } : undefined;
}

/** The line, if it is `count` points and no other number, and no comma in it could as well be part of a number. */
function wholeLine(input: string, dimension: number, count: number): Whole | undefined {
  const text = plain(input);
  const [whole, ...others] = commasIn(text).map((commas) => wholeWith(commas, text, dimension, count));
  const numbersOf = (each: Whole | undefined): string => String(each?.points.map(valuesOf));
  return others.every((other) => !other || numbersOf(other) === numbersOf(whole)) ? whole : undefined;
}

const valuesOf = ({ axes }: Point): Vec => axes.map((number) => number?.value ?? NaN);

/** Names, with a digit only in a type such as `Vec2`, and brackets, quotes and separators. */
const PLAIN_GAP = /^(?:[\s\p{L}_.,;:="'()[\]{}<>]|(?<=\p{L})[23](?![\d:=]))*$/u;

/** Whether all that stands around the numbers is of no account, but for arrows and these names. */
function saysOnly({ line }: Whole, names: (Name | undefined)[]): boolean {
  const gaps = gapsOf(line).map((gap) => gap.replace(ARROW, ""));
  // A name after its point casts doubt on whose each name is.
  if (wordsIn(gaps[gaps.length - 1]).length > 0) return false;
  return gaps.every((gap) => PLAIN_GAP.test(gap) && wordsIn(gap).every((word) => names.includes(meaningOf(word))));
}

/** Which ends a point's words name: "from", "to", both or none. */
const endsNamed = ({ words }: Point): string =>
  [...new Set(words.map(meaningOf))].filter((name) => name === "from" || name === "to").join();

/** From and To, if the text says which they are. Two points alone do not: the second may be a size or a velocity. */
export function certainMove(text: string, dimension: number): Vec[] | undefined {
  const whole = wholeLine(text, dimension, 2);
  if (!whole || !saysOnly(whole, ["from", "to", "position"])) return undefined;
  const [first, second] = whole.points;
  const hasArrow = ARROW.test(second.lead);
  const [starts, ends] = [endsNamed(first), endsNamed(second)];
  if (starts === "to" && ends === "from" && !hasArrow) return [second, first].map(valuesOf);
  const leadsOn = hasArrow || second.words[0] === "to";
  const isInOrder =
    (starts === "from" && ends === "to") || (leadsOn && !starts.includes("to") && !ends.includes("from"));
  return isInOrder ? [first, second].map(valuesOf) : undefined;
}

/** The four ends of two segments, each of which is written with an arrow. */
export function certainSegments(text: string): Vec[] | undefined {
  const whole = wholeLine(text, 2, 4);
  const isTwoArrows = whole?.points.every(({ lead }, at) => ARROW.test(lead) === (at % 2 === 1));
  return whole && isTwoArrows && saysOnly(whole, []) ? whole.points.map(valuesOf) : undefined;
}

/** The point that holds every number of a text. */
export const certainPoint = (text: string, dimension: number): Vec | undefined =>
  wholeLine(text, dimension, 1)?.points.map(valuesOf)[0];
