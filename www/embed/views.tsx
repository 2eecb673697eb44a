/** What an embedded figure shows for the scene of each tab. */

import type { ComponentType, JSX } from "preact";
import { useContext } from "preact/hooks";
import { FlatPlate, PlateOptionsContext } from "../figures/Plate.js";
import { STEP, STEP_COUNT, tellDerivation } from "../figures/segments/derivation.js";
import { describeMeeting, explainMeeting } from "../figures/segments/explain.js";
import { SegmentSteps } from "../figures/segments/SegmentSteps.js";
import { segmentsPicture, useDerivationFocus } from "../figures/segments/picture.js";
import { pathFocus } from "../figures/sweep/draw.js";
import { sweepPicture } from "../figures/sweep/SweepStage.js";
import { scenePair } from "../model/meetings.js";
import { type Scene, showsSegments } from "../../common/scene/scene.js";
import { sceneSweep } from "../model/store.js";
import { tileViewportOf } from "../stage/viewport.js";
import { lazy } from "../ui/lazy.js";
import { useStore } from "../ui/store-context.js";
import { RunPanel, StepControls } from "./run-parts.js";

function SweepView(): JSX.Element {
  const store = useStore();
  const run = sceneSweep(store);
  return (
    <FlatPlate picture={sweepPicture(store)} focus={() => pathFocus(run)} controls={<StepControls />}>
      <RunPanel run={run} />
    </FlatPlate>
  );
}

function SegmentsSentence(): JSX.Element {
  const store = useStore();
  const [scene, numerals, step] = [store.scene.value, store.numerals.value, store.currentStep(STEP_COUNT)];
  const { meeting, lines } = scenePair(scene);
  return (
    <p role="status" class="two-lines">
      {step < STEP.check ? (
        tellDerivation(meeting.names, lines, step).sentence
      ) : (
        <>
          <b>{describeMeeting(meeting, numerals)}</b> {explainMeeting(scene.segments, meeting, lines, numerals)}
        </>
      )}
    </p>
  );
}

function SegmentsView(): JSX.Element {
  const [store, { panel }] = [useStore(), useContext(PlateOptionsContext)];
  const focus = useDerivationFocus(tileViewportOf(store));
  return (
    <FlatPlate picture={segmentsPicture(store)} focus={focus} controls={<StepControls />}>
      {panel === "full" ? <SegmentSteps /> : <SegmentsSentence />}
    </FlatPlate>
  );
}

const VoxelView = lazy("the 3D figure", async () => (await import("./VoxelView.js")).VoxelView);

const fetchBodyView = async (): Promise<ComponentType> => (await import("./BodyView.js")).BodyView;
let BodyView = lazy("the figure", fetchBodyView);

/** Fetches the code that a scene's figure needs, so that it can be printed at once. */
export async function prepare(scene: Scene): Promise<void> {
  if (scene.tab === "body") BodyView = await fetchBodyView();
}

/** A scene from the Compare tab is shown without its routines. */
export function viewOf(scene: Scene): ComponentType {
  if (showsSegments(scene)) return SegmentsView;
  return scene.tab === "3d" ? VoxelView : scene.tab === "body" ? BodyView : SweepView;
}
