/** Getting round the rounding of sums, such as a position and a level's offset. */

import type { Shape } from "../../common/scene/shape.js";
import { same, type Vec } from "../../common/scene/vec.js";
import type { World } from "./world.js";

/** `x`, and its neighbours by the rounding of a sum as large as `magnitude`. */
export function withNeighbours(x: number, magnitude: number): number[] {
  const step = 2 ** Math.floor(Math.log2(Math.max(Math.abs(x), magnitude))) * Number.EPSILON;
  return [0, -0.5, 0.5, -1, 1, -2, 2].map((count) => x + count * step);
}

/**
 * A body's safe position on the grid, in the scene's coordinates. Adding the offset rounds it, perhaps
 * into a wall, so the core is asked which of the neighbouring numbers the body can reach. There may be none.
 */
export function safeInScene(world: World, shape: Shape, position: Vec): Vec | undefined {
  const rounded = world.toScene(position);
  if (same(world.toGrid(rounded), position)) return rounded;
  const neighbours = rounded.reduce<Vec[]>(
    (starts, x, axis) =>
      starts.flatMap((start) => withNeighbours(x, Math.abs(world.offset[axis])).map((near) => [...start, near])),
    [[]],
  );
  return neighbours.find((point) => {
    const sweep = world.sweepBody(shape, position, world.toGrid(point));
    return sweep.kind === "clear" && same(sweep.position, world.toGrid(point));
  });
}
