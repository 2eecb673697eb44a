import type { JSX } from "preact";
import { meet_lines } from "../../../js/internals.js";
import { attempt } from "../../ui/notices.js";
import { MOST_SEGMENTS } from "../../model/scene.js";
import { scene, show } from "../../model/store.js";
import type { Picture } from "../../stage/picture.js";
import { Stage } from "../../stage/Stage.js";
import { formatCount } from "../../model/numerals.js";
import { Select } from "../../ui/choices.js";
import { Settings, SnapSelect, YAxisSelect } from "../../figures/fields/settings.js";
import { Result, Workspace } from "../../ui/Workspace.js";
import { drawSegments } from "../../figures/segments/draw.js";
import { addSegment, removeSegment, segmentFocus, segmentHandles, segmentViewport } from "../../figures/segments/edits.js";
import { explainMeeting } from "../../figures/segments/explain.js";
import { Formulas } from "../../figures/segments/Formulas.js";
import { allMeetings, describeMeeting, meet, type Meeting, nameOf } from "../../model/meetings.js";
import { PairFields } from "../../figures/segments/PairFields.js";

function PairChooser({ meetings }: { meetings: readonly Meeting[] }): JSX.Element {
  const { segments, pair } = scene.value;
  const options = segments.map((_, index) => [index, nameOf(index)] as const);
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
            {meeting.pair.map(nameOf).join(", ")}: {meeting.relation}
          </button>
        ))}
      </div>
    </section>
  );
}

export function SegmentsTab(): JSX.Element {
  const { segments, pair } = scene.value;
  const [meetings, selected] = [allMeetings(segments), meet(segments, pair)];
  const lines = meet_lines(...segments[pair[0]], ...segments[pair[1]]);
  const picture: Picture = {
    handles: segmentHandles([...segments.keys()]),
    draw: (figure) => drawSegments(figure, segments, meetings, selected, lines),
  };
  return (
    <Workspace
      hint="Drag the ends. Snap makes exact touches and overlaps easy."
      stage={<Stage picture={picture} viewport={segmentViewport} focus={segmentFocus} />}
      controls={
        <>
          <button type="button" disabled={segments.length >= MOST_SEGMENTS} onClick={() => attempt(addSegment)}>
            Add segment
          </button>
          <button type="button" disabled={segments.length <= 2} onClick={() => removeSegment(pair[1])}>
            Remove {nameOf(pair[1])}
          </button>
          <span class="spacer" />
          <SnapSelect />
        </>
      }
    >
      <Result
        tone={selected.result.kind === "none" ? "neutral" : "hit"}
        detail={explainMeeting(segments, selected, lines)}
      >
        {describeMeeting(selected)}
      </Result>
      <PairFields />
      <Settings>
        <YAxisSelect />
      </Settings>
      <Formulas segments={segments} meeting={selected} lines={lines} />
      {segments.length > 2 && <PairChooser meetings={meetings} />}
    </Workspace>
  );
}
