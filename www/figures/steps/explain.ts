/** A sweep and each of its steps in words, in 2D or 3D. */

import type { Contact } from "../../../js/core.js";
import { AXES, formatCell } from "../../model/numerals.js";
import { type Decision, lineAhead, type SweepRun } from "../../model/sweep-run.js";
import { same, type Vec } from "../../model/vec.js";
import type { World } from "../../model/world.js";

export interface Explanation {
  /** Names a step that is not a plain crossing, such as "Tie". */
  name?: string;
  /** Why this axis wins, and what follows. */
  sentence: string;
  /** The pseudocode line that runs. */
  line: string;
}

/** "left face of (7, 3)". Where coordinates are pixels it says "tile (7, 3)", to tell the two apart. */
export function describeFace(world: World, { face, cell }: Contact): string {
  const noun = world.tiles.tile_size.every((size) => size === 1) ? "" : `${world.noun} `;
  return `${world.faceName(face)} face of ${noun}${formatCell(cell)}`;
}

export function describeResult(run: SweepRun): string {
  const { world, result, from, to } = run;
  if (result.kind === "hit")
    return `Hits the ${describeFace(world, result)} at t\u00a0=\u00a0${run.numerals.time(result.t)}.`;
  if (result.kind === "inside") return `Starts inside the solid ${world.noun} ${formatCell(result.cell)}.`;
  return same(from, to) ? "Clear: From and To are the same point." : "Clear: nothing is in the way.";
}

const WITH_AND = new Intl.ListFormat("en-GB");
export const list = (items: readonly string[]): string => WITH_AND.format(items);

function nameLine(run: SweepRun, axis: number, coordinate: number): string {
  const kind = run.world.dimension === 3 ? "plane" : axis === 0 ? "vertical line" : "horizontal line";
  return `the ${kind} ${AXES[axis]}\u00a0=\u00a0${run.numerals.number(coordinate)}`;
}

/** "tMax x 0.62 < tMax y 0.71", or why there is nothing to compare. */
function whyFirst(run: SweepRun, t_max: Vec, winner: number): string {
  const rivals = t_max.map((_, axis) => axis).filter((axis) => axis !== winner && run.direction[axis] !== 0);
  if (rivals.length === 0) return `Only ${AXES[winner]} changes`;
  const texts = run.numerals.apart(t_max);
  const term = (axis: number): string => `tMax\u00a0${AXES[axis]}\u00a0${texts[axis]}`;
  const tooClose = rivals.some((axis) => t_max[axis] <= t_max[winner]);
  return `${term(winner)} < ${list(rivals.map(term))}${tooClose ? " (by less than these rounded numbers show)" : ""}`;
}

const meetingName = (run: SweepRun, axisCount: number): string => (axisCount < run.world.dimension ? "edge" : "corner");

function describeTie(run: SweepRun, t_max: Vec, { axes, midTie }: Decision): string {
  const terms = axes.map((axis) => `tMax\u00a0${AXES[axis]}`).join(" = ");
  if (midTie) return `No time has passed, and still ${terms} = ${run.numerals.time(t_max[axes[0]])}`;
  const meeting = meetingName(run, axes.length);
  return `${terms} = ${run.numerals.time(t_max[axes[0]])}: the path meets ${meeting === "edge" ? "an" : "a"} ${meeting} exactly`;
}

/** The axes without motion on whose grid line the path runs. */
function linesAlong({ world, from, direction }: SweepRun, cell: Vec): number[] {
  const onLine = (axis: number): boolean => world.corners(cell).some((corner) => corner[axis] === from[axis]);
  return direction.map((_, axis) => axis).filter((axis) => direction[axis] === 0 && onLine(axis));
}

function explainCrossing(run: SweepRun, index: number, decision: Decision, axis: number): Explanation {
  const { axes, midTie } = decision;
  const { world, steps, direction } = run;
  const { cell, t_max } = steps[index];
  const next = formatCell(steps[index + 1].cell);
  const crossed = nameLine(run, axis, lineAhead(run, cell, axis));
  if (axes.length > 1) {
    const beside = axes.map((other) => cell.with(other, cell[other] + direction[other]));
    const solid = beside.find((neighbour) => world.grid.is_solid(neighbour));
    const way = solid
      ? `${formatCell(solid)} is solid, so the point goes round by ${next}`
      : `No step is diagonal, so the point takes one axis at a time, by the empty ${world.noun} ${next}`;
    return { name: "Tie", sentence: `${describeTie(run, t_max, decision)}. ${way}.`, line: "tie" };
  }
  const line = AXES[axis];
  if (midTie)
    return {
      name: "Tie",
      sentence: `No time has passed since the tie. Crossing ${crossed} into ${next} completes it.`,
      line,
    };
  return { sentence: `${whyFirst(run, t_max, axis)}, so the path crosses ${crossed} next, into ${next}.`, line };
}

function explainHit(run: SweepRun, index: number, decision: Decision, axis: number, hit: Contact): Explanation {
  const { axes, midTie } = decision;
  const { world, steps } = run;
  const { cell, t_max } = steps[index];
  const [solid, line] = [formatCell(hit.cell), "hit"];
  const named = `Of the faces that could be named, the latest axis wins: ${AXES[axis]}.`;
  if (axes.length > 1) {
    const ahead = cell.map((k, other) => k + (axes.includes(other) ? run.direction[other] : 0));
    const pinch = !world.grid.is_solid(ahead);
    const reason = pinch
      ? `the solid ${world.noun}s that touch there leave no face to pass through`
      : "every way on is solid";
    return {
      name: pinch ? "Pinch" : "Tie",
      sentence: `${describeTie(run, t_max, decision)}, and ${reason}. ${named}`,
      line,
    };
  }
  if (midTie)
    return {
      name: "Tie",
      sentence: `No time has passed since the tie, and ${solid} is solid whichever way the point goes round. ${named}`,
      line,
    };
  const [along] = linesAlong(run, cell);
  if (along !== undefined) {
    const sentence = `The path runs along ${nameLine(run, along, run.from[along])}, and no empty ${world.noun} ahead can be reached on either side of it: a hit on ${solid}.`;
    return { name: "Seam", sentence, line };
  }
  const crossed = nameLine(run, axis, lineAhead(run, cell, axis));
  return {
    sentence: `${whyFirst(run, t_max, axis)}, so ${crossed} comes next. Beyond it ${solid} is solid: a hit.`,
    line,
  };
}

function explainClear(run: SweepRun, t_max: Vec, { axes, when }: Decision): Explanation {
  const line = "clear";
  if (axes.length === 0) return { sentence: "Nothing moves, so no grid line is ever reached: every tMax is ∞.", line };
  const least = `The least tMax, ${AXES[axes[0]]}, is`;
  if (when === "at")
    return {
      name: "Touch",
      sentence: `${least} exactly 1: the path ends on the line. Touching is not crossing, so it is clear.`,
      line,
    };
  return {
    sentence: `${least} ${run.numerals.time(t_max[axes[0]])}. That is past 1, so the path ends in this ${run.world.noun}: clear.`,
    line,
  };
}

export function explainStep(run: SweepRun, index: number, decision: Decision): Explanation {
  const { outcome, axis } = decision;
  const { world, steps, result } = run;
  if (outcome === "cut-off") {
    return {
      name: "End of record",
      sentence: "Only the first 100,000 steps are recorded. The result covers the whole path.",
      line: "loop",
    };
  }
  if (axis === null) return explainClear(run, steps[index].t_max, decision);
  if (outcome === "hit" && result.kind === "hit") return explainHit(run, index, decision, axis, result);
  if (outcome === "cross") return explainCrossing(run, index, decision, axis);
  const sentence =
    `The path runs exactly along ${nameLine(run, axis, run.from[axis])}, so the point touches both sides. ` +
    `This side is blocked ahead, so it changes to the ${world.noun} ${formatCell(steps[index + 1].cell)}, which takes no time.`;
  return { name: "Side-step", sentence, line: "tie" };
}
