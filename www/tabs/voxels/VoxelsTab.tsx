import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { BodyFields } from "../../figures/fields/BodyFields.js";
import { PathFields } from "../../figures/fields/PathFields.js";
import { Settings, SnapSelect } from "../../figures/fields/settings.js";
import { MoveResult, MoveSteps } from "../../figures/steps/MoveSteps.js";
import { storyOfRun } from "../../figures/steps/story.js";
import { SweepResult, SweepSteps } from "../../figures/steps/SweepSteps.js";
import { Transport } from "../../figures/steps/Transport.js";
import { VoxelsFigure } from "../../figures/voxels/VoxelsFigure.js";
import { changeVoxels } from "../../model/edits.js";
import { voxelRun } from "../../model/store.js";
import type { Vec } from "../../../common/scene/vec.js";
import { orbitOf } from "../../stage/orbit.js";
import { Details } from "../../ui/Details.js";
import { useStore } from "../../ui/store-context.js";
import { Workspace } from "../../ui/Workspace.js";
import { MoverSelect, SnapDownField, VoxelEditor, WorldFields } from "./fields.js";

export function VoxelsTab(): JSX.Element {
  const store = useStore();
  const { from, to, body } = store.voxels.value;
  const cursor = useSignal<Vec | undefined>(undefined);
  const run = voxelRun(store);
  const { first, count } = storyOfRun(run);
  const index = store.currentStep(count, first);

  function typeEnds(ends: { from?: Vec; to?: Vec }): void {
    changeVoxels(store, ends);
    orbitOf(store).follow(Object.values(ends));
  }
  return (
    <Workspace
      hint="Drag an arrow, turn the world, click to edit a voxel, or press play to step."
      stage={<VoxelsFigure cursor={cursor.value} />}
      controls={
        <>
          <Transport count={count} first={first} />
          <SnapSelect />
        </>
      }
    >
      {"legs" in run ? (
        <MoveResult run={run} index={index} onPush={(from) => typeEnds({ from })} />
      ) : (
        <SweepResult run={run} index={index} />
      )}
      {"legs" in run ? <MoveSteps run={run} index={index} /> : <SweepSteps run={run} index={index} />}
      <Details>
        <div class="voxel-fields stack">
          <PathFields from={from} to={to} onChange={typeEnds} />
          <MoverSelect />
          {body && (
            <BodyFields
              world={store.voxelWorld.value}
              from={store.voxels.value.from}
              body={body}
              onChange={(changed) => changeVoxels(store, { body: changed })}
            >
              <SnapDownField />
            </BodyFields>
          )}
        </div>
        <Settings title="Voxels and settings">
          <VoxelEditor world={run.world} onAim={(cell) => (cursor.value = cell)} />
          <WorldFields />
        </Settings>
      </Details>
    </Workspace>
  );
}
