/** What a press does on the 2D stage: it drags a handle, paints or pans. */

import { latticeOf, snapped } from "../model/lattice.js";
import type { Store } from "../model/store.js";
import { minus, plus, type Vec } from "../../common/scene/vec.js";
import { type Handle, handleAt } from "./handles.js";
import { beginStroke } from "./painting.js";
import type { Picture } from "./picture.js";
import { type Drag, HANDLE_SLOP } from "./pointers.js";
import type { Viewport } from "./viewport.js";

/** Below this many pixels a tile cannot be aimed at, so a drag pans. */
export const SMALLEST_PAINTABLE_TILE = 4;

export interface DragContext {
  store: Store;
  viewport: Viewport;
  /** The picture as it was last rendered. A drag changes it. */
  picture: () => Picture;
  /** What a plain drag beside the handles does. The pan tool takes every finger, even one that would scroll. */
  background: NonNullable<Picture["background"]> | "pan tool";
}

function dragHandle({ store, viewport, picture }: DragContext, { name, at, press }: Handle, grabbed: Vec): Drag {
  const [gesture, grabOffset] = [Symbol(), minus(viewport.view.toScreen(at), grabbed)];
  function move(pixel: Vec): void {
    const [{ view }, { handles, world }] = [viewport, picture()];
    const handle = handles.find((other) => other.name === name);
    const free = view.toScene(plus(pixel, grabOffset));
    handle?.move?.(
      snapped(free, store.scene.value.snap, latticeOf(world), 1 / view.camera.scale, handle.stops),
      gesture,
    );
  }
  if (press) return { tap: press, drop: press };
  return { slop: HANDLE_SLOP, move, cancel: () => store.cancelGesture(gesture) };
}

function paint({ store, viewport, picture }: DragContext, start: Vec, isTouch: boolean): Drag {
  const gesture = Symbol();
  let stroke: ((point: Vec) => void) | undefined;
  const begin = (): ((point: Vec) => void) => (stroke ??= beginStroke(store, start, gesture, picture().brush));
  // A finger may yet turn out to be scrolling or pinching, so it paints nothing until that is clear.
  if (!isTouch) begin();
  return {
    yieldsToScroll: true,
    tap: begin,
    move: (pixel) => begin()(viewport.view.toScene(pixel)),
    cancel: () => store.cancelGesture(gesture),
  };
}

export function beginDrag(context: DragContext, event: PointerEvent, pixel: Vec): Drag {
  const { store, viewport, background } = context;
  const { handles, onTap, tool } = context.picture();
  const start = viewport.view.toScene(pixel);
  const pan = (at: Vec): void => viewport.place(start, at);
  if (event.button !== 0 || event.shiftKey) return { move: pan };
  const handle = handleAt(handles, viewport.view, pixel, event.pointerType);
  if (handle) return dragHandle(context, handle, pixel);
  const tap = (): void => onTap?.(start);
  switch (background) {
    case "paint":
      return tool?.(start) ?? paint(context, start, event.pointerType === "touch");
    case "pan":
      return { move: pan, tap, yieldsToScroll: store.embedded };
    case "pan tool":
      return { move: pan };
    case "none":
      return { tap, yieldsToScroll: true };
  }
}
