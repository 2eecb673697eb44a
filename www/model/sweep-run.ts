/** A traced point sweep, in 2D or 3D, and what happens at each of its steps. */

import { type Sweep, type Trace, trace_point } from "../../js/core.js";
import { next_crossing, type NextCrossing } from "../../js/internals.js";
import { type Numerals, SHORT_NUMERALS } from "./numerals.js";
import type { Vec } from "./vec.js";
import type { World } from "./world.js";

export interface SweepRun extends Trace {
  world: World;
  /** In the scene's coordinates, as is `result.position`. */
  from: Vec;
  to: Vec;
  /** -1, 0 or 1 on each axis. */
  direction: Vec;
  /** How its figure writes numbers. */
  numerals: Numerals;
}

export function runSweep(world: World, from: Vec, to: Vec, numerals = SHORT_NUMERALS): SweepRun {
  const [start, end] = [world.toGrid(from), world.toGrid(to)];
  const trace = trace_point(world.grid, start, end);
  const result: Sweep = { ...trace.result, position: [...world.toScene(trace.result.position)] };
  const direction = start.map((x, axis) => Math.sign(end[axis] - x));
  return { ...trace, result, world, from, to, direction, numerals };
}

/** The choice that the traversal makes in one cell. */
export interface Decision extends NextCrossing {
  /** `side-step` crosses a line that the path runs along; `cut-off` ends a truncated record. */
  outcome: "cross" | "side-step" | "hit" | "clear" | "cut-off";
  /** The axis crossed or blocked, if any. */
  axis: number | null;
  /** Whether the step before began a tie that this one goes on with. */
  midTie: boolean;
}

export function decisionAt(run: SweepRun, index: number): Decision {
  const { world, steps, result, direction } = run;
  const crossingAt = (at: number): NextCrossing =>
    next_crossing(world.grid, world.toGrid(run.from), world.toGrid(run.to), steps[at].cell);
  const crossing = crossingAt(index);
  const enteredBySideStep = (at: number): boolean => at > 0 && direction[steps[at].axis ?? 0] === 0;
  let entered = index;
  while (enteredBySideStep(entered) && index - entered < 2) entered--;
  const midTie = entered > 0 && !enteredBySideStep(entered) && crossingAt(entered - 1).axes.length > 1;

  const axis = steps[index + 1]?.axis ?? null;
  if (axis !== null) return { ...crossing, midTie, axis, outcome: direction[axis] === 0 ? "side-step" : "cross" };
  if (run.truncated) return { ...crossing, midTie, axis, outcome: "cut-off" };
  if (result.kind === "hit") return { ...crossing, midTie, axis: result.normal.findIndex(Boolean), outcome: "hit" };
  return { ...crossing, midTie, axis, outcome: "clear" };
}

/** The scene coordinate of the grid line that `t_max[axis]` refers to. */
export function lineAhead({ world, direction }: SweepRun, cell: Vec, axis: number): number {
  return world.line(axis, cell[axis] + (direction[axis] > 0 ? 1 : 0));
}
