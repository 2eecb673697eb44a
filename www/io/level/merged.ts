/** The reader's terrain as the scene holds it. */

import type { LayerInfo, Walls } from "../../../js/levels.js";
import { fillRun } from "../../../common/scene/cells.js";
import { PALETTE, SENSED } from "../../../common/scene/palette.js";
import { ShapedCellsBuilder } from "../../../common/scene/shaped.js";
import {
  isOnSolidLayer,
  MOST_KINDS,
  MOST_WALLS,
  taggedWall,
  type TileKind,
  type Wall,
} from "../../../common/scene/terrain.js";
import { cellCount, emptyTiles, type Tiles, withShaped } from "../../../common/scene/tiles.js";
import { minus, same, type Vec } from "../../../common/scene/vec.js";

/** A level of objects alone gets a grid around them, unless that would have more cells than this. */
const MOST_EMPTY_CELLS = 2 ** 24;
const [FULL, EMPTY] = [-1, -2];

export interface Merged {
  tiles: Tiles;
  offset: Vec;
  /** How many tiles are full, how many have solid shapes, and how many are only sensed. */
  solids: number;
  shaped: number;
  sensed: number;
  /** Whether some layers have other tiles or another offset than the grid. */
  regridded: boolean;
  /** A sentence for each shape or mark that could not be used. */
  skipped: readonly string[];
}

function gridAround(walls: readonly Wall[], tile_size: Vec): Tiles {
  const points = walls.flatMap((wall) => wall.points);
  const bound = (pick: (a: number, b: number) => number, round: (x: number) => number): Vec =>
    tile_size.map((size, axis) => round(points.reduce((x, point) => pick(x, point[axis]), 0) / size));
  const [low, end] = [bound(Math.min, Math.floor), bound(Math.max, Math.ceil)];
  const size = minus(end, low).map((count) => Math.max(count, 1));
  return cellCount(size) > MOST_EMPTY_CELLS ? emptyTiles([1, 1]) : emptyTiles(size, low);
}

/** The same for shapes that differ only in the vertex that they start from, or in their winding. */
const signatureOf = (shapes: readonly Wall[]): string =>
  JSON.stringify(shapes.map(({ kind, points, one_way, layers }) => [kind, points.map(String).sort(), one_way, layers]));

/** The kinds of tile, and the index of each value's kind. */
function kindsOf({ tiles }: Walls): [TileKind[], Map<number, number>] {
  const names = new Map([...PALETTE, ...Object.values(SENSED)].map(({ name, shapes }) => [signatureOf(shapes), name]));
  const [kinds, byShapes, byValue] = [[] as TileKind[], new Map<string, number>(), new Map([[0, EMPTY]])];
  for (const [value, plain] of Object.entries(tiles)) {
    const [shapes, text] = [plain.map(taggedWall), JSON.stringify(plain)];
    if (shapes.length > 0 && !byShapes.has(text)) {
      byShapes.set(text, kinds.push({ name: names.get(signatureOf(shapes)) ?? "Shaped tile", shapes }) - 1);
    }
    byValue.set(Number(value), byShapes.get(text) ?? EMPTY);
  }
  if (kinds.length > MOST_KINDS) throw new RangeError("These layers have more kinds of tile than the limit of 65,535.");
  return [kinds, byValue];
}

/** `taken` are its layers, and `tile_size` is the user's. Throws, in words for the user, if the scene cannot hold it. */
export function mergedOf(terrain: Walls, taken: readonly LayerInfo[], tile_size: Vec | null): Merged {
  const { size, first_cell, cells = [], offset, skipped } = terrain;
  if (taken.length === 0) throw new Error("Tick the layers that hold the walls.");
  if (offset.some((x, axis) => Math.abs(x) > 2 ** 28 * terrain.tile_size[axis]))
    throw new RangeError(`The offset (${offset.join(", ")}) is too far.`);
  if (terrain.shapes.length > MOST_WALLS) {
    throw new RangeError("These layers have more shapes off the grid than the limit of 100,000. Untick some.");
  }
  const walls = terrain.shapes.map(taggedWall);
  const grid = size ? emptyTiles(size, first_cell) : gridAround(walls, terrain.tile_size);
  const [[kinds, byValue], [left, top], [width]] = [kindsOf(terrain), grid.first_cell, grid.size];
  const builder = new ShapedCellsBuilder(undefined, kinds);
  const isSolid = kinds.map(({ shapes }) => shapes.some(isOnSolidLayer));
  let [solids, shaped, sensed] = [0, 0, 0];
  // Levels are mostly runs of one value, so most cells need no look-up.
  for (let start = 0, end = 0; start < cells.length; start = end) {
    while (end < cells.length && cells[end] === cells[start]) end++;
    const kind = byValue.get(cells[start]) ?? FULL;
    if (kind === FULL) solids += fillRun(grid, start, end - start);
    if (kind < 0) continue;
    if (isSolid[kind]) shaped += end - start;
    else sensed += end - start;
    for (let at = start; at < end; at++) builder.set(left + (at % width), top + Math.floor(at / width), kind);
  }
  const tiles = { ...grid, tile_size: tile_size ?? terrain.tile_size, ...(walls.length > 0 && { walls }) };
  const regridded = taken.some(
    (layer) => !layer.has_objects && !(same(layer.tile_size, terrain.tile_size) && same(layer.offset, offset)),
  );
  return { tiles: withShaped(tiles, builder.build()), offset, solids, shaped, sensed, regridded, skipped };
}
