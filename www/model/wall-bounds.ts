/** Which free walls are near a place, for drawing and cropping. */

import { cached } from "../../common/cache.js";
import type { Wall } from "../../common/scene/terrain.js";
import { boundsOf, type Vec } from "../../common/scene/vec.js";

/** A wall's left, top, right and bottom. */
const boundsOfWall = cached((wall: Wall): Vec => boundsOf(wall.points).flat());

/** The same for each wall. A level can have many thousands, and each frame asks. */
const boundsOfAll = cached((walls: readonly Wall[]): Float64Array => {
  const bounds = new Float64Array(4 * walls.length);
  walls.forEach((wall, index) => bounds.set(boundsOfWall(wall), 4 * index));
  return bounds;
});

/** The indices of the walls whose bounding boxes touch the box from `low` to `high`. */
export function wallsNear(walls: readonly Wall[], [left, top]: Vec, [right, bottom]: Vec): number[] {
  const [bounds, near] = [boundsOfAll(walls), [] as number[]];
  for (let at = 0; at < bounds.length; at += 4) {
    if (bounds[at] <= right && bounds[at + 1] <= bottom && bounds[at + 2] >= left && bounds[at + 3] >= top)
      near.push(at / 4);
  }
  return near;
}

/** The lowest and the highest corner of each wall. */
export const cornersOfWalls = (walls: readonly Wall[]): Vec[] =>
  walls.flatMap((wall) => [boundsOfWall(wall).slice(0, 2), boundsOfWall(wall).slice(2)]);
