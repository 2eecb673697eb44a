import type { JSX } from "preact";
import { movePicture } from "../figures/body/scene-picture.js";
import { FlatPlate } from "../figures/Plate.js";
import { sceneMove } from "../model/store.js";
import { useStore } from "../ui/store-context.js";
import { RunPanel, StepControls } from "./run-parts.js";

export function BodyView(): JSX.Element {
  const store = useStore();

  return (
    <FlatPlate
      picture={movePicture(store)}

      controls={<StepControls />}
    >
      <RunPanel run={sceneMove(store)} />
    </FlatPlate>
  );
}
