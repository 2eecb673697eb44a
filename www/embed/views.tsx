/** What an embedded figure shows for the scene of each tab. */

import type { ComponentType, JSX } from "preact";
import { useContext } from "preact/hooks";
import { meet_lines } from "../../js/internals.js";
import { moveFocus, movePicture } from "../figures/body/MoveStage.js";
import { FlatPlate, PlateOptionsContext } from "../figures/Plate.js";
import { segmentFocus } from "../figures/segments/edits.js";
import { describeMeeting, explainMeeting } from "../figures/segments/explain.js";
import { Formulas } from "../figures/segments/Formulas.js";
import { segmentsPicture } from "../figures/segments/SegmentsStage.js";
import { pathFocus } from "../figures/sweep/draw.js";
import { sweepPicture } from "../figures/sweep/SweepStage.js";
import { meet } from "../model/meetings.js";
import { type Scene, showsSegments } from "../model/scene.js";
import { sceneMove, sceneSweep } from "../model/store.js";
import { Lazy } from "../ui/Lazy.js";
import { useStore } from "../ui/store-context.js";
import { RunControls, RunPanel } from "./run-parts.js";

function SweepView(): JSX.Element {
  const store = useStore();
  const run = sceneSweep(store);
  return (
    <FlatPlate picture={sweepPicture(store)} focus={() => pathFocus(run)} controls={<RunControls run={run} />}>
      <RunPanel run={run} />
    </FlatPlate>
  );
}

function BodyView(): JSX.Element {
  const store = useStore();
  const run = sceneMove(store);
  return (
    <FlatPlate
      picture={movePicture(store)}
      focus={() => [...pathFocus(run), ...moveFocus(run, 0.5)]}
      controls={<RunControls run={run} />}
    >
      <RunPanel run={run} />
    </FlatPlate>
  );
}

function SegmentsView(): JSX.Element {
  const store = useStore();
  const [scene, numerals] = [store.scene.value, store.numerals.value];
  const { segments, pair } = scene;
  const [meeting, lines] = [meet(scene, pair), meet_lines(...segments[pair[0]], ...segments[pair[1]])];
  const { panel } = useContext(PlateOptionsContext);
  return (
    <FlatPlate picture={segmentsPicture(store)} focus={() => segmentFocus(scene)}>
      <p role="status" class="two-lines">
        <b>{describeMeeting(meeting, numerals)}</b> {explainMeeting(segments, meeting, lines, numerals)}
      </p>
      {panel === "full" && <Formulas segments={segments} meeting={meeting} lines={lines} />}
    </FlatPlate>
  );
}

const loadVoxelView = async (): Promise<ComponentType> => (await import("./VoxelView.js")).VoxelView;
const LazyVoxelView = (): JSX.Element => <Lazy load={loadVoxelView} name="the 3D figure" />;

/** A scene from the Compare tab is shown without its routines. */
export function viewOf(scene: Scene): ComponentType {
  if (showsSegments(scene)) return SegmentsView;
  return scene.tab === "3d" ? LazyVoxelView : scene.tab === "body" ? BodyView : SweepView;
}
