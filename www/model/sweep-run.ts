/** A traced point sweep, in 2D or 3D, and what happens at each of its steps. */

import { type EdgeTest, type Step, type Sweep, sweep_point, type Trace, trace_point } from "../../js/core.js";
import {
  next_crossing,
  step_as_written,
  step_reason,
  type StepReason,
  sweep_work,
  trace_sweep,
} from "../../js/internals.js";
import { type Numerals, SHORT_NUMERALS } from "../../common/numerals.js";
import { blockAt } from "../../common/scene/blocks.js";
import { byIndex } from "../../common/scene/space.js";
import { lerp, same, type Vec } from "../../common/scene/vec.js";
import { hasItem, type World, type WorldSweep } from "./world.js";

export interface SweepRun extends Omit<Trace, "result" | "steps"> {
  result: WorldSweep;
  /** On terrain, each has the edges that were tested in its tile. */
  steps: (Step & { edges?: EdgeTest[] })[];
  world: World;
  from: Vec;
  to: Vec;
  /** -1, 0 or 1 on each axis. */
  direction: Vec;
  /** Whether the path was too much work to follow to its end. `result` then covers only the recorded steps. */
  gaveUp: boolean;
  /** How its figure writes numbers. */
  numerals: Numerals;
}

export interface SweepStep {
  run: SweepRun;
  index: number;
}

/** For a sweep on terrain, in the unit of `sweep_work`. Its trace takes three times as much again. */
const MOST_WORK = 2 ** 20;

function traceIn(world: World, from: Vec, to: Vec): Omit<Trace, "result"> & { result: SweepRun["result"] | null } {
  const { terrain, grid, filter, items } = world;
  const alone = terrain ? undefined : trace_sweep(grid, from, to);
  // Items only cut a path short, so what is little work without them is little work with them.
  if (alone && (items.length === 0 || !alone.result)) return alone;
  if (terrain && sweep_work(terrain, from, to, filter, MOST_WORK) >= MOST_WORK)
    return { result: null, steps: [], t_delta: from.map(() => Infinity), truncated: false };
  return world.ask((solids, ids) => {
    const trace = trace_point(solids, from, to, filter);
    // Only a terrain without tiles has a step without a cell, and a scene always has tiles.
    const steps = trace.steps.filter((step): step is typeof step & Step => step.cell !== null);
    return { ...trace, steps, result: byIndex(trace.result, ids) as WorldSweep };
  });
}

/** The result of a run that cannot be on terrain. */
export function resultOnGrid({ result }: SweepRun): Sweep {
  if ("shape" in result) throw new Error("This figure cannot show terrain.");
  return result;
}

export function runSweep(world: World, from: Vec, to: Vec, numerals = SHORT_NUMERALS): SweepRun {
  const trace = traceIn(world, from, to);
  const result = trace.result ?? { kind: "clear", position: [...lerp(from, to, trace.steps.at(-1)?.t ?? 0)] };
  const direction = from.map((x, axis) => Math.sign(to[axis] - x));
  return { ...trace, result, world, from, to, direction, gaveUp: !trace.result, numerals };
}

const OUTCOMES = {
  cross: "cross",
  tie: "cross",
  "side-step": "side-step",
  hit: "hit",
  corner: "hit",
  pinch: "hit",
  seam: "hit",
  arrive: "clear",
  touch: "clear",
  "touch-pinch": "clear",
  still: "clear",
  edge: "hit",
  item: "hit",
  closed: "hit",
  "cut-off": "cut-off",
} as const;

/** What the traversal does in one cell, and the core's reason for it. */
export interface Decision extends Omit<StepReason, "kind"> {
  /** `edge` is a hit on a shape, `item` one on an item, and `closed` one on a full tile that a shape bars the way round. `cut-off` ends a truncated record. */
  kind: StepReason["kind"] | "edge" | "item" | "closed" | "cut-off";
  /** The kind, less finely. A `side-step` crosses a line that the path runs along. */
  outcome: (typeof OUTCOMES)[keyof typeof OUTCOMES];
}

/** Whether a sweep on terrain hits where the full tiles alone would have let it pass, so that they cannot say why. */
function stopsBeforeGrid({ world, from, to, result }: SweepRun): boolean {
  if (!world.terrain || result.kind !== "hit") return false;
  const onGrid = sweep_point(world.grid, from, to);
  if (onGrid.kind !== "hit" || onGrid.t > result.t + Number.EPSILON) return true;
  // A block that closes one way round a corner also ends the steps of that tie.
  return !world.hasEdges && !(same(onGrid.cell, result.cell ?? []) && onGrid.face === result.face);
}

const hitsBlock = ({ world, result, truncated }: SweepRun): boolean =>
  !truncated && result.kind === "hit" && !!result.cell && !!blockAt(world.tiles.blocks, result.cell);

export function decisionAt(run: SweepRun, index: number): Decision {
  const { world, from, to, steps } = run;
  const [{ cell, edges }, next] = [steps[index], steps.at(index + 1)];
  const noDetails = { axis: null, midTie: false, along: null, solid: null, empty: null, rival: null };
  if (!next && !run.truncated && hasItem(run.result)) return { ...noDetails, axes: [], kind: "item", outcome: "hit" };
  const hitsEdge = !next && (hitsBlock(run) || !!edges?.some(({ outcome }) => outcome === "hit"));
  const isClosed = !next && !hitsEdge && !run.truncated && stopsBeforeGrid(run);
  if (next || !(run.truncated || hitsEdge || isClosed)) {
    const reason = step_reason(world.grid, from, to, cell, next?.cell);
    return { ...reason, outcome: OUTCOMES[reason.kind] };
  }
  const { axes } = next_crossing(world.grid, from, to, cell);
  if (hitsEdge || isClosed) return { ...noDetails, axes: [], kind: hitsEdge ? "edge" : "closed", outcome: "hit" };
  return { ...noDetails, axes, kind: "cut-off", outcome: "cut-off" };
}

/** Where the scene's decimals and their floats disagree in a step's cell, or in the solid one that holds From. */
export function mismatchesAt(run: SweepRun, index: number): ReturnType<typeof step_as_written> {
  const { world, from, to, result, steps } = run;
  const inside = result.kind === "inside";
  const cell = inside ? (result.cell ?? world.cellAt(from)) : steps[index].cell;
  const found = step_as_written(world.grid, from, to, cell);
  return inside ? { ...found, end: null, order: null } : found;
}

/** The scene coordinate of the grid line that `t_max[axis]` refers to. */
export function lineAhead({ world, direction }: SweepRun, cell: Vec, axis: number): number {
  return world.line(axis, cell[axis] + (direction[axis] > 0 ? 1 : 0));
}
