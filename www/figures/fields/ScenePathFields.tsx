import type { JSX } from "preact";
import { typePath } from "../../model/edits.js";
import { scene } from "../../model/store.js";
import { tileViewport } from "../../stage/viewport.js";
import { PathFields } from "./PathFields.js";

/** From and To of the 2D scene. The view follows what is typed. */
export function ScenePathFields(): JSX.Element {
  return (
    <PathFields
      from={scene.value.from}
      to={scene.value.to}
      onChange={(ends) => {
        typePath(ends);
        tileViewport.follow(Object.values(ends));
      }}
    />
  );
}
