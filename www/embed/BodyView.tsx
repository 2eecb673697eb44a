import type { JSX } from "preact";
import { moveFocus, movePicture } from "../figures/body/MoveStage.js";
import { FlatPlate } from "../figures/Plate.js";
import { pathFocus } from "../figures/sweep/draw.js";
import { sceneMove } from "../model/store.js";
import { useStore } from "../ui/store-context.js";
import { RunPanel, StepControls } from "./run-parts.js";

export function BodyView(): JSX.Element {
  const store = useStore();
  const run = sceneMove(store);
  return (
    <FlatPlate
      picture={movePicture(store)}
      focus={() => [...pathFocus(run), ...moveFocus(run, 0.5)]}
      controls={<StepControls />}
    >
      <RunPanel run={run} />
    </FlatPlate>
  );
}
