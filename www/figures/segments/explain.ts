/** Why a pair of segments meets as it does. */

import type { LineMeeting } from "../../../js/internals.js";
import { endName, type Meeting } from "../../model/meetings.js";
import type { Numerals } from "../../model/numerals.js";
import type { Segment } from "../../model/scene.js";
import { same } from "../../model/vec.js";

export const PARAMETERS = ["t", "s"] as const;

/** "t = 1.25 > 1", for a parameter outside its range. */
export function describeExcess({ parameters, ranges }: LineMeeting, which: number, numerals: Numerals): string {
  const byAHair = parameters[which] >= 0 && parameters[which] <= 1;
  const bound = ranges[which] < 0 ? "< 0" : "> 1";
  return byAHair
    ? `${PARAMETERS[which]} ${bound} by a hair`
    : `${PARAMETERS[which]} = ${numerals.time(parameters[which])} ${bound}`;
}

export function explainMeeting(
  segments: readonly Segment[],
  { pair, names, result, relation }: Meeting,
  lines: LineMeeting,
  numerals: Numerals,
): string {
  const dot = pair.findIndex((index) => same(...segments[index]));
  if (dot >= 0)
    return `${names[dot]} has no length, so the denominator is 0. It is a point, and meets only what it lies on.`;
  if (lines.denominator === 0) {
    if (lines.numerators[0] !== 0)
      return "The denominator is 0 and the numerators are not: the lines are parallel and apart.";
    const shared = relation === "overlap" ? "a stretch" : relation === "touching" ? "one end" : "nothing";
    return `Both fractions are 0 / 0: the segments lie on one line. Their ends decide, and they share ${shared}.`;
  }
  if (result.kind === "point") {
    if (result.proper) return "Both t and s are strictly between 0 and 1, so the lines meet within both segments.";
    const ends = pair.flatMap((index, which) =>
      [0, 1].filter((end) => same(segments[index][end], result.point)).map((end) => endName(names[which], end)),
    );
    return `The lines meet exactly at ${ends.join(" and ")}. A segment includes its ends, so that counts.`;
  }
  const outside = [0, 1].filter((which) => lines.ranges[which] !== 0);
  const reasons = outside.map(
    (which) =>
      `${lines.ranges[which] < 0 ? "before the start" : "past the end"} of ${names[which]} (${describeExcess(lines, which, numerals)})`,
  );
  return `The lines meet ${reasons.join(" and ")}. Both t and s must be in [0, 1].`;
}

export function describeMeeting({ names, result }: Meeting, numerals: Numerals): string {
  const both = names.join(" and ");
  if (result.kind === "point")
    return `${both} ${result.proper ? "cross" : "touch"} at ${numerals.point(result.point)}.`;
  if (result.kind === "overlap")
    return `${both} overlap from ${numerals.point(result.from)} to ${numerals.point(result.to)}.`;
  return result.parallel ? `${both} are parallel and do not meet.` : `${both} miss each other.`;
}
