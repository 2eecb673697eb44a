/** Reading the events of a stage's surface, in 2D or 3D. Each function is for a handler on that surface. */

import type { Vec } from "../model/scene.js";

const surfaceOf = (event: Event): HTMLElement => event.currentTarget as HTMLElement;

export function pixelOf(event: MouseEvent): Vec {
  const { left, top } = surfaceOf(event).getBoundingClientRect();
  return [event.clientX - left, event.clientY - top];
}

export function takePointer(event: PointerEvent): void {
  // A number still being typed is committed first.
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  surfaceOf(event).setPointerCapture(event.pointerId);
}

export interface Zoomable {
  zoom(factor: number, pixel?: Vec): void;
  fit(): void;
}

export function zoomByWheel(view: Zoomable, event: WheelEvent): void {
  event.preventDefault();
  // A trackpad's pinch arrives as small turns of the wheel with Ctrl held.
  const pixels = event.deltaY * (event.deltaMode === 0 ? 1 : 30) * (event.ctrlKey ? 5 : 1);
  view.zoom(Math.exp(-Math.min(Math.max(pixels, -200), 200) / 500), pixelOf(event));
}
