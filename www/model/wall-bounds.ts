/** Which free walls are near a place, for drawing and cropping. */

import type { Wall } from "../../common/scene/terrain.js";
import { boundsOf, type Vec } from "../../common/scene/vec.js";

/** For each wall its left, top, right and bottom. A level can have many thousands, and each frame asks. */
const boundsByList = new WeakMap<readonly Wall[], Float64Array>();
const boundsByWall = new WeakMap<Wall, Vec>();

function boundsOfWall(wall: Wall): Vec {
  const bounds = boundsByWall.get(wall) ?? boundsOf(wall.points).flat();
  boundsByWall.set(wall, bounds);
  return bounds;
}

function boundsOfAll(walls: readonly Wall[]): Float64Array {
  let bounds = boundsByList.get(walls);
  if (bounds) return bounds;
  boundsByList.set(walls, (bounds = new Float64Array(4 * walls.length)));
  for (let index = 0; index < walls.length; index++) bounds.set(boundsOfWall(walls[index]), 4 * index);
  return bounds;
}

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
