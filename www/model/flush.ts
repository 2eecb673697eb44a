/** Numbers that put a part of a body on a grid line, although the core adds them with rounding. */

import type { Lattice } from "./lattice.js";
import { tidy } from "../../common/scene/vec.js";

/** `x`, and its neighbours by the rounding of a sum as large as `magnitude`. */
function withNeighbours(x: number, magnitude: number): number[] {
  const step = 2 ** Math.floor(Math.log2(Math.max(Math.abs(x), magnitude))) * Number.EPSILON;
  return [0, -0.5, 0.5, -1, 1, -2, 2].map((count) => x + count * step);
}

/**
 * The shortest number whose sum with `other` is on the grid line `index`: a body's position for the
 * offset of one of its parts, or the other way round. Not every sum can be had, so failing that it
 * stays short of the line: below it when `side` is 1, and above it when -1.
 */
export function flushWith({ unit, origin }: Lattice, axis: number, index: number, other: number, side: number): number {
  const line = index * unit[axis] + origin[axis];
  const guess = line - other;
  const tries = [tidy(guess), ...withNeighbours(guess, Math.max(Math.abs(line), Math.abs(other)))];
  return tries.find((x) => x + other === line) ?? tries.find((x) => (x + other - line) * Math.sign(side) < 0) ?? guess;
}
