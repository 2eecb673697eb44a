import type { JSX } from "preact";
import { attempt } from "../ui/notices.js";
import { scene } from "../model/store.js";
import { formatPoint } from "../model/numerals.js";
import type { Lattice } from "./backdrop.js";
import { type Handle, nextStop, nudged } from "./handles.js";
import type { View } from "./view.js";
import type { Viewport } from "./viewport.js";

/** The axis and sign of an arrow key, in the scene's terms. */
export function arrowOf(key: string, yUp: boolean): [number, number] | undefined {
  const down = yUp ? -1 : 1;
  const arrows: Record<string, [number, number] | undefined> = {
    ArrowLeft: [0, -1],
    ArrowRight: [0, 1],
    ArrowUp: [1, -down],
    ArrowDown: [1, down],
  };
  return arrows[key];
}

interface Props {
  handle: Handle;
  view: View;
  viewport: Viewport;
  lattice: Lattice;
}

/** The focusable element over a handle. The canvas draws the handle, and the stage drags it. */
export function HandleButton({ handle, view, viewport, lattice }: Props): JSX.Element {
  const [x, y] = view.toScreen(handle.at).map((at, axis) => Math.min(Math.max(at, -100), view.size[axis] + 100));

  function onKeyDown(event: KeyboardEvent): void {
    const arrow = arrowOf(event.key, view.yUp);
    if (arrow) {
      const fraction = event.shiftKey ? 1 : event.altKey ? 0.01 : 0.1;
      const { snap } = scene.value;
      const point =
        handle.stops && snap !== "off"
          ? nextStop(handle.at, ...arrow, handle.stops)
          : nudged(handle.at, ...arrow, snap, lattice, fraction);
      attempt(() => handle.move(point, handle.name));
      viewport.reveal(point, 16);
    } else if (handle.remove && (event.key === "Delete" || event.key === "Backspace")) {
      handle.remove();
    } else {
      return;
    }
    event.preventDefault();
  }

  return (
    <button
      type="button"
      class="handle"
      aria-label={handle.name}
      aria-description={`At ${formatPoint(handle.at)}. Arrow keys move it.`}
      data-space-plays
      style={{ transform: `translate(${x}px, ${y}px)` }}
      onKeyDown={onKeyDown}
      onFocus={() => view.shows([x, y]) || viewport.reveal(handle.at)}
    />
  );
}
