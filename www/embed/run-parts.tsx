/** The controls and the text of an embedded figure that has steps. */

import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { PlateOptionsContext } from "../figures/Plate.js";
import { useStepper } from "../figures/stepper.js";
import { RunSteps } from "../figures/steps/RunSteps.js";
import { inAxisColours } from "../figures/steps/StepSentence.js";
import { stepBy, storyOf, storyOfRun } from "../figures/steps/story.js";
import { Transport } from "../figures/steps/Transport.js";
import type { MoveRun } from "../model/move-run.js";
import type { SweepRun } from "../model/sweep-run.js";
import { useStore } from "../ui/store-context.js";

export function StepControls(): JSX.Element {
  const [store, { controls }] = [useStore(), useContext(PlateOptionsContext)];
  const { first, count } = storyOf(store);
  useStepper((by) => stepBy(store, by));
  return <Transport count={count} first={first} withSnap={controls === "all"} />;
}

export function RunPanel({ run }: { run: SweepRun | MoveRun }): JSX.Element {
  const { panel, controls } = useContext(PlateOptionsContext);
  const { first, count, tell, ending } = storyOfRun(run);
  const index = useStore().currentStep(count, first);
  if (panel === "full") return <RunSteps run={run} />;
  const isLast = index >= count - 1;
  const explained = count > 0 && !(isLast && controls === "none");
  return (
    <p role="status" class="two-lines">
      {explained && inAxisColours(tell(index).sentence)} {isLast && <b>{ending()}</b>}
    </p>
  );
}
