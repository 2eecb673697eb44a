import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { BodyFields } from "../../figures/fields/BodyFields.js";
import { PathFields } from "../../figures/fields/PathFields.js";
import { Settings } from "../../figures/fields/settings.js";
import { RunSteps } from "../../figures/steps/RunSteps.js";
import { storyOfRun } from "../../figures/steps/story.js";
import { Transport } from "../../figures/steps/Transport.js";
import { SnapDownField } from "../../figures/terrain/RuleFields.js";
import { VoxelsFigure } from "../../figures/voxels/VoxelsFigure.js";
import { changeVoxels } from "../../model/edits.js";
import { voxelRun } from "../../model/store.js";
import type { Vec } from "../../../common/scene/vec.js";
import { orbitOf } from "../../stage/orbit.js";
import { Details } from "../../ui/Details.js";
import { useStore } from "../../ui/store-context.js";
import { Workspace } from "../../ui/Workspace.js";
import { MoverSelect, VoxelEditor, WorldFields } from "./fields.js";

export function VoxelsTab(): JSX.Element {
  const store = useStore();
  const { from, to, body, snap = null } = store.voxels.value;
  const cursor = useSignal<Vec | undefined>(undefined);
  const run = voxelRun(store);
  const { first, count } = storyOfRun(run);

  function typeEnds(ends: { from?: Vec; to?: Vec }): void {
    changeVoxels(store, ends);
    orbitOf(store).follow(Object.values(ends));
  }
  return (
    <Workspace
      hint="Drag an arrow, turn the world, click to edit a voxel, or press play to step."
      stage={<VoxelsFigure cursor={cursor.value} />}
      controls={<Transport count={count} first={first} withSnap />}
    >
      <RunSteps run={run} onPush={(from) => typeEnds({ from })} />
      <Details>
        <div class="voxel-fields stack">
          <PathFields from={from} to={to} onChange={typeEnds} />
          <MoverSelect />
          {body && (
            <BodyFields world={run.world} from={from} body={body} onChange={(body) => changeVoxels(store, { body })}>
              <SnapDownField snap={snap} onChange={(typed) => changeVoxels(store, { snap: typed ?? undefined })} />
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
