import { OPENING_SCENE } from "../../../common/scene/opening.js";
import type { Example, Segment } from "../../../common/scene/scene.js";

/** Each segment is given as x0, y0, x1, y1. */
function example(title: string, notice: string, ...ends: number[][]): Example {
  const segments = ends.map((end): Segment => [end.slice(0, 2), end.slice(2)]);
  return { title, notice, scene: () => ({ segments, pair: [0, 1] }) };
}

export const SEGMENT_EXAMPLES: readonly Example[] = [
  {
    title: "Crossing",
    notice: "t and s say how far along each segment the crossing lies.",
    scene: () => ({ segments: OPENING_SCENE.segments, pair: OPENING_SCENE.pair }),
  },
  example("A miss", "The lines meet, but only where one parameter is outside [0, 1].", [1, 5, 5, 3.5], [6, 0.5, 8, 6]),
  example(
    "T-junction",
    "s is exactly 1, so a test with < in place of ≤ would lose this touch.",
    [1, 5, 9, 3],
    [4, 1, 5, 4],
  ),
  example("Parallel", "The denominator is 0, so there is no t or s to test.", [1, 4, 7, 1], [3, 5, 9, 2]),
  example(
    "Collinear overlap",
    "The formulas give 0 / 0, and yet the segments share a whole stretch.",
    [1, 5, 7, 2],
    [3, 4, 9, 1],
  ),
  example(
    "Collinear apart",
    "The same 0 / 0 as in an overlap, but here nothing is shared.",
    [1, 5, 4, 3.5],
    [6, 2.5, 9, 1],
  ),
  example(
    "Nearly parallel",
    "The denominator is tiny but not 0: an epsilon test would call this crossing parallel.",
    [1, 4, 9, 2],
    [2, 3.750000001, 8, 2.249999999],
  ),
  example(
    "Many segments",
    "Every meeting is marked. Choose a pair in the panel to see its t and s.",
    [1, 5, 9, 1],
    [2, 1, 8, 6],
    [5, 3, 11, 0],
    [1, 3.5, 10, 5.5],
    [8, 6, 10, 2],
  ),
];
