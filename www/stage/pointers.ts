/** Mouse, pen and touch on a stage, in 2D or 3D. It tells taps, drags, pinches and scrolling apart. */

import { distance, lerp, minus, type Vec } from "../../common/scene/vec.js";
import type { AnyCamera } from "./camera.js";

/** What one press does. The stage chooses it when the press begins. */
export interface Drag {
  /** Called once the pointer has strayed too far for a tap. `previous` is then where it was pressed. */
  move?: (pixel: Vec, previous: Vec) => void;
  tap?: () => void;
  /** Called when a press that has moved is let go. */
  drop?: () => void;
  /** Takes back what was done, because the press became a pinch or the browser took it. */
  cancel?: () => void;
  /** Called however the press ends. */
  end?: () => void;
  /** How many pixels the pointer may stray in a tap. */
  slop?: number;
  /** Whether a finger that sets off up or down scrolls the page instead, where the page can be scrolled. */
  yieldsToScroll?: boolean;
}

const TAP_SLOP = { touch: 8, other: 3 };
/** Enough that a click on a handle does not round a typed coordinate. */
export const HANDLE_SLOP = 2;

export class PointerTracker {
  readonly #pixels = new Map<number, Vec>();
  #press: { drag: Drag; start: Vec; slop: number; mayScroll: boolean; hasMoved: boolean } | undefined;

  constructor(readonly camera: AnyCamera) {}

  /** Whether the fingers that are down are the stage's, so that the page must not scroll. */
  get holdsTouch(): boolean {
    return this.#pixels.size > 1 || (!!this.#press && (!this.#press.mayScroll || this.#press.hasMoved));
  }

  /** `begin` is asked only for a first pointer. A second one makes a pinch. */
  press(event: PointerEvent, pixel: Vec, pageScrolls: boolean, begin: () => Drag): void {
    this.#pixels.set(event.pointerId, pixel);
    if (this.#pixels.size > 1) return this.#finish("cancel");
    const [drag, isTouch] = [begin(), event.pointerType === "touch"];
    const slop = drag.slop ?? TAP_SLOP[isTouch ? "touch" : "other"];
    const mayScroll = isTouch && pageScrolls && !!drag.yieldsToScroll;
    this.#press = { drag, start: pixel, slop, mayScroll, hasMoved: false };
  }

  move({ pointerId }: PointerEvent, pixel: Vec): void {
    const before = this.#pixels.get(pointerId);
    if (!before) return;
    this.#pixels.set(pointerId, pixel);
    const other = [...this.#pixels].find(([id]) => id !== pointerId)?.[1];
    if (other) {
      const factor = Math.max(distance(pixel, other), 1) / Math.max(distance(before, other), 1);
      return this.camera.slide(lerp(before, other, 0.5), lerp(pixel, other, 0.5), factor);
    }
    const press = this.#press;
    if (!press) return;
    if (press.hasMoved) return press.drag.move?.(pixel, before);
    const [across, down] = minus(pixel, press.start).map(Math.abs);
    if (Math.hypot(across, down) < press.slop) return;
    if (press.mayScroll && down >= across) return this.#finish("cancel");
    press.hasMoved = true;
    press.drag.move?.(pixel, press.start);
  }

  release({ pointerId, type }: PointerEvent): void {
    if (!this.#pixels.delete(pointerId)) return;
    this.#finish(type === "pointercancel" ? "cancel" : this.#press?.hasMoved ? "drop" : "tap");
  }

  #finish(how: "tap" | "drop" | "cancel"): void {
    const drag = this.#press?.drag;
    this.#press = undefined;
    drag?.end?.();
    drag?.[how]?.();
  }
}
