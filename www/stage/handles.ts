/** Points of a picture that the user can move. */

import type { Stops } from "../model/lattice.js";
import type { Store } from "../model/store.js";
import { distance, minus, same, type Vec } from "../../common/scene/vec.js";
import type { Figure, Marker } from "./figure.js";
import type { Colour } from "./theme.js";
import type { View } from "./view.js";

export interface Handle {
  /** The accessible name, unique in its picture, such as "From handle". */
  name: string;
  at: Vec;
  /** Applies a new position, passing `gesture` on to `change`. It may throw to refuse it. */
  move?: (to: Vec, gesture: unknown) => void;
  /** Called for a click, a tap or Enter. */
  press?: () => void;
  /** Called for the Delete key and a double click. */
  remove?: () => void;
  /** Shapes by which it can be dragged too, each as its lowest and highest corner. */
  areas?: readonly (readonly [Vec, Vec])[];
  /** With snap on, its own positions. By default it snaps to the grid. */
  stops?: Stops;
  /** Of two handles in one place, a press takes the other. */
  isMinor?: boolean;
  /** It is left out while the view has fewer pixels than this for one unit of the scene. */
  leastScale?: number;
  /** Text beside it in the picture, on the side of `lean` if there is room. */
  caption?: string;
  lean?: Vec;
  colour?: Colour;
  shape?: Marker;
  radius?: number;
  hollow?: boolean;
  /** It has no mark of its own, because the thing that it moves is small and is drawn there. */
  isUnmarked?: boolean;
}

/** How From and To look, in 2D and 3D. */
export const pathMarks = (from: Vec, to: Vec): Handle[] => [
  { name: "From handle", caption: "From", at: from, lean: minus(from, to) },
  { name: "To handle", caption: "To", at: to, lean: minus(to, from), hollow: true },
];

/** The handles of the scene's From and To. */
export function pathHandles({ scene, change }: Store): Handle[] {
  return pathMarks(scene.value.from, scene.value.to).map((mark, end) => ({
    ...mark,
    move: (point, gesture) => change(end === 0 ? { from: point } : { to: point }, { gesture }),
  }));
}

export function drawHandles(figure: Figure, handles: readonly Handle[]): void {
  handles.forEach(({ at, caption, lean, colour = "ink", shape = "circle", radius = 8, hollow, isUnmarked }, index) => {
    if (isUnmarked) return;
    // On top of another handle it becomes a ring, so that both stay in sight.
    if (handles.slice(0, index).some((other) => same(other.at, at))) {
      figure.marker(at, shape, radius + 5, { stroke: colour, width: 2.5 });
    } else {
      figure.marker(at, shape, radius + 2.5, { fill: "paper" });
      figure.marker(at, shape, radius - 1, { fill: hollow ? "paper" : colour, stroke: colour, width: 3 });
    }
    if (caption) figure.label(at, caption, { colour, lean, rank: 1 });
  });
}

/** In pixels. */
const GRAB_RADIUS = { touch: 26, other: 18 };

/** The handle that a press at `pixel` takes: the nearest in reach, and of two in one place the one drawn on top. */
export function handleAt(handles: readonly Handle[], view: View, pixel: Vec, pointerType: string): Handle | undefined {
  const point = view.toScene(pixel);
  const covers = ([low, high]: readonly Vec[]): boolean => point.every((x, axis) => x >= low[axis] && x <= high[axis]);
  const owner = handles.find(({ areas }) => areas?.some(covers));
  const [low, high] = owner?.areas?.find(covers) ?? [];
  const radius = GRAB_RADIUS[pointerType === "touch" ? "touch" : "other"];
  // Within a small shape every spot is near a corner, and the user means the shape.
  const side = low && high ? Math.min(...minus(high, low)) * view.camera.scale : Infinity;
  const partRadius = pointerType === "touch" && side < 2 * radius ? -1 : Math.min(radius, side / 3);
  let [nearest, least] = [owner, Infinity];
  for (const handle of handles) {
    const away = distance(view.toScreen(handle.at), pixel) + (handle.isMinor ? radius / 3 : 0);
    if (away <= Math.min(least, handle.areas ? radius : partRadius)) [nearest, least] = [handle, away];
  }
  return nearest;
}
