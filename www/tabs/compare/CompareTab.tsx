import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { meet_lines } from "../../../js/internals.js";
import { lerp, plus, type Vec } from "../../model/scene.js";
import { scene, world } from "../../model/store.js";
import { drawSegments } from "../../figures/segments/draw.js";
import { segmentFocus, segmentHandles, segmentViewport } from "../../figures/segments/edits.js";
import { describeMeeting, meet } from "../../model/meetings.js";
import { PairFields } from "../../figures/segments/PairFields.js";
import { pathHandles } from "../../stage/handles.js";
import type { Picture } from "../../stage/picture.js";
import { Stage } from "../../stage/Stage.js";
import { tileViewport } from "../../stage/viewport.js";
import { describeResult, explainStep } from "../../figures/steps/explain.js";
import { currentStep } from "../../figures/steps/position.js";
import { decisionAt, runSweep, type SweepRun } from "../../model/sweep-run.js";
import { Transport } from "../../figures/steps/Transport.js";
import { drawOutcome, drawPath, drawSweep, drawVisited, pathFocus } from "../../figures/sweep/draw.js";
import { ScenePathFields } from "../../figures/fields/ScenePathFields.js";
import { Settings, SnapSelect, TileSettings, YAxisSelect } from "../../figures/fields/settings.js";
import { Result, Workspace } from "../../ui/Workspace.js";
import { ROUTINES } from "./catalogue.js";
import { subject, ticked } from "./choices.js";
import { drawCulprits, drawLookups, drawStops, gradeOf, type Trace } from "./draw.js";
import { cancelHunt } from "./hunt.js";
import { type Outcome, outcomeOf } from "./outcomes.js";
import { ownOutcome, stopOwn } from "./own.js";
import { Finder } from "./panel/Finder.js";
import { OwnRoutine } from "./panel/OwnRoutine.js";
import { RoutineList } from "./panel/RoutineList.js";
import { isLong, ownScene } from "./scenes.js";

type Parts = Pick<Parameters<typeof Workspace>[0], "stage" | "hint" | "controls"> &
  Record<"result" | "fields", JSX.Element>;

/** In a found case, a long path would hide the tile that a routine got wrong, so Fit shows that first. */
function faultFocus(run: SweepRun, traces: readonly Trace[]): Vec[] {
  const { world, from, to } = run;
  const cell = traces.find((trace) => trace.trial.verdict.cell && gradeOf(trace) === "fault")?.trial.verdict.cell;
  if (!cell || ownScene() === scene.value || !isLong(from, to, world.tiles.tile_size)) return pathFocus(run);
  return [-3, 3].flatMap((by) => world.corners(plus(cell, [by, by])));
}

function tileParts(traces: readonly Trace[]): Parts {
  const { from, to, step, offset } = scene.value;
  const run = runSweep(world.value, from, to);
  const index = currentStep(run.steps.length);
  // The crossing times would crowd the routines' marks, so they show only while stepping.
  const stepping = step !== null && run.steps.length > 0;
  const picture: Picture = {
    world: run.world,
    handles: pathHandles(),
    drawBelow: (figure) => drawVisited(figure, run, index),
    draw: (figure) => {
      drawCulprits(figure, run.world, traces);
      if (stepping) drawSweep(figure, run, index);
      else drawPath(figure, from, run.result.position, to);
      drawLookups(figure, run.world, traces);
      drawStops(figure, traces, offset, lerp(from, to, 0.5));
      if (!stepping) drawOutcome(figure, run);
    },
  };
  const detail = stepping
    ? `Step ${index + 1} of the exact answer. ${explainStep(run, index, decisionAt(run, index)).sentence}`
    : "That is the exact answer. Tick a routine to compare: its letter marks the tiles that it looks at.";
  return {
    hint: "Does each routine stop at the first wall? Drag From or To, or paint tiles.",
    stage: <Stage key="tiles" picture={picture} viewport={tileViewport} focus={() => faultFocus(run, traces)} />,
    controls: <Transport count={run.steps.length} />,
    result: (
      <Result tone={run.result.kind === "clear" ? "clear" : "hit"} detail={detail}>
        {describeResult(run)}
      </Result>
    ),
    fields: (
      <>
        <ScenePathFields />
        <Settings title="Tile size and settings">
          <TileSettings />
        </Settings>
      </>
    ),
  };
}

function segmentParts(traces: readonly Trace[]): Parts {
  const { segments, pair } = scene.value;
  const meeting = meet(segments, pair);
  const [a, b] = pair.map((index) => segments[index]);
  const picture: Picture = {
    handles: segmentHandles(pair),
    draw: (figure) => {
      drawSegments(figure, segments, [meeting], meeting, meet_lines(...a, ...b));
      drawStops(figure, traces, [0, 0], lerp(...a, 0.5));
    },
  };
  return {
    hint: "Does each routine see where the segments meet? Drag the ends.",
    stage: <Stage key="segments" picture={picture} viewport={segmentViewport} focus={segmentFocus} />,
    controls: <span class="spacer" />,
    result: (
      <Result
        tone={meeting.result.kind === "none" ? "neutral" : "hit"}
        detail="That is the exact answer. Tick a routine to compare."
      >
        {describeMeeting(meeting)}
      </Result>
    ),
    fields: (
      <>
        <PairFields />
        <Settings>
          <YAxisSelect />
        </Settings>
      </>
    ),
  };
}

export function CompareTab(): JSX.Element {
  useEffect(
    () => () => {
      stopOwn();
      cancelHunt();
    },
    [],
  );
  const routines = ROUTINES.filter((routine) => routine.subject === subject.value);
  const outcomes = routines.filter(({ id }) => ticked.value.includes(id)).map(outcomeOf);
  const traces = [...outcomes, ownOutcome.value].filter((outcome?: Outcome): outcome is Trace => !!outcome?.trial);
  const { result, fields, controls, ...figure } = (subject.value === "grid" ? tileParts : segmentParts)(traces);
  return (
    <Workspace
      {...figure}
      controls={
        <>
          {controls}
          <SnapSelect />
        </>
      }
    >
      <div class={scene.value.step === null ? undefined : "pinned"}>{result}</div>
      <RoutineList routines={routines} outcomes={outcomes} />
      <OwnRoutine />
      <Finder routines={routines} />
      <section>{fields}</section>
    </Workspace>
  );
}
