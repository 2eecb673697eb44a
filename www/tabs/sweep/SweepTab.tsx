import type { JSX } from "preact";
import { ScenePathFields } from "../../figures/fields/ScenePathFields.js";
import { Settings, SnapSelect, TileSettings } from "../../figures/fields/settings.js";
import { SweepResult, SweepSteps } from "../../figures/steps/SweepSteps.js";
import { Transport } from "../../figures/steps/Transport.js";
import { SweepStage } from "../../figures/sweep/SweepStage.js";
import { RuleFields } from "../../figures/terrain/RuleFields.js";
import { SET_UP } from "../../../common/scene/scene.js";
import { sceneSweep } from "../../model/store.js";
import { Checkbox } from "../../ui/choices.js";
import { Details } from "../../ui/Details.js";
import { useStore } from "../../ui/store-context.js";
import { Workspace } from "../../ui/Workspace.js";

export function SweepTab(): JSX.Element {
  const store = useStore();
  const run = sceneSweep(store);
  const index = store.currentStep(run.steps.length, SET_UP);
  return (
    <Workspace
      hint="Drag From or To, paint tiles, or press play to step."
      stage={<SweepStage />}
      controls={
        <>
          <Transport count={run.steps.length} first={SET_UP} />
          <SnapSelect />
        </>
      }
    >
      <SweepResult run={run} index={index} />
      <SweepSteps run={run} index={index} />
      <Details>
        <ScenePathFields />
        <RuleFields />
        <Checkbox checked={store.scene.value.fan} onChange={(fan) => store.show({ fan })}>
          Fan: rays that show all that From sees
        </Checkbox>
        <Settings title="Tile size and settings">
          <TileSettings />
        </Settings>
      </Details>
    </Workspace>
  );
}
