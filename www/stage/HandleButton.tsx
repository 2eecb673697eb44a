import type { JSX } from "preact";
import { type Lattice, nudged } from "../model/lattice.js";
import { clamp, same, type Vec } from "../../common/scene/vec.js";
import { attempt } from "../ui/notices.js";
import { useStore } from "../ui/store-context.js";
import type { AnyCamera } from "./camera.js";
import type { Handle } from "./handles.js";
import type { Box } from "./labels.js";

type Arrows = Record<string, [number, number] | undefined>;

/** The axis and sign of an arrow key, in the scene's terms. */
export function arrowOf(key: string, yUp: boolean): [number, number] | undefined {
  const down = yUp ? -1 : 1;
  const arrows: Arrows = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [1, -down], ArrowDown: [1, down] };
  return arrows[key];
}

const PAGE_KEYS: Arrows = { PageUp: [2, 1], PageDown: [2, -1] };

/** How far a handle's mark reaches from its middle, in pixels. */
const MARK_RADIUS = 8;

interface Props {
  handle: Pick<Handle, "name" | "at" | "move" | "press" | "remove" | "stops" | "isMinor">;
  camera: AnyCamera;
  /** Where the handle is on the stage. */
  pixel: Vec;
  lattice: Lattice;
  yUp: boolean;
  /** The parts of the picture that lie under controls. */
  covered: readonly Box[];
}

/** Moves an element to a pixel of the stage, or to just outside it. */
export function placedAt(pixel: Vec, size: Vec): { transform: string } {
  const [x, y] = pixel.map((at, axis) => clamp(at, -100, size[axis] + 100));
  return { transform: `translate(${x}px, ${y}px)` };
}

/** The focusable element over a handle, in 2D or 3D. The canvas draws the handle, and the stage drags it. */
export function HandleButton({ handle, camera, pixel, lattice, yUp, covered }: Props): JSX.Element {
  const store = useStore();
  const [is3d, { size }] = [handle.at.length === 3, camera.view];

  function onKeyDown(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const arrow = arrowOf(event.key, yUp) ?? (is3d ? PAGE_KEYS[event.key] : undefined);
    const { move } = handle;
    if (arrow && move) {
      const fraction = event.shiftKey ? 1 : event.altKey ? 0.01 : 0.1;
      const point = nudged(handle.at, arrow, store.scene.value.snap, lattice, fraction, handle.stops);
      attempt(store, () => {
        if (!same(point, handle.at)) move(point, handle.name);
        camera.reveal(point, 16);
      });
    } else if (handle.remove && (event.key === "Delete" || event.key === "Backspace")) {
      const surface = event.currentTarget.parentElement;
      const place = [...(surface?.querySelectorAll(".handle") ?? [])].indexOf(event.currentTarget);
      attempt(store, handle.remove);
      // This element may go with its handle, and the focus must not go with it.
      requestAnimationFrame(() => {
        const left = [...(surface?.querySelectorAll<HTMLElement>(".handle") ?? [])];
        if (!surface?.matches(":focus-within")) left.at(Math.min(place, left.length - 1))?.focus();
      });
    } else {
      return;
    }
    event.preventDefault();
  }

  const isUnder = (box: Box): boolean =>
    pixel.every((at, axis) => at > box[axis] - MARK_RADIUS && at < box[axis + 2] + MARK_RADIUS);
  const keys = is3d ? "Left and Right change x, Up and Down y, Page Up and Page Down z." : "Arrow keys move it.";
  return (
    <button
      class={`handle${covered.some(isUnder) ? " raised" : ""}${handle.isMinor ? " minor" : ""}`}
      aria-label={handle.name}
      aria-description={handle.move && `At ${store.numerals.value.point(handle.at)}. ${keys}`}
      data-space-plays
      style={placedAt(pixel, size)}
      onKeyDown={onKeyDown}
      onClick={({ detail }) => detail === 0 && attempt(store, () => handle.press?.())}
      onFocus={() => pixel.every((at, axis) => at >= 0 && at <= size[axis]) || camera.reveal(handle.at)}
    />
  );
}
