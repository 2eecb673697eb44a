/** Each step of a sweep or a move with its heading, as panels, slides and animations show it. */

import { itemStepAt, legAt, stepCount } from "../../model/frame.js";
import type { MoveRun } from "../../model/move-run.js";
import { formatCell, formatWhole } from "../../../common/numerals.js";
import { SET_UP } from "../../../common/scene/scene.js";
import { decisionAt, type SweepRun } from "../../model/sweep-run.js";
import { explainItemStep } from "./explain-items.js";
import { explainLeg } from "./explain-leg.js";
import { explainNoLegs } from "./explain-move.js";
import { explainNoSteps, explainStep } from "./explain.js";
import type { Told } from "./StepSentence.js";

/** `line` is the pseudocode line that runs. */
type ToldLine = Told & { line: string };

export function tellSweep(run: SweepRun, index: number): ToldLine {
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

export function tellMove(run: MoveRun, index: number): ToldLine {
  const { world, legs, numerals } = run;
  const [step, leg, number] = [itemStepAt(run, index), legAt(run, index), `Step ${index + 1}`];
  if (step) return { heading: `${number}: ${world.nameOf(step.who)}`, ...explainItemStep(run, step) };
  if (legs.length > 0) return { heading: `${number}: from ${numerals.point(legs[leg].from)}`, ...explainLeg(run, leg) };
  return {
    heading: stepCount(run) > 0 ? `${number}: the body` : "No steps",
    sentence: explainNoLegs(run),
    line: "start",
  };
}
