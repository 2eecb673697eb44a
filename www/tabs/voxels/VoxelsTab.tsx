import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Vec } from "../../model/scene.js";
import type { Tiles } from "../../model/tiles.js";
import { type World, worldKeeper } from "../../model/world.js";
import { runMove } from "../../model/move-run.js";
import { MoveResult, MoveSteps } from "../../figures/steps/MoveSteps.js";
import { currentStep } from "../../figures/steps/position.js";
import { runSweep } from "../../model/sweep-run.js";
import { SweepResult, SweepSteps } from "../../figures/steps/SweepSteps.js";
import { Transport } from "../../figures/steps/Transport.js";
import { BodyFields } from "../../figures/fields/BodyFields.js";
import { PathFields } from "../../figures/fields/PathFields.js";
import { Settings, SnapSelect } from "../../figures/fields/settings.js";
import { Workspace } from "../../ui/Workspace.js";
import { MoverSelect, VoxelEditor, WorldFields } from "./fields.js";
import { moveSubject } from "../../figures/voxels/move-subject.js";
import { changeVoxels, voxels } from "../../figures/voxels/state.js";
import { sweepSubject } from "../../figures/voxels/sweep-subject.js";
import "../../figures/voxels/voxels.css";
import { VoxelStage } from "../../figures/voxels/VoxelStage.js";

/** The tiles as a core grid, which is freed when the tab closes. */
function useWorld(tiles: Tiles): World {
  const world = useMemo(worldKeeper, [])(tiles, [0, 0, 0], true);
  const latest = useRef(world);
  latest.current = world;
  useLayoutEffect(() => () => latest.current.grid.free(), []);
  return world;
}

export function VoxelsTab(): JSX.Element {
  const { tiles, from, to, body } = voxels.value;
  const world = useWorld(tiles);
  const cursor = useSignal<Vec | undefined>(undefined);
  const run = body ? runMove(world, body, from, to) : runSweep(world, from, to);
  const count = "legs" in run ? run.legs.length : run.steps.length;
  const index = currentStep(count);
  const subject = useMemo(() => ("legs" in run ? moveSubject(run, index) : sweepSubject(run, index)), [run, index]);
  return (
    <Workspace
      hint="Drag From or To by an arrow, or drag the world to turn it. Click to edit a voxel."
      stage={<VoxelStage world={world} ends={run} subject={subject} cursor={cursor.value} />}
      controls={
        <>
          <Transport count={count} />
          <SnapSelect />
        </>
      }
    >
      {"legs" in run ? <MoveResult run={run} /> : <SweepResult run={run} />}
      <div class="voxel-fields">
        <PathFields from={from} to={to} onChange={(ends) => changeVoxels(ends)} />
        <MoverSelect />
        {body && <BodyFields body={body} yUp onChange={(changed) => changeVoxels({ body: changed })} />}
      </div>
      <Settings title="Voxels and settings">
        <VoxelEditor world={world} onAim={(cell) => (cursor.value = cell)} />
        <WorldFields />
      </Settings>
      {"legs" in run ? <MoveSteps run={run} index={index} /> : <SweepSteps run={run} index={index} />}
    </Workspace>
  );
}
