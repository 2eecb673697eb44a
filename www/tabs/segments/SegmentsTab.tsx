import type { JSX } from "preact";
import { Settings, SnapSelect, YAxisSelect } from "../../figures/fields/settings.js";
import { STEP_COUNT } from "../../figures/segments/derivation.js";
import { addSegment, removeSegment } from "../../figures/segments/edits.js";
import { PairFields } from "../../figures/segments/PairFields.js";
import { segmentsPicture, useDerivationFocus } from "../../figures/segments/picture.js";
import { SegmentSteps } from "../../figures/segments/SegmentSteps.js";
import { Transport } from "../../figures/steps/Transport.js";
import { allMeetings, nameOf } from "../../model/meetings.js";
import { formatCount } from "../../../common/numerals.js";
import { MOST_SEGMENTS } from "../../../common/scene/scene.js";
import { Stage } from "../../stage/Stage.js";
import { segmentViewportOf } from "../../stage/viewport.js";
import { Select } from "../../ui/choices.js";
import { Details, DetailsToggle } from "../../ui/Details.js";
import { attempt } from "../../ui/notices.js";
import { useStore } from "../../ui/store-context.js";
import { Workspace } from "../../ui/Workspace.js";

function PairChooser(): JSX.Element {
  const { scene, show } = useStore();
  const { segments, pair } = scene.value;
  const meetings = allMeetings(scene.value);
  const options = segments.map((_, index) => [index, nameOf(scene.value, index)] as const);
  const met = meetings.filter(({ result }) => result.kind !== "none");
  return (
    <section class="pairs">
      <h2>
        {met.length} of {formatCount(meetings.length, "pair")} {met.length === 1 ? "meets" : "meet"}
      </h2>
      <div class="row">
        <Select
          label="First"
          value={pair[0]}
          options={options}
          onChange={(first) => show({ pair: [first, first === pair[1] ? pair[0] : pair[1]] })}
        />
        <Select
          label="Second"
          value={pair[1]}
          options={options}
          onChange={(second) => show({ pair: [second === pair[0] ? pair[1] : pair[0], second] })}
        />
      </div>
      <div class="chips">
        {met.map((meeting) => (
          <button
            key={String(meeting.pair)}
            type="button"
            aria-pressed={meeting.pair.every((index) => pair.includes(index))}
            onClick={() => show({ pair: meeting.pair })}
          >
            {meeting.names.join(", ")}: {meeting.relation}
          </button>
        ))}
      </div>
    </section>
  );
}

export function SegmentsTab(): JSX.Element {
  const store = useStore();
  const { segments, pair } = store.scene.value;
  const viewport = segmentViewportOf(store);
  const focus = useDerivationFocus(viewport);
  const isFull = segments.length >= MOST_SEGMENTS;
  const isDerived = store.currentStep(STEP_COUNT) === STEP_COUNT - 1;
  return (
    <Workspace
      hint="Drag the ends, or press play to derive the answer."
      stage={<Stage picture={segmentsPicture(store)} viewport={viewport} focus={focus} />}
      controls={
        <>
          <Transport count={STEP_COUNT} />
          <SnapSelect />
        </>
      }
    >
      <SegmentSteps />
      {segments.length > 2 && isDerived && <PairChooser />}
      <DetailsToggle holds="Formulas, coordinates, more segments" />
      <Details>
        <section>
          <PairFields />
          <div class="row">
            <button
              type="button"
              aria-disabled={isFull}
              onClick={() => isFull || attempt(store, () => addSegment(store))}
            >
              Add segment
            </button>
            <button type="button" aria-disabled={segments.length <= 2} onClick={() => removeSegment(store, pair[1])}>
              Remove {nameOf(store.scene.value, pair[1])}
            </button>
          </div>
          <Settings>
            <YAxisSelect />
          </Settings>
        </section>
      </Details>
    </Workspace>
  );
}
