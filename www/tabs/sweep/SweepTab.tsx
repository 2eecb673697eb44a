import type { JSX } from "preact";
import { ScenePathFields } from "../../figures/fields/PathFields.js";
import { TileSettingsFold } from "../../figures/fields/settings.js";
import { SweepPanel } from "../../figures/steps/SweepSteps.js";
import { Transport } from "../../figures/steps/Transport.js";
import { sweepPicture } from "../../figures/sweep/picture.js";
import { RuleFields } from "../../figures/terrain/RuleFields.js";
import { SET_UP } from "../../../common/scene/scene.js";
import { TileStage } from "../../figures/terrain/TileStage.js";
import { sceneSweep } from "../../model/store.js";
import { Checkbox } from "../../ui/choices.js";
import { Details } from "../../ui/Details.js";
import { useStore } from "../../ui/store-context.js";
import { Workspace } from "../../ui/Workspace.js";

export function SweepTab(): JSX.Element {
  const store = useStore();
  const run = sceneSweep(store);

  return (
    <Workspace
      hint="Drag From or To, paint tiles, or press play to step."
      stage={<TileStage picture={sweepPicture(store)} />}
      controls={<Transport count={run.steps.length} first={SET_UP} withSnap />}
    >
      <SweepPanel run={run} />
      <Details>
        <ScenePathFields />
        <RuleFields />
        <Checkbox checked={store.scene.value.fan} onChange={(fan) => store.show({ fan })}>
          Fan: rays that show all that From sees
        </Checkbox>
        <TileSettingsFold />
      </Details>
    </Workspace>
  );
}
