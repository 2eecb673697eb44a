/** Each axis's crossings as an evenly spaced series of times. These place marks; the core decides their order. */

import { SET_UP } from "../../../common/scene/scene.js";
import { decisionAt, type SweepRun } from "../../model/sweep-run.js";

export interface Crossing {
  t: number;
  /** How many of its axis's crossings come between the step's own `tMax` and this one. Those behind are negative. */
  ahead: number;
}

/** The crossings of `axis` whose times are from `start` to `end`, as a step sees them. The caller keeps them few. */
export function crossingsWithin(run: SweepRun, index: number, axis: number, start: number, end: number): Crossing[] {
  const [first, now] = [run.steps[0], run.steps[Math.max(index, 0)]];
  const [origin, gap] = [first.t_max[axis], run.t_delta[axis]];
  if (!Number.isFinite(origin)) return [];
  const behind = Math.abs(now.cell[axis] - first.cell[axis]);
  const least = Math.max(0, Math.ceil((start - origin) / gap));
  const count = Math.floor((end - origin) / gap) - least + 1;
  // A gap of infinity leaves one crossing, and must not be multiplied by 0.
  return Array.from({ length: count }, (_, at) => least + at).map((number) => ({
    t: number === 0 ? origin : origin + number * gap,
    ahead: number - behind,
  }));
}

/** The axes whose `tDelta` a step is about: every moving one in the set-up, and later the one that it is added on. */
export function addedAxes(run: SweepRun, index: number): number[] {
  if (index === SET_UP) return [...run.direction.keys()].filter((axis) => run.direction[axis] !== 0);
  const { outcome, axis } = decisionAt(run, index);
  return outcome === "cross" && axis !== null ? [axis] : [];
}
