/** Less of a level, on which the core gives the same answers. */

import { solidCells } from "../../common/scene/cells.js";
import { itemSteps } from "./frame.js";
import { type Query, runOf } from "./query.js";
import { cornersOfItem } from "../../common/scene/items.js";
import { extentAt, extentOf } from "../../common/scene/shape.js";
import { forEachShaped, ShapedCellsBuilder } from "../../common/scene/shaped.js";
import {
  emptyTiles,
  hasCell,
  keepingBlocks,
  reframed,
  type Tiles,
  withCells,
  withShaped,
} from "../../common/scene/tiles.js";
import { boundsOf, clamp, minus, plus, type Vec } from "../../common/scene/vec.js";
import { wallsNear } from "./wall-bounds.js";

/** The cells around `points`, which are in the grid's coordinates. It always holds a cell of the grid. */
function cellsAround(tiles: Tiles, points: readonly Vec[], margin: number): Tiles {
  const { first_cell, size, tile_size } = tiles;
  const cellNear = (point: Vec, by: number): Vec =>
    point.map((x, axis) =>
      clamp(Math.floor(x / tile_size[axis]) + by, first_cell[axis], first_cell[axis] + size[axis] - 1),
    );
  const [low, high] = boundsOf(points);
  const first = cellNear(low, -margin);
  const counts = minus(cellNear(high, margin), first).map((n) => n + 1);
  const [cells, { walls }] = [reframed(tiles, first, counts), tiles];
  if (!walls) return cells;
  const spare = tile_size.map((size) => size * margin);
  return { ...cells, walls: wallsNear(walls, minus(low, spare), plus(high, spare)).map((index) => walls[index]) };
}

/** The corners of all that a point or body can touch, with its skin and its rules, in the grid's coordinates. */
function reachFrom(inScene: Vec, { body, rules, offset }: Query): Vec[] {
  const position = minus(inScene, offset);
  if (!body) return [position];
  const [low, high] = extentOf(body.shape);
  // No rule's default reaches farther than the body's height.
  const height = high[1] - low[1];
  const [rise, drop, recover] = [body.step_height, rules.snap, body.recover].map((length) => length ?? height);
  const spare = position.map((_, axis) => body.skin + recover + (axis === 1 ? Math.max(rise, drop) : 0));
  return [minus(plus(position, low), spare), plus(plus(position, high), spare)];
}

/** The corners of each item's way, in the grid's coordinates. */
const aroundItems = ({ tiles: { items = [] }, offset }: Query): Vec[][] =>
  items.map((item) => cornersOfItem(item).map((corner) => minus(corner, offset)));

/** A query's result, and among items where they all end. */
function outcomeOf(query: Query): unknown {
  const run = runOf(query);
  return !run.gaveUp && [run.result, "legs" in run && run.frame?.moves, "legs" in run && run.frame?.ends];
}

/** Where a query starts and where it is stopped or turned, in the grid's coordinates. */
function eventsOf(query: Query): Vec[][] {
  const run = runOf(query);
  const turns = "legs" in run ? run.legs.flatMap(({ reached, end }) => [reached, end]) : [run.result.position];
  const shifts = ("legs" in run ? itemSteps(run) : []).map(({ who, places }) => {
    const item = query.tiles.items?.at(who);
    return item
      ? extentAt(item.shape, places[who]).map((corner) => minus(corner, query.offset))
      : reachFrom(places[who], query);
  });
  return [...[query.from, ...turns].map((position) => reachFrom(position, query)), ...shifts, ...aroundItems(query)];
}

/** Tells whether other tiles give the same answers to `queries`. */
export function sameAnswers(queries: readonly Query[]): (tiles: Tiles) => boolean {
  // Leaving out a wall gives the later ones other numbers. Their edges still tell them apart.
  const withoutNumbers = (key: string, value: unknown): unknown => (key === "shape" ? undefined : value);
  const answersOn = (tiles: Tiles): string =>
    JSON.stringify(
      queries.map((query) => outcomeOf({ ...query, tiles })),
      withoutNumbers,
    );
  const answers = answersOn(queries[0].tiles);
  return (tiles) => answersOn(tiles) === answers;
}

/** The box of cells that holds the whole paths of `queries`, which share their tiles. */
export function aroundPaths(queries: readonly Query[], margin: number): Tiles {
  const ends = queries.flatMap((query) => [query.from, query.to].flatMap((end) => reachFrom(end, query)));
  return cellsAround(queries[0].tiles, [...ends, ...aroundItems(queries[0]).flat()], margin);
}

/** Small boxes of cells around the places that decide the answers. None lies within another. */
export function aroundEvents(queries: readonly Query[], margin: number): Tiles[] {
  const patches = queries.flatMap(eventsOf).map((points) => cellsAround(queries[0].tiles, points, margin));
  const covers = (a: Tiles, b: Tiles): boolean =>
    a.first_cell.every((k, axis) => k <= b.first_cell[axis] && k + a.size[axis] >= b.first_cell[axis] + b.size[axis]);
  return patches.reduce<Tiles[]>(
    (kept, patch) =>
      kept.some((other) => covers(other, patch)) ? kept : [...kept.filter((other) => !covers(patch, other)), patch],
    [],
  );
}

/** The bounds of `frame`, with only the solid and shaped cells of `patches` in them. */
export function patched(frame: Tiles, patches: readonly Tiles[]): Tiles {
  const cells = patches.flatMap((patch) => solidCells(patch));
  const shaped = new ShapedCellsBuilder(frame.shaped);
  forEachShaped(frame.shaped, (x, y) => patches.some((patch) => hasCell(patch, [x, y])) || shaped.set(x, y, -1));
  const kept = keepingBlocks(frame, (cell) => patches.some((patch) => hasCell(patch, cell)));
  return withCells(withShaped({ ...kept, bits: emptyTiles(frame.size).bits }, shaped.build()), cells, true);
}
