import type { JSX } from "preact";
import { meet_lines } from "../../../js/internals.js";
import { Settings, SnapSelect, YAxisSelect } from "../../figures/fields/settings.js";
import { addSegment, removeSegment } from "../../figures/segments/edits.js";
import { describeMeeting, explainMeeting } from "../../figures/segments/explain.js";
import { Formulas } from "../../figures/segments/Formulas.js";
import { PairFields } from "../../figures/segments/PairFields.js";
import { SegmentsStage } from "../../figures/segments/SegmentsStage.js";
import { allMeetings, meet, nameOf } from "../../model/meetings.js";
import { formatCount } from "../../model/numerals.js";
import { MOST_SEGMENTS } from "../../model/scene.js";
import { Select } from "../../ui/choices.js";
import { attempt } from "../../ui/notices.js";
import { useStore } from "../../ui/store-context.js";
import { Result, Workspace } from "../../ui/Workspace.js";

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
  const [{ segments, pair }, numerals] = [store.scene.value, store.numerals.value];
  const selected = meet(store.scene.value, pair);
  const lines = meet_lines(...segments[pair[0]], ...segments[pair[1]]);
  const isFull = segments.length >= MOST_SEGMENTS;
  return (
    <Workspace
      hint="Drag the ends. Snap makes exact touches and overlaps easy."
      stage={<SegmentsStage />}
      controls={
        <>
          <button
            type="button"
            aria-disabled={isFull}
            onClick={() => isFull || attempt(store, () => addSegment(store))}
          >
            Add segment
          </button>
          <button type="button" aria-disabled={segments.length <= 2} onClick={() => removeSegment(store, pair[1])}>
            Remove {selected.names[1]}
          </button>
          <span class="spacer" />
          <SnapSelect />
        </>
      }
    >
      <Result
        tone={selected.result.kind === "none" ? "neutral" : "hit"}
        detail={explainMeeting(segments, selected, lines, numerals)}
      >
        {describeMeeting(selected, numerals)}
      </Result>
      <PairFields />
      <Settings>
        <YAxisSelect />
      </Settings>
      <Formulas segments={segments} meeting={selected} lines={lines} />
      {segments.length > 2 && <PairChooser />}
    </Workspace>
  );
}
