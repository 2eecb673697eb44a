/** What the chapter's figures of a single move share. */

import { extentAt, type Shape } from "../../../common/scene/shape.js";
import { plus, type Vec } from "../../../common/scene/vec.js";
import type { Store } from "../../model/store.js";
import type { World } from "../../model/world.js";
import { type Figure, rectangle, type Style } from "../../stage/figure.js";
import { type Handle, pathHandles } from "../../stage/handles.js";
import type { Colour } from "../../stage/theme.js";
import { useStore } from "../../ui/store-context.js";

export interface BoxScene {
  store: Store;
  world: World;
  shape: Shape;
  from: Vec;
  to: Vec;
  /** From and To, each of which can be dragged by its whole body. */
  handles: Handle[];
}

export function useBox(): BoxScene {
  const store = useStore();
  const { from, to, body } = store.scene.value;
  const handles = pathHandles(store).map((end) => ({ ...end, radius: 6, areas: [extentAt(body.shape, end.at)] }));
  return { store, world: store.world.value, shape: body.shape, from, to, handles };
}

/** Fills all that a box passes over on its way through `stops`. */
export function fillSwept(figure: Figure, shape: Shape, stops: readonly Vec[], colour: Colour): void {
  const corners = rectangle(...extentAt(shape, [0, 0]));
  // The stroke closes the hairlines between the parts.
  const style = { fill: colour, stroke: colour };
  stops.forEach((stop, index) => {
    figure.boxes([extentAt(shape, stop)], style);
    const next = stops[index + 1] ?? stop;
    corners.forEach((corner, side) => {
      const neighbour = corners[(side + 1) % 4];
      figure.polygon([plus(stop, corner), plus(stop, neighbour), plus(next, neighbour), plus(next, corner)], style);
    });
  });
}

/** The middle of a box's top side, where a label does not hide it. */
export const topOf = (shape: Shape, position: Vec): Vec => position.with(1, extentAt(shape, position)[0][1]);

export const INSIDE = "The box starts in a solid tile. Drag From out of it.";

export const WISH: Style = { stroke: "ink", width: 1.5, dash: [6, 5] };
