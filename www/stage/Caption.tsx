import type { JSX } from "preact";
import { scene, show } from "../scene/store.js";
import { IconButton } from "../ui/IconButton.js";

/** The line under a picture: the scene's caption, or else the tab's hint. */
export function Caption({ hint }: { hint: string }): JSX.Element {
  const { caption } = scene.value;
  return (
    <div class={caption ? "caption noticed" : "caption"}>
      <p>{caption || hint}</p>
      {caption && <IconButton icon="close" label="Dismiss the caption" onClick={() => show({ caption: "" })} />}
    </div>
  );
}
