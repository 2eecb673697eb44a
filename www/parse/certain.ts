/**
 * Texts that have one reading. Every number must be used and every word and sign accounted for, so
 * whatever is not foreseen here makes a question, and never a wrong answer.
 */

import type { Vec } from "../../common/scene/vec.js";
import { gapsOf, type Line, lineOf } from "./line.js";
import { commasIn, plain } from "./number.js";
import { ARROW, meaningOf, type Name, type Point, pointsIn, wordsIn } from "./points.js";

interface Whole {
  line: Line;
  points: Point[];
}

/** The line's points, if there is just one meaning of its commas under which it is `count` points and no other number. */
function wholeLine(input: string, dimension: number, count: number): Whole | undefined {
  const text = plain(input);
  const wholes = new Map<string, Whole>();
  for (const commas of commasIn(text)) {
    const line = lineOf(text, commas);
    const points = pointsIn(line, dimension);
    const isWhole = ({ axes, isPiece }: Point): boolean =>
      !isPiece && axes.length === dimension && axes.every((number) => Number.isFinite(number?.value));
    if (points.length === count && points.every(isWhole) && line.numbers.length === count * dimension) {
      wholes.set(String(points.map(valuesOf)), { line, points });
    }
  }
  return wholes.size === 1 ? [...wholes.values()][0] : undefined;
}

const valuesOf = ({ axes }: Point): Vec => axes.map((number) => number?.value ?? NaN);

/** Names, with a digit only in a type such as `Vec2`, and brackets, quotes and separators. */
const PLAIN_GAP = /^(?:[\s\p{L}_.,;:="'()[\]{}<>]|(?<=\p{L})[23](?![\d:=]))*$/u;

/** Whether all that stands around the numbers is of no account, but for arrows and these names. */
function saysOnly({ line }: Whole, names: (Name | undefined)[]): boolean {
  const gaps = gapsOf(line).map((gap) => gap.replace(ARROW, ""));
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
  const isInOrder = ["from", ""].includes(starts) && (ends === "to" || (ends === "" && hasArrow));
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
