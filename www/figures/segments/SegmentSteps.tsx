/** The panel of the selected pair of segments. */

import type { JSX } from "preact";
import type { LineMeeting } from "../../../js/internals.js";
import type { Numerals } from "../../../common/numerals.js";
import { scenePair } from "../../model/meetings.js";
import { Details, useDetails } from "../../ui/Details.js";
import { useStore } from "../../ui/store-context.js";
import { type Decider, Deciders } from "../steps/Deciders.js";
import { Pseudocode } from "../steps/Pseudocode.js";
import { SteppedResult } from "../steps/SteppedResult.js";
import { StepSentence } from "../steps/StepSentence.js";
import { derivationListing, STEP, STEP_COUNT, tellDerivation } from "./derivation.js";
import { describeMeeting, describeParameter, explainMeeting, PARAMETERS } from "./explain.js";
import { Formulas, rangeVerdict, TONES } from "./Formulas.js";

/** t and s. For parallel segments, which have neither, the cross product that says so. */
function decidersOf(names: readonly string[], lines: LineMeeting, numerals: Numerals): Decider[] {
  if (lines.denominator === 0)
    return [{ name: "u × v", value: "0", meaning: "the cross product", tone: "tone-neutral", verdict: "parallel" }];
  return PARAMETERS.map((name, which) => ({
    name,
    value: describeParameter(lines, which, numerals),
    meaning: `of the way along ${names[which]}`,
    tone: TONES[which],
    verdict: rangeVerdict(lines, which),
  }));
}

export function SegmentSteps(): JSX.Element {
  const store = useStore();
  const [{ segments }, numerals, step] = [store.scene.value, store.numerals.value, store.currentStep(STEP_COUNT)];
  const { meeting, lines } = scenePair(store.scene.value);
  const showsDeciders = !useDetails() && step === STEP.check;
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
        <StepSentence {...tellDerivation(meeting.names, lines, step)}>
          {showsDeciders && <Deciders numbers={decidersOf(meeting.names, lines, numerals)} />}
        </StepSentence>
        {!showsDeciders && <Formulas {...{ segments, meeting, lines, step }} />}
        <Details>
          <Pseudocode lines={derivationListing(meeting.names)} current={String(step)} />
        </Details>
      </section>
    </>
  );
}
