/** What only the page needs from the core. Not exported by the package, and free to change. */

import * as wasm from "../wasm/core/pkg/core.js";
import { filterOf, putFilter, putMove, putPath } from "./arguments.js";
import { accepted, exchange } from "./exchange.js";
import type { Grid } from "./grid.js";
import {
  type AnyItemMove,
  type AnyMove,
  readItemMove,
  readMove,
  readShoves,
  readTrace,
  type Shove,
} from "./results.js";
import { ShapePacker } from "./shapes.js";
import { putItemMove, type Space } from "./space.js";
import { stateOf } from "./state.js";
import type { Terrain } from "./terrain.js";
import type { Shape, TerrainContact, TerrainEdge } from "./terrain-types.js";
import type { Body, Filter, MoveOptions, Point, RoundBody, Sweep, Trace } from "./types.js";

export { FACES } from "./exchange.js";
export { PackedCells } from "./grid.js";
export * from "./reasons.js";
export type { AnyItemMove, AnyMove, Shove };

/** The highest cell that holds a point. */
export function cell_at(grid: Grid, point: Point): number[] {
  return [...wasm.cell_at(stateOf(grid).handle, Float64Array.from(point))];
}

const GAVE_UP = 3;

/**
 * `trace_point`, which gives up after a fixed amount of work so that the page stays responsive.
 * `result` is then `null`, and the steps are still right.
 */
export function trace_sweep(grid: Grid, from: Point, to: Point): Omit<Trace, "result"> & { result: Sweep | null } {
  const state = stateOf(grid);
  putPath(from, to, state.dimension);
  const status = wasm.trace_within_budget(state.handle);
  const trace = readTrace(status === GAVE_UP ? 0 : status, state) as Trace;
  return status === GAVE_UP ? { ...trace, result: null } : trace;
}

/** The work of `sweep_point`, in cells, shapes and edges looked at. It stops counting at `most`. */
export function sweep_work(terrain: Terrain, from: Point, to: Point, filter: Filter, most: number): number {
  const state = stateOf(terrain);
  putFilter(filterOf(filter, state));
  putPath(from, to, 2);
  return accepted(wasm.sweep_work(state.handle, most));
}

/** How a round body's time at a corner is found. `src/explain/corner.rs` describes each field. */
export interface CornerMeeting {
  point: number[];
  center: number[];
  offset: number[];
  motion: number[];
  radius: number;
  a: number;
  b: number;
  c: number;
  discriminant: number;
  roots: [number, number];
}

/** One straight part of a move. `src/mover/route.rs` and `src/explain/moves.rs` describe each field. */
export interface Leg {
  kind:
    | "recover"
    | "stand"
    | "slide"
    | "follow"
    | "leave"
    | "deflect"
    | "skin"
    | "rise"
    | "settle"
    | "snap"
    | "margin"
    | "bounce"
    | "nudge";
  from: number[];
  target: number[];
  t: number;
  reached: number[];
  end: number[];
  contact: AnyMove["contacts"][number] | null;
  climb: "climbed" | "not-grounded" | "in-mid-air" | "off-the-floor" | "too-high" | "ceiling" | "already-rose" | null;
  rival: (Pick<TerrainContact, "cell" | "shape" | "face" | "normal"> & { item: number | null }) | null;
  corner: CornerMeeting | null;
  passed: (Omit<TerrainEdge, "value"> & {
    item: number | null;
    reason: "dropped" | "from-behind" | "partly-through" | "from-side" | "joint";
  })[];
}

export interface TracedMove {
  result: AnyMove;
  legs: Leg[];
  /** For a body that is `inside`, how far it is from a free position, if one is near. */
  depth: number | null;
  /** What these two options were, given or not. */
  step_height: number;
  recover: number;
}

/** `move_body`, with the legs of the path taken. It gives up, with `null`, on a move that would freeze the page. */
export function trace_move(
  world: Grid | Terrain | Space,
  body: Body | RoundBody,
  from: Point,
  to: Point,
  options: MoveOptions = {},
): TracedMove | null {
  const state = stateOf(world);
  const senses = state.space !== 0 || options.sense !== undefined;
  const count = putMove(body, from, to, options, state);
  const traced = wasm.trace_move(state.handle, true, count) as TracedMove | null;
  if (!traced) return null;
  const contacts = traced.legs.filter((leg) => leg.contact).length;
  return withResult(traced, readMove(contacts, state, senses));
}

/** `space.move`, with the item's own legs and what it did to the others, each cause before its effect. */
export function trace_item_move(
  space: Space,
  id: number,
  to: Point,
  options?: MoveOptions,
): { result: AnyItemMove; traced: TracedMove | null; shoves: Shove[] } {
  const state = putItemMove(space, id, to, options);
  const traced = wasm.trace_item_move(state.handle, state.key, options !== undefined) as TracedMove | null;
  const result = readItemMove(exchange()[wasm.Output.Contacts], state);
  return { result, traced: traced && withResult(traced, result), shoves: readShoves(result, state) };
}

/** Gives the legs the very contacts that users get. */
function withResult(traced: TracedMove, result: AnyMove): TracedMove {
  traced.result = result;
  traced.legs.filter((leg) => leg.contact).forEach((leg, index) => (leg.contact = result.contacts[index]));
  for (const part of traced.legs.flatMap(({ rival, passed }) => [rival, ...passed])) {
    if (part && (part.shape !== null || part.item !== null)) part.cell = null;
  }
  return traced;
}

/** Gives a terrain other free shapes, without copying its cells. A refusal changes nothing. */
export function replace_shapes(terrain: Terrain, shapes: readonly Shape[]): void {
  const numbers = new ShapePacker().shapes(shapes);
  stateOf(terrain).handle.replace_shapes(numbers);
}

/** Fills the solid cells from `first` on, between grid lines at the given canvas coordinates. */
export function paint_cells(
  context: CanvasRenderingContext2D,
  grid: Grid,
  first: Point,
  columns: Float64Array,
  rows: Float64Array,
): void {
  wasm.paint_cells(context, stateOf(grid).handle, first[0], first[1], columns, rows);
}

/** Fills a square canvas with a pixel for each block of `2 ** shift` cells a side, from block `first` on. */
export function paint_blocks(
  context: CanvasRenderingContext2D,
  grid: Grid,
  first: Point,
  shift: number,
  rgba: number,
): void {
  wasm.paint_blocks(context, stateOf(grid).handle, first[0], first[1], context.canvas.width, shift, rgba);
}
