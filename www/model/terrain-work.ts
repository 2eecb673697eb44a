/** The core bounds the work of a traced move only on a grid. On terrain it is estimated beforehand. */

import type { BodySetup } from "./scene.js";
import { extentAt, extentOf } from "./shape.js";
import { boundsOf, minus, plus, type Vec } from "./vec.js";
import { wallsNear } from "./wall-bounds.js";
import type { World } from "./world.js";

/** About a tile or an edge that is looked at. */
const MOST_WORK = 1_000_000;
/** Each point of a body is a sweep of its own. */
const WORK_OF_A_POINT = 4;

/** Whether following the move might freeze the page. It errs towards yes, and decides nothing about the answer. */
export function isTooMuchWork(world: World, { shape, skin, step_height }: BodySetup, from: Vec, to: Vec): boolean {
  const { tile_size, walls = [] } = world.tiles;
  const level = minus(world.extent()[1], world.extent()[0]);
  const inTiles = (lengths: Vec): Vec =>
    lengths.map((length, axis) => 1 + Math.min(Math.abs(length), level[axis]) / tile_size[axis]);
  const [low, high] = extentOf(shape);
  const lookAhead = [skin, skin + step_height + world.rules.snap];
  const [width, height] = inTiles(shape.kind === "box" ? plus(minus(high, low), lookAhead) : lookAhead);
  const parts = shape.kind === "box" ? 1 : shape.points.length * WORK_OF_A_POINT;
  const [across, down] = inTiles(minus(to, from));
  const [least, most] = boundsOf([from, to].flatMap((end) => extentAt(shape, world.toGrid(end))));
  const vertices = wallsNear(walls, least, most).reduce((sum, index) => sum + walls[index].points.length, 0);
  return parts * ((across + down) * width * height + vertices) > MOST_WORK;
}
