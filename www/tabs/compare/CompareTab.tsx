import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { meet_lines } from "../../../js/internals.js";
import { ScenePathFields } from "../../figures/fields/ScenePathFields.js";
import { Settings, SnapSelect, TileSettings, YAxisSelect } from "../../figures/fields/settings.js";
import { drawSegments } from "../../figures/segments/draw.js";
import { segmentFocus, segmentHandles } from "../../figures/segments/edits.js";
import { describeMeeting } from "../../figures/segments/explain.js";
import { PairFields } from "../../figures/segments/PairFields.js";
import { describeResult, explainStep } from "../../figures/steps/explain.js";
import { Transport } from "../../figures/steps/Transport.js";
import { drawOutcome, drawPath, drawSweep, drawVisited, pathFocus } from "../../figures/sweep/draw.js";
import { meet } from "../../model/meetings.js";
import { sceneSweep, type Store } from "../../model/store.js";
import { decisionAt, type SweepRun } from "../../model/sweep-run.js";
import { lerp, plus, type Vec } from "../../model/vec.js";
import { pathHandles } from "../../stage/handles.js";
import type { Picture } from "../../stage/picture.js";
import { Stage } from "../../stage/Stage.js";
import { segmentViewportOf, tileViewportOf } from "../../stage/viewport.js";
import { useStore } from "../../ui/store-context.js";
import { Result, Workspace } from "../../ui/Workspace.js";
import { ROUTINES } from "./catalogue.js";
import { subjectOf, tickedOf } from "./choices.js";
import { drawCulprits, drawLookups, drawStops, gradeOf, type Trace } from "./draw.js";
import { cancelHunt } from "./hunt.js";
import { type Outcome, outcomeOf } from "./outcomes.js";
import { ownRunOf, stopOwn } from "./own.js";
import { Finder } from "./panel/Finder.js";
import { OwnRoutine } from "./panel/OwnRoutine.js";
import { RoutineList } from "./panel/RoutineList.js";
import { isLong, ownScene } from "./scenes.js";

type Parts = Pick<Parameters<typeof Workspace>[0], "stage" | "hint" | "controls"> &
  Record<"result" | "fields", JSX.Element>;

/** In a found case, a long path would hide the tile that a routine got wrong, so Fit shows that first. */
function faultFocus(store: Store, run: SweepRun, traces: readonly Trace[]): Vec[] {
  const { world, from, to } = run;
  const cell = traces.find((trace) => trace.trial.verdict.cell && gradeOf(trace) === "fault")?.trial.verdict.cell;
  if (!cell || ownScene(store) === store.scene.value || !isLong(from, to, world.tiles.tile_size)) return pathFocus(run);
  return [-3, 3].flatMap((by) => world.corners(plus(cell, [by, by])));
}

function tileParts(store: Store, traces: readonly Trace[]): Parts {
  const { from, to, step, offset } = store.scene.value;
  const run = sceneSweep(store);
  const index = store.currentStep(run.steps.length);
  // The crossing times would crowd the routines' marks, so they show only while stepping.
  const stepping = step !== null && run.steps.length > 0;
  const picture: Picture = {
    world: run.world,
    handles: pathHandles(store),
    drawBelow: (figure) => drawVisited(figure, run, index),
    draw: (figure) => {
      drawCulprits(figure, run.world, traces);
      // The routines are judged against the answer, so here it is in sight from the first step.
      if (stepping) drawOutcome(figure, run, 0.45);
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
    stage: (
      <Stage
        key="tiles"
        picture={picture}
        viewport={tileViewportOf(store)}
        focus={() => faultFocus(store, run, traces)}
      />
    ),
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

function segmentParts(store: Store, traces: readonly Trace[]): Parts {
  const scene = store.scene.value;
  const { segments, pair } = scene;
  const meeting = meet(scene, pair);
  const [a, b] = pair.map((index) => segments[index]);
  const picture: Picture = {
    handles: segmentHandles(store, pair),
    draw: (figure) => {
      drawSegments(figure, segments, [meeting], meeting, meet_lines(...a, ...b));
      drawStops(figure, traces, [0, 0], lerp(...a, 0.5));
    },
  };
  return {
    hint: "Does each routine see where the segments meet? Drag the ends.",
    stage: (
      <Stage key="segments" picture={picture} viewport={segmentViewportOf(store)} focus={() => segmentFocus(scene)} />
    ),
    controls: <span class="spacer" />,
    result: (
      <Result
        tone={meeting.result.kind === "none" ? "neutral" : "hit"}
        detail="That is the exact answer. Tick a routine to compare."
      >
        {describeMeeting(meeting, store.numerals.value)}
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
  const store = useStore();
  useEffect(
    () => () => {
      stopOwn(store);
      cancelHunt(store);
    },
    [store],
  );
  const routines = ROUTINES.filter((routine) => routine.subject === subjectOf(store));
  const outcomes = routines
    .filter(({ id }) => tickedOf(store).includes(id))
    .map((routine) => outcomeOf(store, routine));
  const traces = [...outcomes, ownRunOf(store).outcome.value].filter(
    (outcome?: Outcome): outcome is Trace => !!outcome?.trial,
  );
  const { result, fields, controls, ...figure } = (subjectOf(store) === "grid" ? tileParts : segmentParts)(
    store,
    traces,
  );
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
      <div class={store.scene.value.step === null ? undefined : "pinned"}>{result}</div>
      <RoutineList routines={routines} outcomes={outcomes} />
      <OwnRoutine />
      <Finder routines={routines} />
      <section>{fields}</section>
    </Workspace>
  );
}
