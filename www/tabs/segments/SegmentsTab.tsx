import type { JSX } from "preact";
import { Settings, YAxisSelect } from "../../figures/fields/settings.js";
import { STEP_COUNT } from "../../figures/segments/derivation.js";
import { addSegment, removeSegment } from "../../figures/segments/edits.js";
import { PairFields } from "../../figures/segments/PairFields.js";
import { useSegmentsPicture } from "../../figures/segments/picture.js";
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
  // Choosing the other one of the pair swaps the two.
  const setFirst = (index: number): void => show({ pair: [index, index === pair[1] ? pair[0] : pair[1]] });
  const setSecond = (index: number): void => show({ pair: [index === pair[0] ? pair[1] : pair[0], index] });
  return (
    <section class="pairs">
      <h2>
        {met.length} of {formatCount(meetings.length, "pair")} {met.length === 1 ? "meets" : "meet"}
      </h2>
      <div class="row">
        <Select label="First" value={pair[0]} options={options} onChange={setFirst} />
        <Select label="Second" value={pair[1]} options={options} onChange={setSecond} />
      </div>
      <div class="chips">
        {met.map((meeting) => (
          <button
            key={String(meeting.pair)}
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
  const picture = useSegmentsPicture(viewport);
  const isFull = segments.length >= MOST_SEGMENTS;
  const isDerived = store.currentStep(STEP_COUNT) === STEP_COUNT - 1;
  return (
    <Workspace
      hint="Drag the ends, or press play to derive the answer."
      stage={<Stage picture={picture} viewport={viewport} />}
      controls={<Transport count={STEP_COUNT} withSnap />}
    >
      <SegmentSteps />
      {segments.length > 2 && isDerived && <PairChooser />}
      <DetailsToggle holds="Formulas, coordinates, more segments" />
      <Details>
        <section>
          <PairFields />
          <div class="row">
            <button aria-disabled={isFull} onClick={() => isFull || attempt(store, () => addSegment(store))}>
              Add segment
            </button>
            <button aria-disabled={segments.length <= 2} onClick={() => removeSegment(store, pair[1])}>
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
