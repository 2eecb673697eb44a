import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useShortcuts } from "../ui/shortcuts.js";
import { IconButton } from "../ui/IconButton.js";
import type { Zoomable } from "./surface.js";

const ZOOM_STEP = 1.5;

/** A stage's zoom buttons and their keys. `panning` is for a stage on which a plain drag does something else. */
export function ViewTools({ view, panning }: { view: Zoomable; panning?: Signal<boolean> }): JSX.Element {
  const [zoomIn, zoomOut] = [ZOOM_STEP, 1 / ZOOM_STEP].map((factor) => () => view.zoom(factor));
  const fit = (): void => view.fit();
  useShortcuts({ "+": zoomIn, "=": zoomIn, "-": zoomOut, f: fit });
  return (
    <div class="stage-tools" role="group" aria-label="View">
      {panning && (
        <IconButton
          icon="pan"
          label="Drag to pan"
          keys="Shift+drag"
          pressed={panning.value}
          onClick={() => (panning.value = !panning.value)}
        />
      )}
      <IconButton icon="minus" label="Zoom out" keys="−" onClick={zoomOut} />
      <IconButton icon="plus" label="Zoom in" keys="+" onClick={zoomIn} />
      <IconButton icon="fit" label="Fit" keys="F" onClick={fit} />
    </div>
  );
}
