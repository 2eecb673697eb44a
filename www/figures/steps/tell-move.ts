/** Each step of a move with its heading, as panels, slides and animations show it. */

import { itemStepAt, legAt, stepCount } from "../../model/frame.js";
import type { MoveRun } from "../../model/move-run.js";
import { explainItemStep } from "./explain-items.js";
import { explainLeg } from "./explain-leg.js";
import { explainNoLegs } from "./explain-move.js";
import type { Explanation } from "./explain.js";
import type { Told } from "./StepSentence.js";

export function tellMove(run: MoveRun, index: number): Told & Explanation {
  const { world, legs, numerals } = run;
  const [step, leg, number] = [itemStepAt(run, index), legAt(run, index), `Step ${index + 1}`];
  if (step) return { heading: `${number}: ${world.nameOf(step.who)}`, ...explainItemStep(run, step) };
  if (legs.length > 0) return { heading: `${number}: from ${numerals.point(legs[leg].from)}`, ...explainLeg(run, leg) };
  return {
    heading: stepCount(run) > 0 ? `${number}: the body` : "No steps",
    sentence: explainNoLegs(run),
    line: run.result.inside || run.gaveUp ? "start" : "clear",
  };
}
