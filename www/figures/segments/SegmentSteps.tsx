/** The panel of the selected pair of segments. */

import type { JSX } from "preact";
import { scenePair } from "../../model/meetings.js";
import { useStore } from "../../ui/store-context.js";
import { Pseudocode } from "../steps/Pseudocode.js";
import { SteppedResult } from "../steps/SteppedResult.js";
import { StepSentence } from "../steps/StepSentence.js";
import { derivationListing, STEP, STEP_COUNT, tellDerivation } from "./derivation.js";
import { describeMeeting, explainMeeting } from "./explain.js";
import { Formulas } from "./Formulas.js";

export function SegmentSteps(): JSX.Element {
  const store = useStore();
  const [{ segments }, numerals, step] = [store.scene.value, store.numerals.value, store.currentStep(STEP_COUNT)];
  const { meeting, lines } = scenePair(store.scene.value);
  return (
    <>
      <SteppedResult
        question={step < STEP.check && `Do ${meeting.names.join(" and ")} meet, and where?`}
        tone={meeting.result.kind === "none" ? "neutral" : "hit"}
        detail={explainMeeting(segments, meeting, lines, numerals)}
      >
        {describeMeeting(meeting, numerals)}
      </SteppedResult>
      <section class="steps derivation">
        <StepSentence {...tellDerivation(meeting.names, lines, step)} />
        <Formulas {...{ segments, meeting, lines, step }} />
        <Pseudocode lines={derivationListing(meeting.names)} current={String(step)} />
      </section>
    </>
  );
}
