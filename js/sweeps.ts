import * as wasm from "../wasm/core/pkg/core.js";
import { checkNoOptions, listOf, numberOf, pointOf } from "./checks.js";
import { exchange, numbersAt, readCell, readPoint, readSweep, writePath } from "./exchange.js";
import { putPath } from "./hot-paths.js";
import { stateOf, TerrainState } from "./state.js";
import * as terrain from "./terrain/queries.js";
import type { Terrain } from "./terrain/terrain.js";
import type { TerrainFilter, TerrainRayCast, TerrainSweep, TerrainTrace } from "./terrain/types.js";
import type { PointLike, RayCast, Step, Sweep, Trace, World } from "./types.js";

const STEP_LENGTH = 8;

/** Moves a point, and stops it at the first surface. It may touch and graze, but crosses no line and passes no pinch. */
export function sweep_point(terrain: Terrain, from: PointLike, to: PointLike, options?: TerrainFilter): TerrainSweep;
/**
 * Moves a point from `from` to `to`, and stops it at the first solid face. The point is always in
 * an empty cell, and passes to the next only through a face that they share.
 */
export function sweep_point(grid: World, from: PointLike, to: PointLike): Sweep;
export function sweep_point(
  grid: World | Terrain,
  from: PointLike,
  to: PointLike,
  options?: unknown,
): Sweep | TerrainSweep {
  const state = stateOf(grid);
  if (state instanceof TerrainState) return terrain.sweep_point(state, from, to, options);
  const { dimension } = state;
  if (options !== undefined) checkNoOptions(options);
  putPath(listOf("from", from, dimension), listOf("to", to, dimension), dimension);
  return readSweep(wasm.sweep_point(state.handle), dimension);
}

/** `sweep_point` from `origin` to the point that is `max_distance` along `direction`. That may be `Infinity`. */
export function cast_ray(
  terrain: Terrain,
  origin: PointLike,
  direction: PointLike,
  max_distance: number,
  options?: TerrainFilter,
): TerrainRayCast;
/**
 * `sweep_point` from `origin` to the point that is `max_distance` along `direction`, which may have any length but
 * zero. On a `Grid`, `max_distance` may be `Infinity`.
 */
export function cast_ray(grid: World, origin: PointLike, direction: PointLike, max_distance: number): RayCast;
export function cast_ray(
  grid: World | Terrain,
  origin: PointLike,
  direction: PointLike,
  max_distance: number,
  options?: unknown,
): RayCast | TerrainRayCast {
  const state = stateOf(grid);
  if (state instanceof TerrainState) return terrain.cast_ray(state, origin, direction, max_distance, options);
  const { dimension } = state;
  checkNoOptions(options);
  writePath(pointOf("origin", origin, dimension), pointOf("direction", direction, dimension));
  const ray = readSweep(wasm.cast_ray(state.handle, numberOf("max_distance", max_distance)), dimension) as RayCast;
  ray.distance = exchange()[8];
  return ray;
}

/** `sweep_point`, with a record of the cells passed and of the edges tested in each. */
export function trace_point(terrain: Terrain, from: PointLike, to: PointLike, options?: TerrainFilter): TerrainTrace;
/** `sweep_point`, with a record of the empty cells passed. */
export function trace_point(grid: World, from: PointLike, to: PointLike): Trace;
export function trace_point(
  grid: World | Terrain,
  from: PointLike,
  to: PointLike,
  options?: unknown,
): Trace | TerrainTrace {
  const state = stateOf(grid);
  if (state instanceof TerrainState) return terrain.trace_point(state, from, to, options);
  const { dimension } = state;
  checkNoOptions(options);
  writePath(pointOf("from", from, dimension), pointOf("to", to, dimension));
  return readTrace(wasm.trace_point(state.handle), dimension);
}

/** @internal */
export function readTrace(status: number, dimension: number): Trace {
  const result = readSweep(status, dimension);
  const header = exchange();
  const packed = numbersAt(header[12], header[13]);
  const steps: Step[] = [];
  for (let at = 0; at < packed.length; at += STEP_LENGTH) {
    const axis = packed[at + 7] | 0;
    const [cell, t_max] = [readCell(packed, at, dimension), readPoint(packed, at + 3, dimension)];
    steps.push({ cell, t: packed[at + 6], axis: axis < 0 ? null : axis, t_max });
  }
  return { result, steps, t_delta: readPoint(header, 8, dimension), truncated: header[11] === 1 };
}
