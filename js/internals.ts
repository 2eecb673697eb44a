/** What only the page needs from the core. Not exported by the package, and free to change. */

import * as wasm from "../wasm/core/pkg/core.js";
import { readMove, runMove } from "./bodies.js";
import { zOf } from "./checks.js";
import { accepted, exchange, HEADER, readCell, readContact, readPoint, writePoints } from "./exchange.js";
import type { Grid } from "./grid.js";
import { stateOf } from "./state.js";
import type { Body, Contact, Move, MoveOptions, Point } from "./types.js";

export { FACES } from "./exchange.js";
export { PackedCells } from "./grid.js";
export { replace_shapes, type TerrainLeg, trace_terrain_move } from "./terrain/internals.js";

/** The highest cell that holds a point. */
export function cell_at(grid: Grid, point: Point): number[] {
  accepted(stateOf(grid).handle.cell_at(point[0], point[1], zOf(point)));
  return readCell(exchange(), 0, point.length);
}

/** The path's next crossing out of a cell, decided exactly. */
export interface NextCrossing {
  /** The axes whose grid lines come first: several in a tie, none without motion. */
  axes: number[];
  /** Whether that is before, at or after the path's end. */
  when: "before" | "at" | "after";
}

export function next_crossing(grid: Grid, from: Point, to: Point, cell: Point): NextCrossing {
  writePoints([from, to, cell], 0, 3);
  const bits = accepted(wasm.tied_axes(stateOf(grid).handle));
  const when = (["before", "at", "after"] as const)[exchange()[0] + 1];
  return { axes: [0, 1, 2].filter((axis) => bits & (1 << axis)), when };
}

/** The terms of the formulas for `t` and `s`, in that order, for two whole lines. */
export interface LineMeeting {
  numerators: number[];
  /** Exactly 0 when the lines are parallel. The parameters and the point are then not finite. */
  denominator: number;
  parameters: number[];
  /** Exactly where each parameter lies: -1 below 0, 0 within [0, 1], 1 above 1. */
  ranges: number[];
  point: number[];
}

export function meet_lines(a0: Point, a1: Point, b0: Point, b1: Point): LineMeeting {
  writePoints([a0, a1, b0, b1], 0, 2);
  accepted(wasm.meet_lines());
  const numbers = exchange();
  const [numerators, parameters, ranges, point] = [0, 2, 4, 6].map((at) => readPoint(numbers, at, 2));
  return { numerators, denominator: numbers[8], parameters, ranges, point };
}

const LEG_LENGTH = 18;
const LEG_KINDS = ["slide", "skin", "rise", "settle"] as const;

/** One straight part of a move. See `Leg` in `src/body/slide.rs`. */
export interface Leg {
  kind: (typeof LEG_KINDS)[number];
  from: number[];
  target: number[];
  t: number;
  reached: number[];
  end: number[];
  contact: Contact | null;
}

/** `move_body`, with the legs of the path taken. */
export function trace_move(
  grid: Grid,
  body: Body,
  from: Point,
  to: Point,
  options: MoveOptions,
): { result: Move; legs: Leg[] } {
  const [count, dimension] = [runMove(wasm.trace_move, stateOf(grid), body, from, to, options), from.length];
  const numbers = exchange();
  const legs = Array.from({ length: count }, (_, index): Leg => {
    const at = HEADER + LEG_LENGTH * index;
    const [start, target, reached, end] = [6, 9, 12, 15].map((offset) => readPoint(numbers, at + offset, dimension));
    const contact = numbers[at + 3] < 0 ? null : readContact(numbers, at, dimension);
    return { kind: LEG_KINDS[numbers[at + 4]], from: start, target, t: numbers[at + 5], reached, end, contact };
  });
  const contacts = legs.flatMap((leg) => leg.contact ?? []);
  return { result: readMove(numbers, contacts, dimension), legs };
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
