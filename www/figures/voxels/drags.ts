/** What a press does on the 3D stage: it drags a grip, turns or pans the view, or taps a voxel. */

import type { Signal } from "@preact/signals";
import { changeVoxels } from "../../model/edits.js";
import type { Store } from "../../model/store.js";
import { minus, same, type Vec } from "../../../common/scene/vec.js";
import { orbitOf } from "../../stage/orbit.js";
import { type Drag, HANDLE_SLOP } from "../../stage/pointers.js";
import { dragged, type Grip, gripAt, gripsOf } from "./grips.js";

const RADIANS_PER_PIXEL = 0.008;
/** In pixels. */
const GRAB_RADIUS = { touch: 24, other: 15 };

export interface VoxelDragContext {
  store: Store;
  /** The grip being dragged. */
  held: Signal<Grip | undefined>;
  /** Whether there are no grips. */
  isFixed: boolean;
  /** Whether the pan tool is on. */
  panning: boolean;
  /** `opposite` is true for the right button, or with Alt. */
  onTap: (pixel: Vec, opposite: boolean) => void;
}

export function gripUnder(store: Store, pixel: Vec, pointerType = "mouse"): Grip | undefined {
  const reach = GRAB_RADIUS[pointerType === "touch" ? "touch" : "other"];
  return gripAt(gripsOf(store.voxels.value, orbitOf(store).view), pixel, reach);
}

function dragGrip({ store, held }: VoxelDragContext, grip: Grip, grabbed: Vec): Drag {
  const { scene, voxels } = store;
  const { end, axes } = (held.value = grip);
  const [start, gesture] = [voxels.value[end], Symbol()];
  function move(pixel: Vec): void {
    const { tile_size } = voxels.value.tiles;
    const point = dragged(start, axes, minus(pixel, grabbed), orbitOf(store).view, scene.value.snap, tile_size);
    if (!same(point, voxels.value[end])) changeVoxels(store, { [end]: point }, { gesture });
  }
  return { slop: HANDLE_SLOP, move, cancel: () => store.cancelGesture(gesture), end: () => (held.value = undefined) };
}

export function beginVoxelDrag(context: VoxelDragContext, event: PointerEvent, pixel: Vec): Drag {
  const { store, panning, onTap } = context;
  const orbit = orbitOf(store);
  const isPlain = event.button === 0 && !event.shiftKey;
  const grip = isPlain && !context.isFixed && gripUnder(store, pixel, event.pointerType);
  if (grip) return dragGrip(context, grip, pixel);
  const tap = (): void => onTap(pixel, event.button === 2 || event.altKey);
  if (!isPlain || panning)
    return { move: (to, from) => orbit.slide(from, to), tap: event.button === 2 ? tap : undefined };
  const turn = (to: Vec, from: Vec): void =>
    orbit.turn((to[0] - from[0]) * RADIANS_PER_PIXEL, (to[1] - from[1]) * RADIANS_PER_PIXEL);
  return { move: turn, tap, yieldsToScroll: store.embedded };
}
