/** Why the core answered as it did, for the page to put into words. `src/explain/` describes each field. */

import * as wasm from "../wasm/core/pkg/core.js";
import { accepted, exchange, readCell, readContact, writePoints } from "./exchange.js";
import type { Grid } from "./grid.js";
import { stateOf } from "./state.js";
import type { Contact, Point } from "./types.js";

const axesIn = (bits: number): number[] => [0, 1, 2].filter((axis) => bits & (1 << axis));
const indexOrNull = (field: number): number | null => (field < 0 ? null : field);

/** The path's next crossing out of a cell, decided exactly. */
export interface NextCrossing {
  /** The axes whose grid lines come first: several in a tie, none without motion. */
  axes: number[];
  /** Whether that is before, at or after the path's end. */
  when: "before" | "at" | "after";
}

export function next_crossing(grid: Grid, from: Point, to: Point, cell: Point): NextCrossing {
  writePoints([from, to, cell], 0, 3);
  const axes = axesIn(accepted(wasm.tied_axes(stateOf(grid).handle)));
  return { axes, when: (["before", "at", "after"] as const)[exchange()[0] + 1] };
}

const STEP_KINDS = [
  ...(["cross", "tie", "side-step"] as const),
  ...(["hit", "corner", "pinch", "seam"] as const),
  ...(["arrive", "touch", "touch-pinch", "still"] as const),
] as const;

export interface StepReason {
  kind: (typeof STEP_KINDS)[number];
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
export function step_reason(grid: Grid, from: Point, to: Point, cell: Point, next?: Point): StepReason {
  writePoints([from, to, cell, next ?? cell], 0, 3);
  const kind = STEP_KINDS[accepted(wasm.step_reason(stateOf(grid).handle, next !== undefined))];
  const numbers = exchange();
  const [solid, empty] = [5, 9].map((at) => (numbers[at + 3] < 0 ? null : readCell(numbers, at, cell.length)));
  return {
    kind,
    axis: indexOrNull(numbers[0]),
    axes: axesIn(numbers[1]),
    midTie: numbers[2] === 1,
    along: numbers[3] < 0 ? null : { axis: numbers[3], line: numbers[4] },
    solid,
    empty,
    rival: numbers[16] < 0 ? null : readContact(numbers, 13, cell.length),
  };
}

/** Writes each number as the shortest decimal that gives it, which is the one that a user would have typed. */
function writeDecimals(numbers: readonly number[], at: number): void {
  const fields = numbers.map((x) => {
    const [mantissa, exponent] = Math.abs(x).toExponential().split("e");
    const digits = mantissa.replace(".", "").padEnd(17, "0");
    return [Math.sign(x) * Number(digits.slice(0, 8)), Math.sign(x) * Number(digits.slice(8)), Number(exponent) - 16];
  });
  writePoints(fields, at, 3);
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

/** A sweep's numbers as the user sees them. Grid line `k` lies at `k * tile_size + offset`. */
export type WrittenSweep = Record<"from" | "to" | "tile_size" | "offset", Point>;

/** The mismatches in `cell`: of From against its lines, To against the next line, and the least tMax against another. */
export function step_as_written(
  grid: Grid,
  [from, to]: readonly [Point, Point],
  cell: Point,
  written: WrittenSweep,
): Record<"start" | "end" | "order", Mismatch | null> {
  const columns = [written.from, written.to, written.tile_size, written.offset];
  writePoints([from, to, cell], 0, 3);
  writeDecimals(Array.from(cell, (_, axis) => columns.map((column) => column[axis])).flat(), 9);
  accepted(wasm.step_as_written(stateOf(grid).handle));
  const [start, end, order] = [0, 4, 8].map((at) => {
    const [axis, against, written, gap] = exchange().subarray(at, at + 4);
    return axis < 0 ? null : { axis, against, written, gap };
  });
  return { start, end, order };
}

const RELATIONS = ["miss", "parallel", "touching", "crossing", "overlap"] as const;

/** A decision about two segments that comes out differently for the decimals as written and for their floats. */
export interface SegmentMismatch {
  /** The end, of the four, whose side of the other line is in question; `null` if it is whether the two are parallel. */
  end: number | null;
  /** Whether the decimals put that end on the line, or are parallel. */
  written: boolean;
  /** Whether the floats do. */
  floats: boolean;
  /** How the segments would meet as written. */
  relation: (typeof RELATIONS)[number];
}

export function segments_as_written(a0: Point, a1: Point, b0: Point, b1: Point): SegmentMismatch | null {
  const ends = [a0, a1, b0, b1];
  writePoints(ends, 0, 2);
  writeDecimals(
    ends.flatMap((end) => [end[0], end[1]]),
    8,
  );
  if (!accepted(wasm.segments_as_written())) return null;
  const [end, written, floats, relation] = exchange();
  return { end: indexOrNull(end), written: written === 1, floats: floats === 1, relation: RELATIONS[relation] };
}
