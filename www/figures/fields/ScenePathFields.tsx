import type { JSX } from "preact";
import { tileViewportOf } from "../../stage/viewport.js";
import { useStore } from "../../ui/store-context.js";
import { PathFields } from "./PathFields.js";

/** From and To of the 2D scene. The view follows what is typed. */
export function ScenePathFields(): JSX.Element {
  const store = useStore();
  const { scene, change } = store;
  return (
    <PathFields
      from={scene.value.from}
      to={scene.value.to}
      onChange={(ends) => {
        change(ends);
        tileViewportOf(store).follow(Object.values(ends));
      }}
    />
  );
}
