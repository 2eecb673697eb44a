/** For each subject: the exact answer with the routines' marks over it, and the fields that go with that. */

import { computed } from "@preact/signals";
import type { ComponentChildren, ComponentProps } from "preact";
import { drawBody, drawMove, drawSwept } from "../../figures/body/draw.js";
import { bodyHandles } from "../../figures/body/handles.js";
import { ShapeSize } from "../../figures/fields/BodyFields.js";
import { ScenePathFields } from "../../figures/fields/PathFields.js";
import { Settings, SnapSelect, TileSettingsFold, YAxisSelect } from "../../figures/fields/settings.js";
import { drawSegments } from "../../figures/segments/draw.js";
import { segmentFocus, segmentHandles } from "../../figures/segments/edits.js";
import { describeMeeting } from "../../figures/segments/explain.js";
import { PairFields } from "../../figures/segments/PairFields.js";
import { explainLeg } from "../../figures/steps/explain-leg.js";
import { describeMove, toneOfMove } from "../../figures/steps/explain-move.js";
import { describeResult, explainStep } from "../../figures/steps/explain.js";
import { Transport } from "../../figures/steps/Transport.js";
import { drawOutcome, drawPath, drawSweep, drawVisited, pathFocus } from "../../figures/sweep/draw.js";
import { CASE_TILES, caseKey, caseOf, comparedBody, isLong } from "../../../common/judge/cases.js";
import { ownScene } from "../../model/cases.js";
import { scenePair } from "../../model/meetings.js";
import { MOST_FRAMES, type Subject } from "../../../common/judge/questions.js";
import { extentAt } from "../../../common/scene/shape.js";
import { perFigure, type Store } from "../../model/store.js";
import { decisionAt, type SweepRun } from "../../model/sweep-run.js";
import { along, around, lerp, plus, type Vec } from "../../../common/scene/vec.js";
import { pathHandles } from "../../stage/handles.js";
import type { Picture } from "../../stage/picture.js";
import type { Stage } from "../../stage/Stage.js";
import { segmentViewportOf } from "../../stage/viewport.js";
import { NumberField } from "../../ui/NumberField.js";
import { Result } from "../../ui/Workspace.js";
import { compare } from "./choices.js";
import { drawBoxes, drawCulprit, drawLooked, drawPlainMove, drawStops } from "./draw.js";
import { huntOf } from "./hunt.js";
import { FrameStory, tracesAt } from "./panel/FrameStory.js";
import type { Trace } from "./outcomes.js";
import { seenWorld, unseenShapes } from "./seen-world.js";

type Parts = ComponentProps<typeof Stage> & { hint: string } & Record<
    "controls" | "result" | "fields",
    ComponentChildren
  >;

function exactOn(store: Store, detail: string): string {
  const unseenItems = store.scene.value.tiles.items && "Moving platforms, crates and coins are left out here.";
  return [unseenShapes(store), unseenItems, detail].filter(Boolean).join(" ");
}

/** The case that the user last stepped through. */
const steppedOf = perFigure(() => ({ key: "" }));

/** The last step is stored as no step, so that it stays the last. Someone who has stepped there still wants it told. */
function isStepping(store: Store): boolean {
  const [scene, stepped] = [store.scene.value, steppedOf(store)];
  const key = caseKey(caseOf(scene));
  if (scene.step !== null) stepped.key = key;
  return stepped.key === key;
}

/** In a found case, a long path would hide the tile that a routine got wrong, so Fit shows that first. */
function faultFocus(store: Store, run: SweepRun, traces: readonly Trace[]): Vec[] {
  const { world, from, to } = run;
  // The user's own routine answers only after the view is fitted, but the search knows its verdict.
  const findings = huntOf(store).hunt.value?.report?.findings ?? [];
  const key = caseKey(caseOf(store.scene.value));
  const known = findings
    .flatMap(({ found, shrunk }) => [found, shrunk ?? found])
    .filter((it) => caseKey(it.case) === key);
  const verdicts = [...traces.map(({ verdict }) => verdict), ...known];
  const cell = verdicts.find((verdict) => verdict.cell && verdict.grade === "fault")?.cell;
  if (!cell || ownScene(store) === store.scene.value || !isLong(from, to, world.tiles.tile_size)) return pathFocus(run);
  return [-3, 3].flatMap((by) => world.corners(plus(cell, [by, by])));
}

function pointParts(store: Store, traces: readonly Trace[]): Parts {
  const { from, to, step, offset } = store.scene.value;
  const run = store.sweepIn(store.world.value.fullTilesOnly, from, to);
  const index = store.currentStep(run.steps.length);
  // The crossing times would crowd the routines' marks, so they show only while stepping.
  const stepping = step !== null && run.steps.length > 0;
  const picture: Picture = {
    world: run.world,
    focus: () => faultFocus(store, run, traces),
    handles: pathHandles(store),
    drawBelow: (figure) => drawVisited(figure, run, index),
    draw: (figure) => {
      for (const trace of traces) drawCulprit(figure, run.world, trace);
      // The routines are judged against the answer, so here it is in sight from the first step.
      if (stepping) drawOutcome(figure, run, 0.45);
      if (stepping) drawSweep(figure, run, index);
      else drawPath(figure, from, run.result.position, to);
      traces.forEach((trace, slot) => drawLooked(figure, run.world, trace, slot, traces.length));
      drawStops(figure, traces, offset, lerp(from, to, 0.5));
      if (!stepping) drawOutcome(figure, run);
    },
  };
  const detail =
    isStepping(store) && run.steps.length > 0
      ? `Step ${index + 1} of the exact answer. ${explainStep(run, index, decisionAt(run, index)).sentence}`
      : "That is the exact answer. A ticked routine's letter marks the tiles that it looks at.";
  return {
    hint: "Does each routine stop at the first wall? Drag From or To, or paint tiles.",
    picture,

    controls: <Transport count={run.steps.length} withSnap />,
    result: (
      <Result tone={run.result.kind === "clear" ? "clear" : "hit"} detail={exactOn(store, detail)}>
        {describeResult(run)}
      </Result>
    ),
    fields: (
      <>
        <ScenePathFields />
        <TileSettingsFold />
      </>
    ),
  };
}

/** The same object for as long as the box is the same, so that its move is not worked out again. */
const comparedBodyOf = perFigure(({ scene }) => {
  const [body, tiles] = [computed(() => scene.value.body), computed(() => scene.value.tiles.tile_size)];
  return computed(() => (body.value, tiles.value, comparedBody(scene.peek())));
});

function boxParts(store: Store, traces: readonly Trace[]): Parts {
  const { from, to, step, offset, level, body, compared } = store.scene.value;
  const setFrames = (count: number): void => compare(store, { frames: count > 1 ? count : undefined });
  const box = comparedBodyOf(store).value;
  const run = store.moveIn(seenWorld(store), box, from, to);
  // The steps of a run are its frames, and those of one move its legs.
  const frames = compared.frames ? Math.max(0, ...traces.map(({ verdict }) => verdict.trail.length)) : 0;
  const [count, stepping] = [frames || run.legs.length, isStepping(store)];
  const shown = store.currentStep(count);
  const index = frames ? run.legs.length - 1 : shown;
  const drawn = frames ? tracesAt(traces, shown) : traces;
  // The exact move is that of the first frame, and would only crowd the later ones.
  const isLaterFrame = stepping && frames > 0 && shown > 0;
  const places = [from, to, ...traces.flatMap(({ verdict }) => verdict.trail.map(({ end }) => plus(end, offset)))];
  const near = places.filter((at) => !isLong(from, at, run.world.tiles.tile_size));
  function focus(): Vec[] {
    const corners = near.flatMap((at) => extentAt(box.shape, at));
    // A case has empty tiles all round it, in which its few pixels of motion would be lost.
    const isCloseUp = level === CASE_TILES && near.length === places.length;
    const margin = along([0, 0], run.world.tiles.tile_size, 0.75);
    return isCloseUp ? corners.flatMap((corner) => around(corner, margin)) : [...pathFocus(run), ...corners];
  }
  const picture: Picture = {
    world: run.world,
    focus,
    handles: bodyHandles(store, run.legs.at(index)?.end ?? from),
    drawBelow: isLaterFrame ? undefined : (figure) => drawSwept(figure, run, index),
    draw: (figure) => {
      for (const trace of drawn) drawCulprit(figure, run.world, trace);
      if (isLaterFrame) drawBody(figure, box.shape, from, "start");
      else if (step === null || frames) drawPlainMove(figure, run, frames > 0);
      else drawMove(figure, run, index);
      drawBoxes(figure, drawn, run);
    },
  };

  const detail =
    stepping && !frames && run.legs.length > 0
      ? `Step ${index + 1} of the exact move. ${explainLeg(run, index).sentence}`
      : `That is the exact move${compared.frames ? " in the first frame" : ""}. A ticked routine's letter marks where it leaves the box.`;
  return {
    hint: "Where does each routine leave the box? Drag the box or To, or paint tiles.",
    picture,

    controls: <Transport count={count} noun={frames ? "Frame" : "Step"} withSnap />,
    result:
      stepping && frames ? (
        <FrameStory traces={traces} index={shown} count={compared.frames ?? 1} />
      ) : (
        <Result tone={toneOfMove(run)} detail={exactOn(store, detail)}>
          {describeMove(run)}
        </Result>
      ),
    fields: (
      <>
        <ScenePathFields />
        {body.shape.kind === "box" ? (
          <ShapeSize label="Box" shape={body.shape} onChange={(shape) => store.change({ body: { ...body, shape } })} />
        ) : (
          <p class="aside">The body is no box, so this is the box around it.</p>
        )}
        <NumberField label="Frames" value={compared.frames ?? 1} whole={[1, MOST_FRAMES]} onCommit={setFrames} />
        {compared.frames && (
          <p class="aside">Each frame repeats the move from where the routine left the box. The last turns back.</p>
        )}
        <TileSettingsFold />
      </>
    ),
  };
}

function segmentParts(store: Store, traces: readonly Trace[]): Parts {
  const scene = store.scene.value;
  const { segments, pair } = scene;
  const { a, meeting, lines } = scenePair(scene);
  const picture: Picture = {
    focus: () => segmentFocus(scene),
    handles: segmentHandles(store, pair),
    draw: (figure) => {
      drawSegments(figure, segments, [meeting], meeting, lines);
      drawStops(figure, traces, [0, 0], lerp(...a, 0.5));
    },
  };
  return {
    hint: "Does each routine see where the segments meet? Drag the ends.",
    picture,
    viewport: segmentViewportOf(store),
    controls: [<span class="spacer" />, <SnapSelect />],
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

export const PARTS: Record<Subject, typeof pointParts> = { grid: pointParts, box: boxParts, segments: segmentParts };
