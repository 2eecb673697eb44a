import * as wasm from "../wasm/core/pkg/core.js";
import { HEADER, shapeOf } from "./bodies.js";
import { checkNoOptions, numberOf, pointOf } from "./checks.js";
import { accepted, exchange, numbersAt, readCell, readPoint, writePoints } from "./exchange.js";
import { type State, stateOf } from "./state.js";
import { writePath } from "./sweeps.js";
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

/** The solid cells that a body is in, not those that it only touches, ordered by z, y and x. */
export function overlaps(grid: World, body: Body<PointLike>, position: PointLike): Overlap[];
export function overlaps(grid: World, body: Body<PointLike>, position: PointLike, options?: unknown): Overlap[] {
  const state = stateOf(grid);
  const count = writeBodyAt(state, body, position, options);
  const length = accepted(wasm.overlaps(state.handle, count));
  const cells = numbersAt(exchange()[0], 3 * length);
  return Array.from({ length }, (_, index) => ({ cell: readCell(cells, 3 * index, state.dimension) }));
}

/**
 * The nearest position at which a body is in no solid, or `null` if none is within `reach`. A free `position` comes
 * back unchanged, and any other answer is safe to start a move from.
 */
export function push_out(grid: World, body: Body<PointLike>, position: PointLike, reach: number): number[] | null;
export function push_out(
  grid: World,
  body: Body<PointLike>,
  position: PointLike,
  reach: number,
  options?: unknown,
): number[] | null {
  const state = stateOf(grid);
  const count = writeBodyAt(state, body, position, options);
  const found = accepted(wasm.push_out(state.handle, count, numberOf("reach", reach)));
  return found ? readPoint(exchange(), 0, state.dimension) : null;
}
