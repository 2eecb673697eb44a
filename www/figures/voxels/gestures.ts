/** Mouse, pen and touch on the 3D stage: drag a grip, orbit, pan, pinch, or tap a voxel. */

import { signal } from "@preact/signals";
import { attempt } from "../../ui/notices.js";
import { lerp, minus, same, type Vec } from "../../model/scene.js";
import { cancelGesture, scene } from "../../model/store.js";
import { dragged, type Grip, gripAt, gripsOf } from "./grips.js";
import type { Orbit } from "../../stage/orbit.js";
import { changeVoxels, voxels } from "./state.js";

const RADIANS_PER_PIXEL = 0.008;
const TOUCH = { reach: 24, slop: 8 };
const MOUSE = { reach: 15, slop: 3 };

const distance = (a: Vec, b: Vec): number => Math.hypot(...minus(a, b));

interface Press {
  start: Vec;
  /** How far the pointer may stray in a tap. Zero once it has. */
  slop: number;
  move: (from: Vec, to: Vec) => void;
  tap?: () => void;
  cancel?: () => void;
}

export class Gestures {
  /** The grip being dragged. */
  readonly held = signal<Grip | undefined>(undefined);
  /** Where a mouse rests, with no button down. */
  readonly hover = signal<Vec | undefined>(undefined);
  readonly #pixels = new Map<number, Vec>();
  #press: Press | undefined;

  constructor(
    readonly orbit: Orbit,
    /** `opposite` is true for the right button, or with Alt. */
    readonly onTap: (pixel: Vec, opposite: boolean) => void,
  ) {}

  gripAt(pixel: Vec, reach = MOUSE.reach): Grip | undefined {
    return gripAt(gripsOf(voxels.value, this.orbit.view), pixel, reach);
  }

  press(event: PointerEvent, pixel: Vec, panning: boolean): void {
    this.#pixels.set(event.pointerId, pixel);
    if (this.#pixels.size > 1) {
      this.#press?.cancel?.();
      this.#press = this.held.value = undefined;
      return;
    }
    const { reach, slop } = event.pointerType === "touch" ? TOUCH : MOUSE;
    const plain = event.button === 0 && !event.shiftKey;
    const grip = (this.held.value = plain ? this.gripAt(pixel, reach) : undefined);
    if (grip) {
      this.#press = { start: pixel, slop: 2, ...this.#dragGrip(grip, pixel) };
      return;
    }
    const turn = (from: Vec, to: Vec): void =>
      this.orbit.turn((to[0] - from[0]) * RADIANS_PER_PIXEL, (to[1] - from[1]) * RADIANS_PER_PIXEL);
    const move = plain && !panning ? turn : (from: Vec, to: Vec): void => this.orbit.slide(from, to);
    const edits = (plain && !panning) || event.button === 2;
    const tap = (): void => this.onTap(pixel, event.button === 2 || event.altKey);
    this.#press = { start: pixel, slop, move, tap: edits ? tap : undefined };
  }

  #dragGrip({ end, axes }: Grip, grabbed: Vec): Pick<Press, "move" | "cancel"> {
    const [start, gesture] = [voxels.value[end], Symbol()];
    const move = (_: Vec, pixel: Vec): void => {
      const { tile_size } = voxels.value.tiles;
      const point = dragged(start, axes, minus(pixel, grabbed), this.orbit.view, scene.value.snap, tile_size);
      if (!same(point, voxels.value[end])) changeVoxels({ [end]: point }, { gesture });
    };
    return { move, cancel: () => cancelGesture(gesture) };
  }

  move(event: PointerEvent, pixel: Vec): void {
    const before = this.#pixels.get(event.pointerId);
    this.hover.value = before || event.pointerType === "touch" ? undefined : pixel;
    if (!before) return;
    this.#pixels.set(event.pointerId, pixel);
    const other = [...this.#pixels].find(([id]) => id !== event.pointerId)?.[1];
    const press = this.#press;
    if (other) {
      const factor = Math.max(distance(pixel, other), 1) / Math.max(distance(before, other), 1);
      this.orbit.slide(lerp(before, other, 0.5), lerp(pixel, other, 0.5), factor);
    } else if (press && distance(pixel, press.start) >= press.slop) {
      attempt(() => press.move(press.slop > 0 ? press.start : before, pixel));
      press.slop = 0;
    }
  }

  release(event: PointerEvent): void {
    if (!this.#pixels.delete(event.pointerId)) return;
    if (event.type === "pointerup" && this.#press?.slop) this.#press.tap?.();
    this.#press = this.held.value = undefined;
  }
}
