import * as wasm from "../wasm/core/pkg/core.js";
import { checkNoOptions, type Coordinates, numberOf, pointOf } from "./checks.js";
import { exchange, numbersAt, readCell, readPoint, readSweep, writePoint } from "./exchange.js";
import { stateOf } from "./state.js";
import type { PointLike, RayCast, Step, Sweep, Trace, World } from "./types.js";

const STEP_LENGTH = 8;

/** Puts a path in the exchange buffer. Every other argument must have been read already. */
export function writePath(start: Coordinates, end: Coordinates): void {
  const buffer = exchange();
  writePoint(buffer, 0, start);
  writePoint(buffer, 3, end);
}

/**
 * Moves a point from `from` to `to`, and stops it at the first solid face. The point is always in
 * an empty cell, and passes to the next only through a face that they share.
 */
export function sweep_point(grid: World, from: PointLike, to: PointLike): Sweep;
export function sweep_point(grid: World, from: PointLike, to: PointLike, options?: unknown): Sweep {
  const state = stateOf(grid);
  const { dimension } = state;
  checkNoOptions(options);
  writePath(pointOf("from", from, dimension), pointOf("to", to, dimension));
  return readSweep(wasm.sweep_point(state.handle), dimension);
}

/**
 * `sweep_point` from `origin` to the point that is `max_distance` along `direction`, which may have any length but
 * zero. On a `Grid`, `max_distance` may be `Infinity`.
 */
export function cast_ray(grid: World, origin: PointLike, direction: PointLike, max_distance: number): RayCast;
export function cast_ray(
  grid: World,
  origin: PointLike,
  direction: PointLike,
  max_distance: number,
  options?: unknown,
): RayCast {
  const state = stateOf(grid);
  const { dimension } = state;
  checkNoOptions(options);
  writePath(pointOf("origin", origin, dimension), pointOf("direction", direction, dimension));
  const ray = readSweep(wasm.cast_ray(state.handle, numberOf("max_distance", max_distance)), dimension) as RayCast;
  ray.distance = exchange()[8];
  return ray;
}

/** `sweep_point`, with a record of the empty cells passed. */
export function trace_point(grid: World, from: PointLike, to: PointLike): Trace;
export function trace_point(grid: World, from: PointLike, to: PointLike, options?: unknown): Trace {
  const state = stateOf(grid);
  const { dimension } = state;
  checkNoOptions(options);
  writePath(pointOf("from", from, dimension), pointOf("to", to, dimension));
  const result = readSweep(wasm.trace_point(state.handle), dimension);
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
