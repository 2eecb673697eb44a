/** What an embedded figure shows for the scene of each tab. */

import type { ComponentType, JSX } from "preact";
import { useContext } from "preact/hooks";
import { FlatPlate, PlateOptionsContext } from "../figures/Plate.js";
import { STEP, STEP_COUNT, tellDerivation } from "../figures/segments/derivation.js";
import { describeMeeting, explainMeeting } from "../figures/segments/explain.js";
import { SegmentSteps } from "../figures/segments/SegmentSteps.js";
import { useSegmentsPicture } from "../figures/segments/picture.js";
import { sweepPicture } from "../figures/sweep/picture.js";
import { scenePair } from "../model/meetings.js";
import { type Scene, showsSegments } from "../../common/scene/scene.js";
import { sceneSweep } from "../model/store.js";
import { tileViewportOf } from "../stage/viewport.js";
import { lazy } from "../ui/lazy.js";
import { useStore } from "../ui/store-context.js";
import { RunPanel, StepControls } from "./run-parts.js";

function SweepView(): JSX.Element {
  const store = useStore();

  return (
    <FlatPlate picture={sweepPicture(store)} controls={<StepControls />}>
      <RunPanel run={sceneSweep(store)} />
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
  const { panel } = useContext(PlateOptionsContext);
  const picture = useSegmentsPicture(tileViewportOf(useStore()));
  return (
    <FlatPlate picture={picture} controls={<StepControls />}>
      {panel === "full" ? <SegmentSteps /> : <SegmentsSentence />}
    </FlatPlate>
  );
}

const VoxelView = lazy("the 3D figure", async () => (await import("./VoxelView.js")).VoxelView);

const BodyView = lazy("the figure", async () => (await import("./BodyView.js")).BodyView);

/** Fetches the code that a scene's figure needs, so that it can be printed at once. */
export async function prepare(scene: Scene): Promise<void> {
  if (scene.tab === "body") await BodyView.preload();
}

/** A scene from the Compare tab is shown without its routines. */
export function viewOf(scene: Scene): ComponentType {
  if (showsSegments(scene)) return SegmentsView;
  return scene.tab === "3d" ? VoxelView : scene.tab === "body" ? BodyView : SweepView;
}
