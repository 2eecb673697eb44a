import type { Signal } from "@preact/signals";
import type { JSX, RenderableProps } from "preact";
import type { Vec } from "../../common/scene/vec.js";
import { IconButton } from "../ui/IconButton.js";
import { useShortcuts } from "../ui/shortcuts.js";
import type { AnyCamera } from "./camera.js";
import type { Box } from "./labels.js";

const ZOOM_STEP = 1.5;

/** The part of a stage of this size that its view tools cover, with their margin. */
export const viewToolsBox = ([width, height]: Vec): Box => [width - 230, height - 54, width, height];

type Props = RenderableProps<{ camera: AnyCamera; panning?: Signal<boolean> }>;

/** A stage's zoom buttons and their keys. `panning` is for a stage on which a plain drag does something else. */
export function ViewTools({ camera, panning, children }: Props): JSX.Element {
  const [zoomIn, zoomOut] = [ZOOM_STEP, 1 / ZOOM_STEP].map((factor) => () => camera.zoom(factor));
  const fit = (): void => camera.fit();
  useShortcuts({ "+": zoomIn, "=": zoomIn, "-": zoomOut, f: fit });
  return (
    <div class="stage-tools card" role="group" aria-label="View">
      {children}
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
