/** What only the page needs from the core. Not exported by the package, and free to change. */

import * as wasm from "../wasm/core/pkg/core.js";
import { readMove, runMove } from "./bodies.js";
import { zOf } from "./checks.js";
import { accepted, exchange, HEADER, readCell, readContact, readPoint, writePoints } from "./exchange.js";
import type { Grid } from "./grid.js";
import { stateOf } from "./state.js";
import { readTrace } from "./sweeps.js";
import type { Body, Contact, Move, MoveOptions, Point, Sweep, Trace } from "./types.js";

export { FACES } from "./exchange.js";
export { PackedCells } from "./grid.js";
export { replace_shapes, sweep_work, type TerrainLeg, trace_terrain_move } from "./terrain/internals.js";
export * from "./reasons.js";

/** The highest cell that holds a point. */
export function cell_at(grid: Grid, point: Point): number[] {
  accepted(stateOf(grid).handle.cell_at(point[0], point[1], zOf(point)));
  return readCell(exchange(), 0, point.length);
}

/** The terms of the formulas for `t` and `s`, in that order, for two whole lines. */
export interface LineMeeting {
  numerators: number[];
  /** Exactly 0 when the lines are parallel. The parameters and the point are then not finite. */
  denominator: number;
  parameters: number[];
  /** Each parameter less 1, which is accurate even where the parameter rounds to 1. */
  pastEnd: number[];
  /** Exactly where each parameter lies: -1 below 0, 0 within [0, 1], 1 above 1. */
  ranges: number[];
  point: number[];
}

export function meet_lines(a0: Point, a1: Point, b0: Point, b1: Point): LineMeeting {
  writePoints([a0, a1, b0, b1], 0, 2);
  accepted(wasm.meet_lines());
  const numbers = exchange();
  const [numerators, parameters, ranges, point, pastEnd] = [0, 2, 4, 6, 8].map((at) => readPoint(numbers, at, 2));
  return { numerators, denominator: numbers[10], parameters, pastEnd, ranges, point };
}

/**
 * `trace_point`, which gives up after a fixed amount of work so that the page stays responsive.
 * `result` is then `null`, and the steps are still right.
 */
export function trace_sweep(grid: Grid, from: Point, to: Point): Omit<Trace, "result"> & { result: Sweep | null } {
  writePoints([from, to], 0, 3);
  const trace = readTrace(wasm.trace_point_within_budget(stateOf(grid).handle), from.length);
  return exchange()[14] ? trace : { ...trace, result: null };
}

const LEG_LENGTH = 19;
const LEG_KINDS = ["slide", "skin", "rise", "settle"] as const;
const CLIMBS = [
  ...(["climbed", "no-downward-motion", "not-grounded", "in-mid-air"] as const),
  ...(["off-the-floor", "too-high", "ceiling", "already-rose"] as const),
] as const;

/** Whether a wall was climbed, and if not, why. See `Climb` in `src/body/step_up.rs`. */
export type Climb = (typeof CLIMBS)[number];

/** One straight part of a move. See `Leg` in `src/body/slide.rs`. */
export interface Leg {
  kind: (typeof LEG_KINDS)[number];
  from: number[];
  target: number[];
  t: number;
  reached: number[];
  end: number[];
  contact: Contact | null;
  /** Set if the leg ends at a wall and the body has a step height. */
  climb: Climb | null;
}

/** `move_body`, with the legs of the path taken. Returns `null` if it gives up, as `trace_sweep` may. */
export function trace_move(
  grid: Grid,
  body: Body,
  from: Point,
  to: Point,
  options: MoveOptions,
): { result: Move; legs: Leg[] } | null {
  const [count, dimension] = [runMove(wasm.trace_move, stateOf(grid), body, from, to, options) - 1, from.length];
  if (count < 0) return null;
  const numbers = exchange();
  const legs = Array.from({ length: count }, (_, index): Leg => {
    const at = HEADER + LEG_LENGTH * index;
    const [start, target, reached, end] = [7, 10, 13, 16].map((offset) => readPoint(numbers, at + offset, dimension));
    const contact = numbers[at + 3] < 0 ? null : readContact(numbers, at, dimension);
    const [kind, t, climb] = [LEG_KINDS[numbers[at + 4]], numbers[at + 5], CLIMBS[numbers[at + 6]] ?? null];
    return { kind, from: start, target, t, reached, end, contact, climb };
  });
  const contacts = legs.flatMap((leg) => leg.contact ?? []);
  return { result: readMove(numbers, contacts, dimension), legs };
}

/** A face that a leg meets at the same moment as its `contact`, and that lost only by the order of the axes. */
export function rival_contact(grid: Grid, body: Body, { from, target, contact }: Leg): Contact | null {
  if (!contact) return null;
  runMove(wasm.rival_contact, stateOf(grid), body, from, target, { up: contact.face });
  return exchange()[3] < 0 ? null : readContact(exchange(), 0, from.length);
}

/** How far a body has to move to be in no solid; `null` if that is more than a tile, or too much work to find. */
export function overlap_depth(grid: Grid, body: Body, position: Point): number | null {
  runMove(wasm.overlap_depth, stateOf(grid), body, position, position);
  return exchange()[0] < 0 ? null : exchange()[0];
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
