import type { JSX } from "preact";
import { fitsTrail } from "../../common/scene/scene.js";
import { useStore } from "./store-context.js";

/** Shows while a tab has left a trail that it can replay. */
export function BackToTrail(): JSX.Element | null {
  const { scene, show, embedded } = useStore();
  if (embedded || scene.value.replaying || !fitsTrail(scene.value)) return null;
  return (
    <button type="button" onClick={() => show({ replaying: true, caption: "" })}>
      Back to the log
    </button>
  );
}
