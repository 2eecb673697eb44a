/** Why the core answered as it did, for the page to put into words. `src/explain/` describes each field. */

import * as wasm from "../wasm/core/pkg/core.js";
import type { Grid } from "./grid.js";
import { stateOf } from "./state.js";
import type { Contact, Point } from "./types.js";

const floats = (point: Point): Float64Array => Float64Array.from(point);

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
  const numbers = [...wasm.meet_lines(floats(a0), floats(a1), floats(b0), floats(b1))];
  const [numerators, parameters, ranges, point, pastEnd] = Array.from({ length: 5 }, () => numbers.splice(0, 2));
  return { numerators, denominator: numbers[0], parameters, pastEnd, ranges, point };
}

/** The path's next crossing out of a cell, decided exactly. */
export interface NextCrossing {
  /** The axes whose grid lines come first: several in a tie, none without motion. */
  axes: number[];
  /** Whether that is before, at or after the path's end. */
  when: "before" | "at" | "after";
}

export function next_crossing(grid: Grid, from: Point, to: Point, cell: Point): NextCrossing {
  return wasm.next_crossing(stateOf(grid).handle, floats(from), floats(to), floats(cell)) as NextCrossing;
}

type Passage = "cross" | "tie" | "side-step";
type Stop = "hit" | "corner" | "pinch" | "seam";
type Arrival = "arrive" | "touch" | "touch-pinch" | "still";

export interface StepReason {
  kind: Passage | Stop | Arrival;
  /** The axis that is crossed or blocked, if any. */
  axis: number | null;
  /** The axes that share the least tMax. */
  axes: number[];
  /** Whether the point entered the cell at that same time, so that a tie is under way. */
  midTie: boolean;
  /** A grid line that the path runs along. */
  along: { axis: number; line: number } | null;
  /** A solid cell that is in the way. */
  solid: number[] | null;
  /** An empty cell that does not help: the one beyond a pinch, or one beside a corner. */
  empty: number[] | null;
  /** At a hit, another face that could have been named. */
  rival: Contact | null;
}

/** Explains the step in `cell`. `next` is the following step's cell, unless the sweep ends here. */
export function step_reason(grid: Grid, from: Point, to: Point, cell: Point, next: Point = []): StepReason {
  const reason: unknown = wasm.step_reason(stateOf(grid).handle, floats(from), floats(to), floats(cell), floats(next));
  return reason as StepReason;
}

/** A comparison that comes out differently for the decimals as written and for their floats. */
export interface Mismatch {
  axis: number;
  /** The number of a grid line, or the axis of another tMax. */
  against: number;
  /** The sign of the difference as written. */
  written: number;
  /** The difference of the floats. */
  gap: number;
}

/** Of From against its cell's lines, of To against the next line, and of the least tMax against another. */
export type Mismatches = Record<"start" | "end" | "order", Mismatch | null>;

export function step_as_written(grid: Grid, from: Point, to: Point, cell: Point): Mismatches {
  return wasm.step_as_written(stateOf(grid).handle, floats(from), floats(to), floats(cell)) as Mismatches;
}

/** A decision about two segments that comes out differently for the decimals as written and for their floats. */
export interface SegmentMismatch {
  /** The end, of the four, whose side of the other line is in question; `null` if it is whether the two are parallel. */
  end: number | null;
  /** Whether the decimals put that end on the line, or are parallel. */
  written: boolean;
  /** Whether the floats do. */
  floats: boolean;
  /** How the segments would meet as written. */
  relation: "miss" | "parallel" | "touching" | "crossing" | "overlap";
}

export function segments_as_written(a0: Point, a1: Point, b0: Point, b1: Point): SegmentMismatch | null {
  return wasm.segments_as_written(floats(a0), floats(a1), floats(b0), floats(b1)) as SegmentMismatch | null;
}
