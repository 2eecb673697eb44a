/** Where a trail lies on the level, and the flips and shifts that may bring it there. */

import { frameCount, placed, type Placing, type Trail, trailBounds } from "../../../common/scene/trail.js";
import { lerp, minus, plus, tidy, type Vec } from "../../../common/scene/vec.js";
import type { World } from "../../model/world.js";

export const placingOf = ({ placing, dimension }: Trail): Placing =>
  placing ?? { flipsY: false, shift: Array<number>(dimension).fill(0) };

export function withPlacing(trail: Trail, placing: Placing): Trail {
  return { ...trail, placing: placing.flipsY || placing.shift.some((x) => x !== 0) ? placing : undefined };
}

/** Whether a point is in the box around the level's tiles and walls. */
export function isInLevel(world: World, point: Vec): boolean {
  const [low, high] = world.extent();
  return point.every((x, axis) => low[axis] <= x && x <= high[axis]);
}

export function framesOutside(trail: Trail, world: World): number {
  const { ends, dimension, placing } = trail;
  let outside = 0;
  for (let index = 0; index < frameCount(trail); index++) {
    const end = placed([...ends.subarray(index * dimension, (index + 1) * dimension)], placing);
    if (!isInLevel(world, end)) outside++;
  }
  return outside;
}

/** A game whose y points the other way counts it from the same edge of the level, or else from the opposite one. */
export function flipped(trail: Trail, world: World): Trail {
  const [{ flipsY, shift }, [low, high]] = [placingOf(trail), world.bounds()];
  const [negated, mirrored] = [0, low[1] + high[1]].map((sum) =>
    withPlacing(trail, { flipsY: !flipsY, shift: shift.with(1, sum - shift[1]) }),
  );
  return framesOutside(mirrored, world) < framesOutside(negated, world) ? mirrored : negated;
}

/** Shifted by whole tiles to the level's middle, on each axis on which it sticks out. That is only a place to start from. */
export function shiftedIn(trail: Trail, world: World): Trail {
  const [placing, [first, last], [low, high]] = [placingOf(trail), trailBounds(trail), world.extent()];
  const way = minus(lerp(low, high, 0.5), lerp(first, last, 0.5)).map((x, axis) => {
    const tile = world.tiles.tile_size[axis];
    return first[axis] < low[axis] || last[axis] > high[axis] ? Math.round(x / tile) * tile : 0;
  });
  return withPlacing(trail, { ...placing, shift: plus(placing.shift, way).map(tidy) });
}
