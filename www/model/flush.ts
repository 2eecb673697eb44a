/** Numbers that put a part of a body on a grid line, although the core adds them with rounding. */

import type { Lattice } from "./lattice.js";
import { withNeighbours } from "./rounding.js";
import { tidy } from "../../common/scene/vec.js";

/**
 * The shortest number near `guess` whose `sum` is on `line`. Not every sum can be had, so failing
 * that it stays short of the line: below it when `side` is 1, and above it when -1.
 */
function touching(guess: number, sum: (x: number) => number, line: number, side: number, magnitude: number): number {
  const tries = [tidy(guess), ...withNeighbours(guess, magnitude)];
  return tries.find((x) => sum(x) === line) ?? tries.find((x) => (sum(x) - line) * Math.sign(side) < 0) ?? guess;
}

/** The position, in the scene, that puts the part at `offset` on the grid line `index`. */
export function flushPosition(
  { unit, origin }: Lattice,
  axis: number,
  index: number,
  offset: number,
  side: number,
): number {
  const [line, shift] = [index * unit[axis], origin[axis]];
  const magnitude = Math.max(...[line, offset, shift].map(Math.abs));
  return touching(line - offset + shift, (x) => x - shift + offset, line, side, magnitude);
}

/** The offset that puts a part of the body at `position` on the grid line `index`. */
export function flushOffset(
  { unit, origin }: Lattice,
  axis: number,
  index: number,
  position: number,
  side: number,
): number {
  const [line, start] = [index * unit[axis], position - origin[axis]];
  return touching(line - start, (x) => start + x, line, side, Math.max(Math.abs(line), Math.abs(start)));
}
