/** Each step of a sweep with its heading, as panels, slides and animations show it. */

import { formatCell, formatWhole } from "../../../common/numerals.js";
import { SET_UP } from "../../../common/scene/scene.js";
import { decisionAt, type SweepRun } from "../../model/sweep-run.js";
import { explainNoSteps, explainStep, type Explanation } from "./explain.js";
import type { Told } from "./StepSentence.js";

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
