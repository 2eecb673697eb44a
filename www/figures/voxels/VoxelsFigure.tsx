import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { voxelRun } from "../../model/store.js";
import type { Vec } from "../../../common/scene/vec.js";
import { useStore } from "../../ui/store-context.js";
import { storyOfRun } from "../steps/story.js";
import { moveSubject } from "./move-subject.js";
import { withRecorded } from "./recorded.js";
import { sweepSubject } from "./sweep-subject.js";
import { VoxelStage } from "./VoxelStage.js";

/** The scene's 3D world at its current step. `cursor` is a voxel to outline. */
export function VoxelsFigure({ cursor, tools }: { cursor?: Vec; tools?: boolean }): JSX.Element {
  const store = useStore();
  const run = voxelRun(store);
  const { first, count } = storyOfRun(run);
  const index = store.currentStep(count, first);
  const [voxels, { recorded }] = [store.voxels.value, store.scene.value.compared];
  const subject = useMemo(
    () => withRecorded("legs" in run ? moveSubject(run, index) : sweepSubject(run, index), voxels, recorded),
    [run, index, voxels, recorded],
  );
  return <VoxelStage world={run.world} ends={run} subject={subject} cursor={cursor} tools={tools} />;
}
