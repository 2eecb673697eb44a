/** The controls and the text of an embedded sweep or move, in 2D or 3D. */

import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { SnapSelect } from "../figures/fields/settings.js";
import { PlateOptionsContext } from "../figures/Plate.js";
import { describeMove, explainLeg } from "../figures/steps/explain-move.js";
import { describeResult, explainStep } from "../figures/steps/explain.js";
import { MoveResult, MoveSteps } from "../figures/steps/MoveSteps.js";
import { inAxisColours, SweepResult, SweepSteps } from "../figures/steps/SweepSteps.js";
import { Transport } from "../figures/steps/Transport.js";
import type { MoveRun } from "../model/move-run.js";
import { perFigure, type Store } from "../model/store.js";
import { decisionAt, type SweepRun } from "../model/sweep-run.js";
import { useStore } from "../ui/store-context.js";

type Run = SweepRun | MoveRun;

const countOf = (run: Run): number => ("legs" in run ? run.legs : run.steps).length;

/** How many steps the figure has, for those outside it. It stays 0 in a figure without step controls. */
const stepsOf = perFigure(() => ({ count: 0 }));

export function stepBy(store: Store, by: number): boolean {
  const { count } = stepsOf(store);
  const index = store.currentStep(count) + by;
  if (!Number.isInteger(index) || index < 0 || index >= count) return false;
  store.goToStep(index, count);
  return true;
}

export function RunControls({ run }: { run: Run }): JSX.Element {
  const { controls } = useContext(PlateOptionsContext);
  stepsOf(useStore()).count = countOf(run);
  return (
    <>
      <Transport count={countOf(run)} />
      {controls === "all" && <SnapSelect />}
    </>
  );
}

export function RunPanel({ run }: { run: Run }): JSX.Element {
  const { panel, controls } = useContext(PlateOptionsContext);
  const count = countOf(run);
  const index = useStore().currentStep(count);
  if (panel === "full") {
    return "legs" in run ? (
      <>
        <MoveResult run={run} />
        <MoveSteps run={run} index={index} />
      </>
    ) : (
      <>
        <SweepResult run={run} />
        <SweepSteps run={run} index={index} />
      </>
    );
  }
  const isLast = index >= count - 1;
  const explained = count > 0 && !(isLast && controls === "none");
  return (
    <p role="status" class="two-lines">
      {explained &&
        inAxisColours(
          ("legs" in run ? explainLeg(run, index) : explainStep(run, index, decisionAt(run, index))).sentence,
        )}{" "}
      {isLast && <b>{"legs" in run ? describeMove(run) : describeResult(run)}</b>}
    </p>
  );
}
