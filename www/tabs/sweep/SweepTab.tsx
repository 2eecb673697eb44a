import type { JSX } from "preact";
import { change, scene, world } from "../../model/store.js";
import { pathHandles } from "../../stage/handles.js";
import type { Picture } from "../../stage/picture.js";
import { Stage } from "../../stage/Stage.js";
import { tileViewport } from "../../stage/viewport.js";
import { currentStep } from "../../figures/steps/position.js";
import { runSweep } from "../../model/sweep-run.js";
import { SweepResult, SweepSteps } from "../../figures/steps/SweepSteps.js";
import { Transport } from "../../figures/steps/Transport.js";
import { Checkbox } from "../../ui/choices.js";
import { Settings, SnapSelect, TileSettings } from "../../figures/fields/settings.js";
import { Workspace } from "../../ui/Workspace.js";
import { drawSweep, drawVisited, pathFocus } from "../../figures/sweep/draw.js";
import { drawFan } from "../../figures/sweep/fan.js";
import { ScenePathFields } from "../../figures/fields/ScenePathFields.js";

export function SweepTab(): JSX.Element {
  const { from, to, fan } = scene.value;
  const run = runSweep(world.value, from, to);
  const index = currentStep(run.steps.length);
  const picture: Picture = {
    world: run.world,
    handles: pathHandles(),
    drawBelow: (figure) => {
      if (fan) drawFan(figure, run.world, from);
      drawVisited(figure, run, index);
    },
    draw: (figure) => drawSweep(figure, run, index),
  };
  return (
    <Workspace
      hint="DDA walks tile by tile to the first wall. Press play, drag From or To, or click a tile to paint it."
      stage={<Stage picture={picture} viewport={tileViewport} focus={() => pathFocus(run)} />}
      controls={
        <>
          <Transport count={run.steps.length} />
          <SnapSelect />
          <Checkbox checked={fan} onChange={(checked) => change({ fan: checked })}>
            Fan
          </Checkbox>
        </>
      }
    >
      <SweepResult run={run} />
      <ScenePathFields />
      <Settings title="Tile size and settings">
        <TileSettings />
      </Settings>
      <SweepSteps run={run} index={index} />
    </Workspace>
  );
}
