/** Each query, once for all worlds. A `Terrain`'s results also name values, shapes and edges. */

import * as wasm from "../wasm/core/pkg/core.js";
import { filterOf, putBody, putFilter, putMove, putPath, putPoint } from "./arguments.js";
import { checkKeys, listOf, numberOf, pointOf } from "./checks.js";
import { accepted, exchange } from "./exchange.js";
import { readMove, readOverlaps, readPoint, readSweep, readTrace } from "./results.js";
import { stateOf } from "./state.js";
import type { AnyWorld, In, TerrainMove, TerrainPart, TerrainSweep, TerrainTrace } from "./terrain-types.js";
import type { Body, Contact, Filter, Intersection, Move, MoveOptions, OnSurface, Overlap } from "./types.js";
import type { PointLike, RoundBody, Sweep, Trace } from "./types.js";

const { Input, Output } = wasm;

/** Moves a point, and stops it at the first surface. It may touch and graze, but crosses no line and passes no pinch. */
export function sweep_point<W extends AnyWorld>(
  world: W,
  from: PointLike,
  to: PointLike,
  options?: Filter,
): In<W, Sweep, TerrainSweep> {
  const state = stateOf(world);
  const { dimension } = state;
  const filter = options === undefined && !state.space ? undefined : filterOf(options, state);
  putPath(listOf("from", from, dimension), listOf("to", to, dimension), dimension);
  const hasFilter = filter !== undefined && putFilter(filter);
  return readSweep(state.handle.sweep_point(hasFilter), state) as In<W, Sweep, TerrainSweep>;
}

/**
 * `sweep_point` from `origin` to the point that is `max_distance` along `direction`, which may have any length but
 * zero. Except on a `GridView`, `max_distance` may be `Infinity`.
 */
export function cast_ray<W extends AnyWorld>(
  world: W,
  origin: PointLike,
  direction: PointLike,
  max_distance: number,
  options?: Filter,
): In<W, Sweep, TerrainSweep> & { distance: number } {
  const state = stateOf(world);
  const [filter, { dimension }] = [filterOf(options, state), state];
  putPath(pointOf("origin", origin, dimension), pointOf("direction", direction, dimension), dimension);
  const status = state.handle.cast_ray(putFilter(filter), numberOf("max_distance", max_distance));
  const ray = readSweep(status, state) as In<W, Sweep, TerrainSweep> & { distance: number };
  ray.distance = exchange()[Output.Distance];
  return ray;
}

/** `sweep_point`, with a record of the cells passed, and on a terrain of the edges tested in each. */
export function trace_point<W extends AnyWorld>(
  world: W,
  from: PointLike,
  to: PointLike,
  options?: Filter,
): In<W, Trace, TerrainTrace> {
  const state = stateOf(world);
  const [filter, { dimension }] = [filterOf(options, state), state];
  putPath(listOf("from", from, dimension), listOf("to", to, dimension), dimension);
  return readTrace(state.handle.trace_point(putFilter(filter)), state) as In<W, Trace, TerrainTrace>;
}

/** Moves a body, and stops it at the first contact of any part. A box may touch solids, and never overlaps one. */
export function sweep_body<W extends AnyWorld>(
  world: W,
  body: Body<PointLike> | RoundBody<PointLike>,
  from: PointLike,
  to: PointLike,
  options?: Filter,
): In<W, Sweep, TerrainSweep> {
  const state = stateOf(world);
  const filter = filterOf(options, state);
  const count = putBody(body, from, to, state.dimension);
  return readSweep(state.handle.sweep_body(putFilter(filter), count), state) as In<W, Sweep, TerrainSweep>;
}

/**
 * Moves a body as a game's character moves: it follows floors at its full sideways speed, and slides along all else.
 * It plays well with no option set.
 */
export function move_body<W extends AnyWorld>(
  world: W,
  body: Body<PointLike> | RoundBody<PointLike>,
  from: PointLike,
  to: PointLike,
  options?: MoveOptions,
): In<W, Move<OnSurface<Contact>>, TerrainMove> {
  const state = stateOf(world);
  const hasOptions = options !== undefined || state.space !== 0;
  const senses = state.space !== 0 || options?.sense !== undefined;
  const count = hasOptions
    ? putMove(body, from, to, options === undefined ? {} : options, state)
    : putBody(body, from, to, state.dimension);
  const moved = readMove(state.handle.move_body(hasOptions, count), state, senses);
  return moved as In<W, Move<OnSurface<Contact>>, TerrainMove>;
}

/** The solids that a body is in, not those that it only touches: cells by z, y and x, then free shapes, then items. */
export function overlaps<W extends AnyWorld>(
  world: W,
  body: Body<PointLike> | RoundBody<PointLike>,
  position: PointLike,
  options?: Filter,
): In<W, Overlap, TerrainPart>[] {
  const state = stateOf(world);
  const [filter, count] = [filterOf(options, state), putBodyAt(body, position, state.dimension)];
  return readOverlaps(state.handle.overlaps(putFilter(filter), count), state) as In<W, Overlap, TerrainPart>[];
}

/**
 * The nearest position at which a body is in no solid, or `null` if none is within `reach`. A free `position` comes
 * back unchanged, and any other answer is safe to start a move from.
 */
export function push_out(
  world: AnyWorld,
  body: Body<PointLike> | RoundBody<PointLike>,
  position: PointLike,
  reach: number,
  options?: Filter,
): number[] | null {
  const state = stateOf(world);
  const [filter, count] = [filterOf(options, state), putBodyAt(body, position, state.dimension)];
  const isFound = accepted(state.handle.push_out(putFilter(filter), count, numberOf("reach", reach)));
  return isFound ? readPoint(exchange(), Output.Position, state.dimension) : null;
}

function putBodyAt(body: unknown, position: unknown, dimension: number): number {
  const at = pointOf("position", position, dimension).slice(0, dimension);
  return putBody(body, at, at, dimension);
}

/** Intersects the closed 2D segments `a0 → a1` and `b0 → b1`. Touching counts. */
export function intersect_segments(a0: PointLike, a1: PointLike, b0: PointLike, b1: PointLike): Intersection;
export function intersect_segments(
  a0: PointLike,
  a1: PointLike,
  b0: PointLike,
  b1: PointLike,
  options?: unknown,
): Intersection {
  const start = pointOf("a0", a0, 2);
  const end = pointOf("a1", a1, 2);
  const otherStart = pointOf("b0", b0, 2);
  const otherEnd = pointOf("b1", b1, 2);
  if (typeof options === "object" && options !== null) checkKeys("options", options, []);
  putPath(start, end, 2);
  putPoint(Input.OtherFrom, otherStart);
  putPoint(Input.OtherTo, otherEnd);
  const kind = accepted(wasm.intersect_segments());
  const numbers = exchange();
  if (kind <= 1) return { kind: "none", parallel: kind === 1 };
  const point = readPoint(numbers, Output.Position, 2);
  if (kind === 4) return { kind: "overlap", from: point, to: readPoint(numbers, Output.End, 2) };
  return { kind: "point", point, t: numbers[Output.T], s: numbers[Output.S], proper: kind === 3 };
}
