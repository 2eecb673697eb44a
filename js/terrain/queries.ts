/**
 * The queries on a `Terrain`. The public functions of the same names call these, and each reads all of its arguments
 * before it writes to the exchange buffer.
 */

import { checkKeys, listOf, numberOf, pointOf } from "../checks.js";
import { accepted, exchange, FACES, writePath } from "../exchange.js";
import { putPath } from "../hot-paths.js";
import { putMove } from "../shape.js";
import type { TerrainState } from "../state.js";
import type { Face } from "../types.js";
import {
  AFTER_LIST,
  AFTER_SWEEP,
  pairAt,
  PART_LENGTH,
  readList,
  readMove,
  readPart,
  readSteps,
  readSweep,
} from "./results.js";
import { maskOf } from "./shapes.js";
import type { TerrainMove, TerrainPart, TerrainRayCast, TerrainSweep, TerrainTrace } from "./types.js";

const FILTER_KEYS = ["mask", "drop"];
const MOVE_KEYS = ["snap", "up", "drop", "skin", "step_height", "recover", "max_slope", "mask"];
const NO_OPTIONS = {};
const DEFAULT_FILTER = { mask: 1, drop: false };

/** A private copy of the filter among some options, which may have the given keys. */
export function filterOf(options: unknown, keys: readonly string[] = FILTER_KEYS): typeof DEFAULT_FILTER {
  if (options === undefined) return DEFAULT_FILTER;
  checkKeys("options", options, keys);
  const { mask = 1, drop = false } = options as Record<string, unknown>;
  if (typeof drop !== "boolean") throw new TypeError("`drop` must be true or false");
  return { mask: maskOf("mask", mask), drop };
}

export function sweep_point(state: TerrainState, from: unknown, to: unknown, options: unknown): TerrainSweep {
  const { mask, drop } = filterOf(options);
  putPath(listOf("from", from, 2), listOf("to", to, 2), 2);
  return readSweep(state.handle.sweep_point(mask, drop));
}

export function cast_ray(
  state: TerrainState,
  origin: unknown,
  direction: unknown,
  max_distance: unknown,
  options: unknown,
): TerrainRayCast {
  const { mask, drop } = filterOf(options);
  writePath(pointOf("origin", origin, 2), pointOf("direction", direction, 2));
  const ray = readSweep(state.handle.cast_ray(mask, drop, numberOf("max_distance", max_distance))) as TerrainRayCast;
  ray.distance = exchange()[AFTER_SWEEP];
  return ray;
}

export function trace_point(state: TerrainState, from: unknown, to: unknown, options: unknown): TerrainTrace {
  const { mask, drop } = filterOf(options);
  putPath(listOf("from", from, 2), listOf("to", to, 2), 2);
  const result = readSweep(state.handle.trace_point(mask, drop));
  const numbers = exchange();
  return {
    result,
    steps: readSteps(readList()),
    t_delta: pairAt(numbers, AFTER_LIST),
    truncated: numbers[AFTER_SWEEP] === 1,
  };
}

export function sweep_body(
  state: TerrainState,
  body: unknown,
  from: unknown,
  to: unknown,
  options: unknown,
): TerrainSweep {
  const { mask, drop } = filterOf(options);
  const count = putMove(body, from, to, 2);
  return readSweep(state.handle.sweep_body(mask, drop, count));
}

/** Runs one of the two exports that move a body, and returns its status. */
export function runMove(
  state: TerrainState,
  body: unknown,
  from: unknown,
  to: unknown,
  options: unknown = NO_OPTIONS,
  isTraced = false,
): number {
  const { mask, drop } = filterOf(options, MOVE_KEYS);
  const {
    up = "-y",
    snap = 0,
    max_slope = 50,
    skin = 0,
    step_height = 0,
    recover = 0,
  } = options as Record<string, unknown>;
  const face = up === "-y" ? 2 : FACES.indexOf(up as Face);
  if (face < 0 && up !== "none") throw new RangeError("`up` must be one of -x +x -y +y none");
  const count = putMove(body, from, to, 2);
  const buffer = exchange();
  buffer[2] = numberOf("snap", snap);
  buffer[5] = numberOf("max_slope", max_slope);
  buffer[6] = numberOf("skin", skin);
  buffer[7] = numberOf("step_height", step_height);
  buffer[8] = numberOf("recover", recover);
  const { handle } = state;
  return isTraced ? handle.trace_move(mask, drop, count, face) : handle.move_body(mask, drop, count, face);
}

export function move_body(
  state: TerrainState,
  body: unknown,
  from: unknown,
  to: unknown,
  options: unknown,
): TerrainMove {
  return readMove(runMove(state, body, from, to, options));
}

export function overlaps(state: TerrainState, body: unknown, position: unknown, options: unknown): TerrainPart[] {
  const { mask, drop } = filterOf(options);
  const at = pointOf("position", position, 2).slice(0, 2);
  const count = putMove(body, at, at, 2);
  accepted(state.handle.overlaps(mask, drop, count));
  const list = readList();
  return Array.from({ length: list.length / PART_LENGTH }, (_, index) => readPart(list, index * PART_LENGTH));
}

export function push_out(
  state: TerrainState,
  body: unknown,
  position: unknown,
  reach: unknown,
  options: unknown,
): number[] | null {
  const { mask, drop } = filterOf(options);
  const at = pointOf("position", position, 2).slice(0, 2);
  const count = putMove(body, at, at, 2);
  return accepted(state.handle.push_out(mask, drop, count, numberOf("reach", reach))) ? pairAt(exchange(), 0) : null;
}
