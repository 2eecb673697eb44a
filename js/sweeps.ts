import * as wasm from "../wasm/core/pkg/core.js";
import { checkNoOptions, checkPoint } from "./checks.js";
import { exchange, numbersAt, readCell, readPoint, readSweep, writePoint } from "./exchange.js";
import { type Grid, type GridState, stateOf } from "./grid.js";
import type { Point, Step, Sweep, Trace } from "./types.js";

const STEP_LENGTH = 8;

/** Checks the arguments that every single sweep has, and puts the path in the exchange buffer. @internal */
export function writePath(buffer: Float64Array, grid: Grid, from: Point, to: Point): GridState {
  const state = stateOf(grid);
  checkPoint("from", from, state.dimension);
  checkPoint("to", to, state.dimension);
  writePoint(buffer, 0, from);
  writePoint(buffer, 3, to);
  return state;
}

/**
 * Moves a point from `from` to `to`, and stops it at the first solid face. The point is always in
 * an empty cell, and passes to the next only through a face that they share.
 */
export function sweep_point(grid: Grid, from: Point, to: Point): Sweep;
export function sweep_point(grid: Grid, from: Point, to: Point, options?: unknown): Sweep {
  const { handle, dimension } = writePath(exchange(), grid, from, to);
  checkNoOptions(options);
  return readSweep(wasm.sweep_point(handle), dimension);
}

/** `sweep_point`, with a record of the empty cells passed. */
export function trace_point(grid: Grid, from: Point, to: Point): Trace;
export function trace_point(grid: Grid, from: Point, to: Point, options?: unknown): Trace {
  const { handle, dimension } = writePath(exchange(), grid, from, to);
  checkNoOptions(options);
  const result = readSweep(wasm.trace_point(handle), dimension);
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
