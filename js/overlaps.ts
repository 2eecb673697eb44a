import * as wasm from "../wasm/core/pkg/core.js";
import { checkNoOptions, numberOf, pointOf } from "./checks.js";
import { accepted, exchange, HEADER, numbersAt, readCell, readPoint, writePath, writePoints } from "./exchange.js";
import { shapeOf } from "./shape.js";
import { type State, stateOf, TerrainState } from "./state.js";
import * as terrain from "./terrain/queries.js";
import type { Terrain } from "./terrain/terrain.js";
import type { TerrainFilter, TerrainPart } from "./terrain/types.js";
import type { Body, Overlap, PointLike, World } from "./types.js";

/** Puts a body and its position in the exchange buffer, and returns its point count. */
function writeBodyAt({ dimension }: State, body: unknown, position: unknown, options: unknown): number {
  const at = pointOf("position", position, dimension);
  const { count, offsets } = shapeOf(body, dimension);
  checkNoOptions(options);
  writePath(at, at);
  writePoints(offsets, HEADER, dimension);
  return count;
}

/** The tiles and free shapes that a body is in, not those that it only touches. */
export function overlaps(
  terrain: Terrain,
  body: Body<PointLike>,
  position: PointLike,
  options?: TerrainFilter,
): TerrainPart[];
/** The solid cells that a body is in, not those that it only touches, ordered by z, y and x. */
export function overlaps(grid: World, body: Body<PointLike>, position: PointLike): Overlap[];
export function overlaps(
  grid: World | Terrain,
  body: Body<PointLike>,
  position: PointLike,
  options?: unknown,
): Overlap[] | TerrainPart[] {
  const state = stateOf(grid);
  if (state instanceof TerrainState) return terrain.overlaps(state, body, position, options);
  const count = writeBodyAt(state, body, position, options);
  const length = accepted(wasm.overlaps(state.handle, count));
  const cells = numbersAt(exchange()[0], 3 * length);
  return Array.from({ length }, (_, index) => ({ cell: readCell(cells, 3 * index, state.dimension) }));
}

/** The nearest position at which a body is in no solid, or `null` if none is within `reach`. */
export function push_out(
  terrain: Terrain,
  body: Body<PointLike>,
  position: PointLike,
  reach: number,
  options?: TerrainFilter,
): number[] | null;
/**
 * The nearest position at which a body is in no solid, or `null` if none is within `reach`. A free `position` comes
 * back unchanged, and any other answer is safe to start a move from.
 */
export function push_out(grid: World, body: Body<PointLike>, position: PointLike, reach: number): number[] | null;
export function push_out(
  grid: World | Terrain,
  body: Body<PointLike>,
  position: PointLike,
  reach: number,
  options?: unknown,
): number[] | null {
  const state = stateOf(grid);
  if (state instanceof TerrainState) return terrain.push_out(state, body, position, reach, options);
  const count = writeBodyAt(state, body, position, options);
  const found = accepted(wasm.push_out(state.handle, count, numberOf("reach", reach)));
  return found ? readPoint(exchange(), 0, state.dimension) : null;
}
