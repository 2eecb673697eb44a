/** Why a pair of segments meets as it does. */

import { type LineMeeting, segments_as_written } from "../../../js/internals.js";
import { endName, type Meeting } from "../../model/meetings.js";
import type { Numerals } from "../../../common/numerals.js";
import type { Segment } from "../../../common/scene/scene.js";
import { same } from "../../../common/scene/vec.js";
import { FLOATS_DIFFER } from "../steps/explain-rounding.js";

export const PARAMETERS = ["t", "s"] as const;

/** Nearer to 1 than this, a parameter is written as 1 and a remainder, where its digits would hide the difference. */
const NEAR_ONE = 1e-9;

/** "0.25", or "1 + 6.83e-17". It never looks like 0 or 1 unless it is. */
export function describeParameter({ parameters, pastEnd }: LineMeeting, which: number, numerals: Numerals): string {
  const excess = pastEnd[which];
  if (excess === 0) return "1";
  if (Math.abs(excess) >= NEAR_ONE) return numerals.time(parameters[which]);
  // A line could break after the hyphen of an exponent, but not after a minus sign.
  return `1\u00a0${excess > 0 ? "+" : "−"}\u00a0${numerals.number(Math.abs(excess)).replace("-", "−")}`;
}

/** A parameter's numerator and denominator, which look the same only if they are the same. */
export function describeFraction(lines: LineMeeting, which: number, numerals: Numerals): string[] {
  const { numerators, denominator, pastEnd } = lines;
  const [excess, below] = [pastEnd[which], numerals.number(denominator)];
  if (excess === 0) return [below, below];
  if (!(Math.abs(excess) < NEAR_ONE)) return numerals.apart([numerators[which], denominator]);
  const remainder = excess * denominator;
  return [`${below} ${remainder > 0 ? "+" : "−"} ${numerals.number(Math.abs(remainder))}`, below];
}

/** "t = 1.25 > 1", for a parameter outside its range. */
export function describeExcess(lines: LineMeeting, which: number, numerals: Numerals): string {
  return `${PARAMETERS[which]} = ${describeParameter(lines, which, numerals)} ${lines.ranges[which] < 0 ? "< 0" : "> 1"}`;
}

const WOULD = { miss: "miss", parallel: "not meet", touching: "touch", crossing: "cross", overlap: "overlap" };

/** Says so if the decimals on screen would decide the pair otherwise than their floats do. */
export function roundingNote(segments: readonly Segment[], { pair, names, relation }: Meeting): string | undefined {
  const found = segments_as_written(...segments[pair[0]], ...segments[pair[1]]);
  if (!found) return undefined;
  const { end, written, floats } = found;
  const outcome = found.relation === relation ? "" : `, and the segments would ${WOULD[found.relation]}`;
  if (end === null) {
    const [asWritten, inFloats] = [written, floats].map((is) => (is ? "exactly parallel" : "a hair off parallel"));
    return `As written, ${names.join(" and ")} are ${asWritten}${outcome}. ${FLOATS_DIFFER} the floats are ${inFloats}.`;
  }
  const [name, other] = end < 2 ? names : [names[1], names[0]];
  const asWritten = written ? "exactly on" : "a hair to one side of";
  const inFloats = floats ? "exactly on it" : `a hair to ${written ? "one" : "the other"} side`;
  return `As written, ${endName(name, end % 2)} is ${asWritten} the line through ${other}${outcome}. ${FLOATS_DIFFER} the floats put it ${inFloats}.`;
}

export function explainMeeting(
  segments: readonly Segment[],
  meeting: Meeting,
  lines: LineMeeting,
  numerals: Numerals,
): string {
  return [explainVerdict(segments, meeting, lines, numerals), roundingNote(segments, meeting)].join(" ").trim();
}

function explainVerdict(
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
