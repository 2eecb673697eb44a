import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Scene } from "../../../common/scene/scene.js";
import { perFigure } from "../../model/store.js";
import { sceneOnScreen } from "../../stage/picture.js";
import { useShortcuts } from "../../ui/shortcuts.js";
import { useStore } from "../../ui/store-context.js";

/** The scene that a presentation began with, or `null` while there is none. */
export const presentedOf = perFigure(() => signal<Scene | null>(null));
/** Set as a presentation ends, so that its button takes the focus back. */
export const returnOf = perFigure(() => ({ isDue: false }));

export function PresentButton(): JSX.Element {
  const [store, button] = [useStore(), useRef<HTMLButtonElement>(null)];
  const present = (): void => void (presentedOf(store).value = sceneOnScreen(store));
  useShortcuts({ p: present });
  useLayoutEffect(() => {
    if (returnOf(store).isDue) button.current?.focus({ preventScroll: true });
    returnOf(store).isDue = false;
  }, [store]);
  return (
    <button ref={button} class="present-button" title="Show the steps in large type (P)" onClick={present}>
      Present
    </button>
  );
}
