/** The panel of a point sweep, in 2D or 3D. */

import type { JSX } from "preact";
import { TOO_MUCH_WORK } from "../../model/move-run.js";
import { AXES, formatCount } from "../../../common/numerals.js";
import { SET_UP } from "../../../common/scene/scene.js";
import { decisionAt, type SweepRun, type SweepStep } from "../../model/sweep-run.js";
import type { World } from "../../model/world.js";
import { Details, DetailsToggle, useDetails } from "../../ui/Details.js";
import { useStore } from "../../ui/store-context.js";
import { Result } from "../../ui/Workspace.js";
import { EdgeTable } from "../terrain/EdgeTable.js";
import { type Decider, Deciders } from "./Deciders.js";
import { describeResult, tellSweep } from "./explain.js";
import { type CodeLine, Pseudocode } from "./Pseudocode.js";
import { SteppedResult } from "./SteppedResult.js";
import { StepSentence } from "./StepSentence.js";
import { SweepTable } from "./SweepTable.js";
import { SweepTimeLine } from "./SweepTimeLine.js";
import { timesAt } from "./times.js";
import { Workings } from "./Workings.js";

/** The close calls that the line on ties settles. */
const TIES = ["Tie", "Pinch", "Seam", "Side-step"];

function listing({ noun, dimension, terrain, items }: World, isTie: boolean): CodeLine[] {
  const axes = AXES.slice(0, dimension);
  const setUp = [
    { id: "start", text: `${axes.join(", ")} = the ${noun} that holds From` },
    { id: "step", text: "d = To − From; step = sign(d)" },
    { id: "tMax", text: `tMax = (first ${dimension === 3 ? "plane" : "line"} − From) / d` },
    { id: "tDelta", text: `tDelta = ${noun} size / |d|` },
  ];
  const shape = dimension === 3 ? "a block here" : "an edge in this tile";
  const loop = [
    items.length > 0 && { id: "item", text: "if an item is met first: return hit", tone: "tone-hit" },
    !!terrain && { id: "edges", text: `if ${shape} is met: return hit`, tone: "tone-hit" },
    { id: "clear", text: "if tMax ≥ 1: return clear", tone: "tone-clear" },
    isTie && { id: "tie", text: "if tied or on a line: go round solids" },
    { id: "hit", text: `if the next ${noun} is solid: return hit`, tone: "tone-hit" },
    ...axes.map((axis) => ({
      id: axis,
      text: `if ${axis}: ${axis} += step.${axis}; tMax.${axis} += tDelta.${axis}`,
      tone: `axis-${axis}`,
    })),
  ];
  return [
    ...setUp.map((line) => ({ ...line, part: "set-up" })),
    { id: "loop", text: "repeat with the axis of least tMax:" },
    ...loop.filter((line) => line !== false).map((line) => ({ ...line, indent: 1 })),
  ];
}

export function SweepResult({ run, index }: SweepStep): JSX.Element {
  const { result, steps, truncated, world } = run;
  const passed = `${truncated ? "more than " : ""}${formatCount(steps.length, world.noun)}`;
  if (run.gaveUp)
    return (
      <Result tone="neutral" detail={TOO_MUCH_WORK}>
        {describeResult(run)}
      </Result>
    );
  const detail =
    result.kind === "hit"
      ? `Stops at ${run.numerals.point(result.position)}, normal ${run.numerals.point(result.normal)}.`
      : result.kind === "clear"
        ? `Ends at ${run.numerals.point(result.position)}, after ${passed}.`
        : "It does not move.";
  return (
    <SteppedResult
      question={index < steps.length - 1 && "Will the point reach To?"}
      tone={result.kind === "clear" ? "clear" : "hit"}
      detail={detail}
      terms="This walk is DDA (digital differential analyser). t is time, from 0 at From to 1 at To. A normal is the arrow straight out of a face."
    >
      {describeResult(run)}
    </SteppedResult>
  );
}

/** The tMax of each axis. `least` lists the axes to mark. */
function nextCrossings(run: SweepRun, index: number, least: readonly number[]): Decider[] {
  return timesAt(run, index).map((value, axis) => {
    const next = run.world.dimension === 3 ? `${AXES[axis]} plane` : axis === 0 ? "vertical line" : "horizontal line";
    const verdict = least.length > 1 ? "tie" : "first";
    return {
      name: `tMax.${AXES[axis]}`,
      value,
      meaning: run.direction[axis] === 0 ? "no motion" : `next ${next}`,
      tone: `axis-${AXES[axis]}`,
      verdict: least.includes(axis) ? verdict : undefined,
    };
  });
}

/** The current step's sentence and numbers, the pseudocode, and the table of the steps so far. */
export function SweepSteps({ run, index }: SweepStep): JSX.Element {
  const { line, ...told } = tellSweep(run, index);
  const hasSteps = run.steps.length > 0;
  const least = hasSteps && index !== SET_UP ? decisionAt(run, index).axes : [];
  // A step that ends on a shape or an item compares no tMax.
  const showsDeciders = !useDetails() && hasSteps && (index === SET_UP || least.length > 0);
  return (
    <section class="steps">
      <StepSentence {...told}>
        {showsDeciders && <Deciders numbers={nextCrossings(run, Math.max(index, 0), least)} />}
      </StepSentence>
      <EdgeTable run={run} edges={run.steps[index]?.edges ?? []} />
      {showsDeciders && <p class="aside">t and tMax are times: 0 at From, and 1 at To.</p>}
      <DetailsToggle holds="Sums, code, every step, coordinates" />
      <Details>
        {hasSteps && <SweepTimeLine run={run} index={index} />}
        {hasSteps && <Workings run={run} index={Math.max(index, 0)} least={least} />}
        <Pseudocode lines={listing(run.world, line === "tie" || TIES.includes(told.name ?? ""))} current={line} />
        {hasSteps && <SweepTable run={run} index={index} />}
      </Details>
    </section>
  );
}

/** The result and the current step. */
export function SweepPanel({ run }: { run: SweepRun }): JSX.Element[] {
  const index = useStore().currentStep(run.steps.length, SET_UP);
  return [<SweepResult run={run} index={index} />, <SweepSteps run={run} index={index} />];
}
