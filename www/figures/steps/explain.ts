/** A sweep and each of its steps in words, in 2D or 3D. The core gives the reasons. */

import { AXES, formatCell, formatCount, formatList, formatWhole } from "../../../common/numerals.js";
import { blockAt } from "../../../common/scene/blocks.js";
import { SET_UP } from "../../../common/scene/scene.js";
import type { Met } from "../../model/move-run.js";
import { type Decision, decisionAt, lineAhead, type SweepRun } from "../../model/sweep-run.js";
import { same, type Vec } from "../../../common/scene/vec.js";
import { hasItem, type World } from "../../model/world.js";
import { explainEdges } from "../terrain/explain-edges.js";
import { cornerName, partName, surfaceName } from "../terrain/names.js";
import { explainBlocks } from "./explain-blocks.js";
import { nameLine, roundingNote } from "./explain-rounding.js";
import { timesAt } from "./times.js";

export interface Words {
  /** Names a step that is not a plain crossing, such as "Tie". */
  name?: string;
  /** What happens in it, and why. */
  sentence: string;
}

export type Told = Words & { heading: string };

/** `line` is the pseudocode line that runs. */
export type Explanation = Words & { line: string };

/** "left face of (7, 3)". Where coordinates are pixels it says "tile (7, 3)", to tell the two apart. */
export function describeFace(world: World, contact: Met): string {
  const { face, cell } = contact;
  if (!face && world.isRoundItem(contact)) return `round side of ${partName(world, contact)}`;
  if (!face && contact.item === world.items.length) return "side of the body";
  // Among full tiles and boxes, only a corner has a slanted normal.
  if (!face && !contact.edge) return `${cornerName(contact)} of ${partName(world, contact)}`;
  if (world.terrain || !face || !cell) return `${surfaceName(world, contact)} of ${partName(world, contact)}`;
  const noun = world.tiles.tile_size.every((size) => size === 1) ? "" : `${world.noun} `;
  return `${world.faceName(face)} face of ${noun}${formatCell(cell)}`;
}

export function describeResult(run: SweepRun): string {
  const { world, result, from, to } = run;
  if (run.gaveUp && run.steps.length === 0) return "This path is too much work to show.";
  if (run.gaveUp) return `Nothing is in the way for the first ${formatCount(run.steps.length, world.noun)}.`;
  if (result.kind === "hit")
    return `Hits the ${describeFace(world, result)} at t\u00a0=\u00a0${run.numerals.time(result.t)}.`;
  if (result.kind === "inside" && ("shape" in result || !result.cell))
    return `Starts inside ${partName(world, result)}.`;
  if (result.kind === "inside") return `Starts inside the solid ${world.noun} ${formatCell(result.cell)}.`;
  return same(from, to) ? "Clear: From and To are the same point." : "Clear: nothing is in the way.";
}

/** Why a sweep has no steps. */
export function explainNoSteps(run: SweepRun): string {
  if (run.gaveUp)
    return `It passes too many ${run.world.hasEdges ? "tiles and edges" : "voxels"} to follow here. Try a shorter path.`;
  if (run.world.terrain || hasItem(run.result)) return "No open space touches From, so there is nowhere to start.";
  const sentence = `Every ${run.world.noun} that holds From is solid, so there is no empty one to start in.`;
  return [sentence, roundingNote(run, 0)?.sentence].join(" ").trim();
}

/** What the sentences about one step are made of. */
interface Step extends Decision {
  run: SweepRun;
  cell: Vec;
  t_max: Vec;
  /** Each tMax, as text. */
  times: string[];
  /** The next step's cell, and the same as text. */
  after: Vec;
  next: string;
  /** The t at which the point enters that. */
  leaves: string;
  /** The axis that is crossed or blocked, or else the one with the least tMax. */
  axis: number;
}

const term = (axis: number): string => `tMax.${AXES[axis]}`;
const lineCrossed = ({ run, cell, axis }: Step): string => nameLine(run, axis, lineAhead(run, cell, axis));
const lineFollowed = ({ run, along }: Step): string =>
  along ? nameLine(run, along.axis, run.world.line(along.axis, along.line)) : "a grid line";

/** "tMax.x = 0.6 < tMax.y = 0.7", or why there is nothing to compare. Rounded times never contradict the verdict. */
function whyFirst({ run, t_max, times, axis }: Step): string {
  const rivals = t_max.map((_, other) => other).filter((other) => other !== axis && run.direction[other] !== 0);
  const tooClose = rivals.filter((other) => t_max[other] <= t_max[axis]).map(term);
  if (t_max[axis] >= 1) tooClose.push("1");
  if (tooClose.length > 0)
    return `${term(axis)} is less than ${formatList(tooClose)}, by too little to show in a float`;
  if (rivals.length === 0) return `Only ${AXES[axis]} changes`;
  const withTime = (each: number): string => `${term(each)}\u00a0=\u00a0${times[each]}`;
  return `${withTime(axis)} < ${formatList(rivals.map(withTime))}`;
}

/** Why the point is on a line, or on several at once. */
function whereItIs(step: Step): string {
  const { run, times, axes, midTie, along } = step;
  if (axes.length === 1 && midTie) return "No time has passed since the tie";
  if (axes.length === 1) return along ? `The path runs along ${lineFollowed(step)}` : whyFirst(step);
  const equal = `${axes.map(term).join(" = ")} = ${times[axes[0]]}`;
  if (midTie) return `No time has passed, and still ${equal}`;
  return `${equal}: the path meets ${axes.length < run.world.dimension ? "an edge" : "a corner"} exactly`;
}

/** Why the hit names the face that it does, if another would have done too. */
function whichFace({ run: { world, result }, rival, axis }: Step): string {
  if (!rival || result.kind !== "hit") return "";
  // The rival is that of the full tiles alone. Where shapes touch them, they may settle the tie the other way.
  if (rival.face === result.face && same(rival.cell, result.cell ?? [])) return "";
  const both = ` The point touches both the ${describeFace(world, result)} and the ${describeFace(world, rival)}.`;
  return rival.face === result.face
    ? `${both} Of two such ${world.noun}s the one with the lower coordinates is named, whichever way the path runs.`
    : `${both} Of the two, the latest axis wins: ${AXES[axis]}.`;
}

function explainArrival({ run, t_max, times, axis }: Step): Explanation {
  const past = t_max[axis] > 1 ? `${times[axis]}. That is past 1` : "past 1, by too little to show in a float";
  const sentence = `The least tMax, ${AXES[axis]}, is ${past}, so the path ends in this ${run.world.noun}: clear.`;
  return { sentence, line: "clear" };
}

function explainTouch({ axis }: Step): Explanation {
  const sentence = `The least tMax, ${AXES[axis]}, is exactly 1: the path ends on the line. Touching is not crossing, so it is clear.`;
  return { name: "Touch", sentence, line: "clear" };
}

function explainKind(step: Step): Explanation {
  const { run, t_max, axis, next, midTie } = step;
  const { noun } = run.world;
  const [solid, empty] = [step.solid, step.empty].map((cell) => cell && formatCell(cell));
  const vacant = (cell?: Vec | null): string =>
    cell && blockAt(run.world.tiles.blocks, cell) ? "part-filled" : "empty";
  const hit = (name: string, why: string): Explanation => ({ name, sentence: why + whichFace(step), line: "hit" });
  switch (step.kind) {
    case "cross": {
      const sentence = midTie
        ? `${whereItIs(step)}. Crossing ${lineCrossed(step)} into ${next} completes it.`
        : `${whyFirst(step)}, so the path crosses ${lineCrossed(step)} next, into ${next}.`;
      return { name: midTie ? "Tie" : undefined, sentence, line: AXES[axis] };
    }
    case "tie": {
      const way = solid
        ? `${solid} is solid, so the point goes round by ${next}`
        : `No step is diagonal, so the point takes one axis at a time, by the ${vacant(step.after)} ${noun} ${next}`;
      return { name: "Tie", sentence: `${whereItIs(step)}. ${way}.`, line: "tie" };
    }
    case "side-step": {
      const why = solid ? `This side is blocked ahead by ${solid}` : "The way on leads through the other side";
      const sentence = `The path runs exactly along ${lineFollowed(step)}, so the point touches both sides. ${why}, so at t\u00a0=\u00a0${step.leaves} it changes to the ${noun} ${next}. The change itself takes no time.`;
      return { name: "Side-step", sentence, line: "tie" };
    }
    case "hit":
      return {
        sentence: `${whyFirst(step)}, so ${lineCrossed(step)} comes next. Beyond it ${solid} is solid: a hit.`,
        line: "hit",
      };
    case "corner": {
      const round = empty
        ? ` Going round by the ${vacant(step.empty)} ${empty} would only lead to the same place.`
        : "";
      return hit("Tie", `${whereItIs(step)}. From there the path leads into ${solid}, which is solid: a hit.${round}`);
    }
    case "pinch":
      return hit(
        "Pinch",
        `${whereItIs(step)}. ${empty} is ${vacant(step.empty)}, but the solid ${noun}s that touch here leave no face to pass through: a hit.`,
      );
    case "seam":
      return hit(
        "Seam",
        `The path runs along ${lineFollowed(step)}, and beyond ${lineCrossed(step)} the ${noun}s on either side of it are solid: a hit.`,
      );
    case "arrive":
      return explainArrival(step);
    case "touch":
      return explainTouch(step);
    case "touch-pinch": {
      // A path that runs along a pinch can end on it between two lines.
      const words = t_max[axis] > 1 ? explainArrival(step) : explainTouch(step);
      const moved = `That end is a pinch, where a next sweep would start on both sides of the wall, so the position is moved a hair into this ${noun}.`;
      return { ...words, name: "Touch", sentence: `${words.sentence} ${moved}` };
    }
    case "edge":
      return { sentence: "", line: "edges" };
    case "item": {
      const { result, world, numerals } = run;
      const met =
        result.kind === "hit"
          ? `the ${describeFace(world, result)} at t\u00a0=\u00a0${numerals.time(result.t)}`
          : "an item";
      const sentence = `Items are not in the grid, so each one near the path is tested by itself. The path meets ${met}, before any tile stops it: a hit.`;
      return { name: "Item", sentence, line: "item" };
    }
    case "closed": {
      const { result, world } = run;
      const met = result.kind === "hit" ? describeFace(world, result) : "wall";
      const sentence = `The path meets the ${met}. A shape touches that ${noun} and leaves no gap to go round by: a hit.`;
      return { name: "Pinch", sentence, line: "hit" };
    }
    case "still":
      return { sentence: "Nothing moves, so no grid line is ever reached: every tMax is ∞.", line: "clear" };
    case "cut-off": {
      const rest = run.gaveUp
        ? "The rest of the path is too much work to follow here."
        : "The result covers the whole path.";
      return { name: "End of record", sentence: `Only the first 100,000 steps are recorded. ${rest}`, line: "loop" };
    }
  }
}

export function explainStep(run: SweepRun, index: number, decision: Decision): Explanation {
  const { cell, t_max } = run.steps[index];
  const after = run.steps.at(index + 1) ?? run.steps[index];
  const [next, axis] = [formatCell(after.cell), decision.axis ?? decision.axes[0]];
  const [times, [leaves]] = [timesAt(run, index), timesAt(run, index, [after.t])];
  const words = explainKind({ ...decision, run, cell, t_max, times, after: after.cell, next, leaves, axis });
  const { world, result } = run;
  const met = decision.kind === "edge" && result.kind === "hit" ? describeFace(world, result) : undefined;
  const shapes = world.tiles.blocks ? explainBlocks(run, index, met) : explainEdges(run, run.steps[index].edges ?? []);
  const note = roundingNote(run, index);
  const parts = [shapes, words, note].filter((part) => part !== undefined);
  const sentence = parts
    .map((part) => part.sentence)
    .join(" ")
    .trim();
  return { line: words.line, name: parts.find(({ name }) => name)?.name, sentence };
}

/** A step with its heading, as panels, slides and animations show it. */
export function tellSweep(run: SweepRun, index: number): Told & Explanation {
  const { world, steps, direction, numerals } = run;
  const { noun } = world;
  if (steps.length === 0) return { heading: "No steps", sentence: explainNoSteps(run), line: "start" };
  if (index === SET_UP) {
    const sentence =
      `Start in ${noun} ${formatCell(steps[0].cell)}, with step\u00a0=\u00a0${numerals.point(direction)}. ` +
      `On each axis, tMax is the t of the first grid ${world.dimension === 3 ? "plane" : "line"} ahead, ` +
      "and each later one comes tDelta after the last.";
    return { heading: "Set-up", sentence, line: "set-up" };
  }
  const heading = `Step ${formatWhole(index + 1)}: in ${noun} ${formatCell(steps[index].cell)}`;
  return { heading, ...explainStep(run, index, decisionAt(run, index)) };
}
