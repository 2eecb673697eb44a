/** How each pair of the scene's segments meets, and what that is called. */

import { intersect_segments, type Intersection } from "../../js/core.js";
import { type LineMeeting, meet_lines } from "../../js/internals.js";
import type { Scene, Segment } from "../../common/scene/scene.js";

export type Relation = "crossing" | "touching" | "overlap" | "parallel" | "miss";

export interface Meeting {
  pair: readonly [number, number];
  /** The letters of the two segments. */
  names: readonly string[];
  result: Intersection;
  relation: Relation;
}

type Lettered = Pick<Scene, "segments" | "letters">;

export const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
export const nameOf = ({ letters }: Lettered, index: number): string => (letters || ALPHABET)[index];
/** "A₀" for the start of the segment A, and "A₁" for its end. */
export const endName = (name: string, end: number): string => name + "₀₁"[end];

function relationOf(result: Intersection): Relation {
  if (result.kind === "point") return result.proper ? "crossing" : "touching";
  if (result.kind === "overlap") return "overlap";
  return result.parallel ? "parallel" : "miss";
}

export function meet(scene: Lettered, pair: readonly [number, number]): Meeting {
  const result = intersect_segments(...scene.segments[pair[0]], ...scene.segments[pair[1]]);
  return { pair, names: pair.map((index) => nameOf(scene, index)), result, relation: relationOf(result) };
}

/** The selected pair: how the segments meet, and how their whole lines do. */
export function scenePair(scene: Scene): { a: Segment; b: Segment; meeting: Meeting; lines: LineMeeting } {
  const [a, b] = scene.pair.map((index) => scene.segments[index]);
  return { a, b, meeting: meet(scene, scene.pair), lines: meet_lines(...a, ...b) };
}

export function allMeetings(scene: Lettered): Meeting[] {
  const { segments } = scene;
  return segments.flatMap((_, first) =>
    segments.slice(first + 1).map((_, after) => meet(scene, [first, first + 1 + after])),
  );
}
