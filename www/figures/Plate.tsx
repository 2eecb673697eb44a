/** The layout of a figure in an article: a picture, a bar of controls, and a few lines of text. */

import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext } from "preact/hooks";
import type { Store } from "../model/store.js";
import { clamp, tidy, type Vec } from "../../common/scene/vec.js";
import type { Handle } from "../stage/handles.js";
import type { Picture } from "../stage/picture.js";
import { Stage } from "../stage/Stage.js";
import { tileViewportOf } from "../stage/viewport.js";
import { useStore } from "../ui/store-context.js";

/** The values of each option. The first is its default. */
export const OPTIONS = {
  controls: ["steps", "none", "all"],
  panel: ["short", "none", "full"],
  theme: ["auto", "light", "dark"],
  text: ["normal", "large"],
} as const;

export type PlateOptions = { [Name in keyof typeof OPTIONS]: (typeof OPTIONS)[Name][number] };

export const PlateOptionsContext = createContext<PlateOptions>({
  controls: "steps",
  panel: "short",
  theme: "auto",
  text: "normal",
});

export interface PlateProps {
  stage: ComponentChildren;
  /** A second picture. */
  beside?: ComponentChildren;
  /** Whether the picture needs to be about as high as it is wide. */
  tall?: boolean;
  controls?: ComponentChildren;
  children?: ComponentChildren;
}

export function Plate({ stage, beside, tall, controls, children }: PlateProps): JSX.Element {
  const options = useContext(PlateOptionsContext);
  return (
    <>
      <div class={["pictures", tall && "tall", beside && "two"].filter(Boolean).join(" ")}>
        {stage}
        {beside}
      </div>
      {controls && options.controls !== "none" && (
        <div class="plate-controls" part="controls">
          {controls}
        </div>
      )}
      {options.panel !== "none" && <div class={options.panel === "full" ? "panel" : "readout stack"}>{children}</div>}
    </>
  );
}

/** Pixels between a handle and the picture's edge. */
const EDGE = 12;

/** Where the view cannot be panned, a handle that left it could not be fetched back. */
function keptInSight(store: Store, handle: Handle): Handle {
  function move(point: Vec, gesture: unknown): void {
    const { view } = tileViewportOf(store);
    const [low, high] = view.visible();
    const [margin, step] = [EDGE / view.camera.scale, 10 ** Math.floor(Math.log10(EDGE / view.camera.scale))];
    const kept = point.map((x, axis) => {
      const nearest = clamp(x, low[axis] + margin, high[axis] - margin);
      if (nearest === x) return x;
      return store.scene.value.snap === "off" ? tidy(Math.round(nearest / step) * step) : handle.at[axis];
    });
    handle.move?.(kept, gesture);
  }
  return { ...handle, move };
}

/** A plate with a 2D picture. Unless it has all the controls, only its handles move. */
export function FlatPlate({ picture, ...plate }: Omit<PlateProps, "stage"> & { picture: Picture }): JSX.Element {
  const store = useStore();
  const free = useContext(PlateOptionsContext).controls === "all";
  const shown: Picture = free
    ? picture
    : { ...picture, background: "none", handles: picture.handles.map((handle) => keptInSight(store, handle)) };
  return <Plate {...plate} stage={<Stage picture={shown} tools={free} />} />;
}
