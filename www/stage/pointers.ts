/** Mouse, pen and touch on a stage: drag a handle, paint, pan or pinch. */

import { attempt } from "../ui/notices.js";
import { lerp, minus, plus, type Vec } from "../model/scene.js";
import { cancelGesture, scene } from "../model/store.js";
import { type Handle, nearestOf, snapped } from "./handles.js";
import { beginStroke } from "./painting.js";
import { latticeOf, type Picture } from "./picture.js";
import type { Viewport } from "./viewport.js";

const GRAB_RADIUS = { touch: 26, other: 18 };
/** Below this many pixels a tile cannot be aimed at, so a drag pans. */
export const SMALLEST_PAINTABLE_TILE = 4;

const distance = (a: Vec, b: Vec): number => Math.hypot(...minus(a, b));

export interface PointerContext {
  picture: Picture;
  viewport: Viewport;
  /** Whether a plain drag on the background paints. */
  paints: boolean;
}

export class Pointers {
  readonly #pixels = new Map<number, Vec>();
  #drag: { move: (pixel: Vec) => void; cancel?: () => void } | undefined;

  constructor(readonly context: () => PointerContext) {}

  /** The nearest handle in reach. Of two in one place it is the later, which is drawn on top. */
  handleAt(pixel: Vec, pointerType: string): Handle | undefined {
    const { picture, viewport } = this.context();
    let reach = GRAB_RADIUS[pointerType === "touch" ? "touch" : "other"];
    let nearest: Handle | undefined;
    for (const handle of picture.handles) {
      const away = distance(viewport.view.toScreen(handle.at), pixel);
      if (away <= reach) [nearest, reach] = [handle, away];
    }
    const point = viewport.view.toScene(pixel);
    const covers = ({ area }: Handle): boolean =>
      !!area && point.every((x, axis) => x >= area[0][axis] && x <= area[1][axis]);
    return nearest ?? picture.handles.find(covers);
  }

  /** Returns the handle that was grabbed, if any. */
  press(event: PointerEvent, pixel: Vec): Handle | undefined {
    this.#pixels.set(event.pointerId, pixel);
    if (this.#pixels.size > 1) {
      this.#drag?.cancel?.();
      this.#drag = undefined;
      return undefined;
    }
    const { viewport, paints } = this.context();
    const pans = event.button !== 0 || event.shiftKey;
    const handle = pans ? undefined : this.handleAt(pixel, event.pointerType);
    const [gesture, start] = [Symbol(), viewport.view.toScene(pixel)];
    if (handle) {
      this.#drag = { move: this.#dragHandle(handle, pixel, gesture) };
    } else if (paints && !pans) {
      attempt(() => {
        const stroke = beginStroke(start, gesture);
        this.#drag = { move: (at) => stroke(viewport.view.toScene(at)), cancel: () => cancelGesture(gesture) };
      });
    } else {
      this.#drag = { move: (at) => viewport.place(start, at) };
    }
    return handle;
  }

  #dragHandle({ name, at }: Handle, grabbed: Vec, gesture: symbol): (pixel: Vec) => void {
    const grabOffset = minus(this.context().viewport.view.toScreen(at), grabbed);
    let moved = false;
    return (pixel) => {
      // A click must not round a typed coordinate.
      moved ||= distance(pixel, grabbed) >= 2;
      if (!moved) return;
      const { picture, viewport } = this.context();
      const { view } = viewport;
      const { snap } = scene.value;
      const handle = picture.handles.find((other) => other.name === name);
      const [free, stops] = [view.toScene(plus(pixel, grabOffset)), handle?.stops];
      const point =
        stops && snap !== "off"
          ? free.map((x, axis) => nearestOf(stops(axis, x), x))
          : snapped(free, snap, latticeOf(picture.world), 1 / view.camera.scale);
      handle?.move(point, gesture);
    };
  }

  move(event: PointerEvent, pixel: Vec): void {
    const before = this.#pixels.get(event.pointerId);
    if (!before) return;
    const other = [...this.#pixels].find(([id]) => id !== event.pointerId)?.[1];
    this.#pixels.set(event.pointerId, pixel);
    if (other) {
      const { viewport } = this.context();
      const factor = Math.max(distance(pixel, other), 1) / Math.max(distance(before, other), 1);
      viewport.place(viewport.view.toScene(lerp(before, other, 0.5)), lerp(pixel, other, 0.5), factor);
    } else {
      attempt(() => this.#drag?.move(pixel));
    }
  }

  release(event: PointerEvent): void {
    if (this.#pixels.delete(event.pointerId)) this.#drag = undefined;
  }
}
