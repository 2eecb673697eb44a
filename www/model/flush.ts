/** Numbers that put a part of a body on a grid line, although the core adds them with rounding. */

import { tidy } from "./edits.js";
import { withNeighbours } from "./rounding.js";
import type { World } from "./world.js";

/**
 * The shortest number near `guess` whose `sum` is on `line`. Not every sum can be had, so failing
 * that it stays short of the line: below it when `side` is 1, and above it when -1.
 */
function touching(guess: number, sum: (x: number) => number, line: number, side: number, magnitude: number): number {
  const tries = [tidy(guess), ...withNeighbours(guess, magnitude)];
  return tries.find((x) => sum(x) === line) ?? tries.find((x) => (sum(x) - line) * side < 0) ?? guess;
}

/** The position, in the scene, that puts the part at `offset` on the grid line `index`. */
export function flushPosition(world: World, axis: number, index: number, offset: number, side: number): number {
  const [line, shift] = [index * world.tiles.tile_size[axis], world.offset[axis]];
  const magnitude = Math.max(...[line, offset, shift].map(Math.abs));
  return touching(line - offset + shift, (x) => x - shift + offset, line, side, magnitude);
}

/** The offset that puts a part of the body at `position` on the grid line `index`. */
export function flushOffset(world: World, axis: number, index: number, position: number, side: number): number {
  const [line, start] = [index * world.tiles.tile_size[axis], position - world.offset[axis]];
  return touching(line - start, (x) => start + x, line, side, Math.max(Math.abs(line), Math.abs(start)));
}
