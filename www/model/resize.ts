/** Changing the size of the tiles, in 2D or 3D. */

import { flushWith } from "./flush.js";
import type { Item } from "../../common/scene/items.js";
import type { BodySetup } from "../../common/scene/scene.js";
import { scaledBody } from "../../common/scene/scaling.js";
import { extentOf, scaledShape, type Shape } from "../../common/scene/shape.js";
import type { Tiles } from "../../common/scene/tiles.js";
import { tidy, type Vec } from "../../common/scene/vec.js";

export function checkTileSize(tile_size: Vec): void {
  if (tile_size.some((size) => !(size >= 1e-6 && size <= 1e6))) throw new RangeError("Use a size from 1e-6 to 1e6.");
}

/** A path and its body among tiles. */
interface Placed<Body> {
  tiles: Tiles;
  from: Vec;
  to: Vec;
  body: Body;
}

/** Tiles, and what has a position among them. */
interface Among {
  tiles: Tiles;
  body: { shape: Shape } | null;
}

/** The position that has the same place on the `after` tiles. What was on a grid line stays exactly on it. */
function carried(position: Vec, before: Among, after: Among, offset: Vec): Vec {
  const [sides, newSides] = [before, after].map(({ body }) => (body ? extentOf(body.shape) : []));
  return position.map((x, axis) => {
    const [size, newSize] = [before, after].map(({ tiles }) => tiles.tile_size[axis]);
    if (size === newSize) return x;
    const lattice = { unit: after.tiles.tile_size, origin: offset };
    const lineAt = (part: number, perTile: number): number | undefined => {
      const index = Math.round(((x + part - offset[axis]) / size) * perTile) / perTile;
      const flush = flushWith({ unit: before.tiles.tile_size, origin: offset }, axis, index, part, part);
      return x === flush || x + part === index * size + offset[axis] ? index : undefined;
    };
    const own = lineAt(0, 1);
    if (own !== undefined) return flushWith(lattice, axis, own, 0, 0);
    for (const [end, side] of sides.entries()) {
      const line = lineAt(side[axis], 1);
      if (line !== undefined) return flushWith(lattice, axis, line, newSides[end][axis], end ? 1 : -1);
    }
    const half = lineAt(0, 2);
    return (half === undefined ? tidy(((x - offset[axis]) * newSize) / size) : half * newSize) + offset[axis];
  });
}

/** The tiles at another size. With `scales`, the path and the body keep their place on them; without, their numbers. */
export function resized<Body extends BodySetup | null>(
  before: Placed<Body>,
  offset: Vec,
  tile_size: Vec,
  scales: boolean,
): Placed<Body> {
  // The tile size is checked first, so that a refusal names it and not what was scaled by it.
  checkTileSize(tile_size);
  const { tiles, from, to, body } = before;
  const kept = { tiles: { ...tiles, tile_size }, from, to, body };
  if (!scales) return kept;
  const ratio = tile_size.map((size, axis) => size / tiles.tile_size[axis]);
  const after = { ...kept, body: (body && scaledBody(body, ratio)) as Body };
  const carry = (vertex: Vec): Vec => carried(vertex, { ...before, body: null }, { ...after, body: null }, [0, 0]);
  const walls = tiles.walls?.map((wall) => ({ ...wall, points: wall.points.map(carry) }));
  const items = tiles.items?.map((item): Item => {
    const shape = scaledShape(item.shape, ratio);
    const move = (at: Vec): Vec => carried(at, { tiles, body: item }, { ...after, body: { shape } }, offset);
    const { to, track } = item;
    const ends = { ...(to && { to: move(to) }), ...(track && { track: [move(track[0]), move(track[1])] as const }) };
    return { ...item, shape, from: move(item.from), ...ends };
  });
  return {
    ...after,
    tiles: { ...after.tiles, ...(walls && { walls }), ...(items && { items }) },
    from: carried(from, before, after, offset),
    to: carried(to, before, after, offset),
  };
}
