import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { MoveRun } from "../../model/move-run.js";
import type { Store } from "../../model/store.js";
import type { SweepRun } from "../../model/sweep-run.js";
import type { Vec } from "../../model/vec.js";
import { useStore } from "../../ui/store-context.js";
import { moveSubject } from "./move-subject.js";
import { sweepSubject } from "./sweep-subject.js";
import { VoxelStage } from "./VoxelStage.js";

/** The run of the scene's 3D world: a body's move, or without a body a point's sweep. */
export function voxelRun({ voxels, voxelWorld, moveIn, sweepIn }: Store): MoveRun | SweepRun {
  const { from, to, body } = voxels.value;
  return body ? moveIn(voxelWorld.value, body, from, to) : sweepIn(voxelWorld.value, from, to);
}

export const stepCountOf = (run: MoveRun | SweepRun): number => ("legs" in run ? run.legs : run.steps).length;

/** The scene's 3D world at its current step. `cursor` is a voxel to outline. */
export function VoxelsFigure({ cursor, tools }: { cursor?: Vec; tools?: boolean }): JSX.Element {
  const store = useStore();
  const run = voxelRun(store);
  const index = store.currentStep(stepCountOf(run));
  const subject = useMemo(() => ("legs" in run ? moveSubject(run, index) : sweepSubject(run, index)), [run, index]);
  return <VoxelStage world={run.world} ends={run} subject={subject} cursor={cursor} tools={tools} />;
}
