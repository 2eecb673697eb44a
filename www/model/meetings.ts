/** How each pair of the scene's segments meets, and what that is called. */

import { intersect_segments, type Intersection } from "../../js/core.js";
import type { Segment } from "./scene.js";
import { formatPoint } from "./numerals.js";

export type Relation = "crossing" | "touching" | "overlap" | "parallel" | "miss";

export interface Meeting {
  pair: readonly [number, number];
  result: Intersection;
  relation: Relation;
}

export const nameOf = (index: number): string => String.fromCharCode(65 + index);
export const endName = (index: number, end: number): string => nameOf(index) + "₀₁"[end];

function relationOf(result: Intersection): Relation {
  if (result.kind === "point") return result.proper ? "crossing" : "touching";
  if (result.kind === "overlap") return "overlap";
  return result.parallel ? "parallel" : "miss";
}

export function meet(segments: readonly Segment[], pair: readonly [number, number]): Meeting {
  const result = intersect_segments(...segments[pair[0]], ...segments[pair[1]]);
  return { pair, result, relation: relationOf(result) };
}

export function allMeetings(segments: readonly Segment[]): Meeting[] {
  return segments.flatMap((_, first) =>
    segments.slice(first + 1).map((_, after) => meet(segments, [first, first + 1 + after])),
  );
}

export function describeMeeting({ pair, result }: Meeting): string {
  const both = `${nameOf(pair[0])} and ${nameOf(pair[1])}`;
  if (result.kind === "point") return `${both} ${result.proper ? "cross" : "touch"} at ${formatPoint(result.point)}.`;
  if (result.kind === "overlap")
    return `${both} overlap from ${formatPoint(result.from)} to ${formatPoint(result.to)}.`;
  return result.parallel ? `${both} are parallel and do not meet.` : `${both} miss each other.`;
}
