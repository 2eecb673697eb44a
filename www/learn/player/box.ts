/** What the chapter's figures of a single move share. */

import { extentAt, type Shape, type SolidShape } from "../../../common/scene/shape.js";
import type { Vec } from "../../../common/scene/vec.js";
import type { Store } from "../../model/store.js";
import type { World } from "../../model/world.js";
import type { Figure, Style } from "../../stage/figure.js";
import { type Handle, pathHandles } from "../../stage/handles.js";
import { outlineAt } from "../../stage/outlines.js";
import type { Colour } from "../../stage/theme.js";
import { useStore } from "../../ui/store-context.js";

export interface BoxScene {
  store: Store;
  world: World;
  shape: SolidShape;
  from: Vec;
  to: Vec;
  /** From and To, each of which can be dragged by its whole body. */
  handles: Handle[];
}

export function useBox(): BoxScene {
  const store = useStore();
  const { from, to, body } = store.scene.value;
  // The chapter has no body of points.
  const shape = body.shape as SolidShape;
  const handles = pathHandles(store).map((end) => ({ ...end, radius: 6, areas: [extentAt(shape, end.at)] }));
  return { store, world: store.world.value, shape, from, to, handles };
}

/** Fills all that a box passes over on its way through `stops`. */
export function fillSwept(figure: Figure, shape: SolidShape, stops: readonly Vec[], colour: Colour): void {
  // The stroke closes the hairlines between the parts.
  const style = { fill: colour, stroke: colour };

  stops.forEach((stop, index) => figure.polygon(outlineAt(figure, shape, stop, stops[index + 1] ?? stop), style));
}

/** The middle of a box's top side, where a label does not hide it. */
export const topOf = (shape: Shape, position: Vec): Vec => position.with(1, extentAt(shape, position)[0][1]);

export const INSIDE = "The box starts in a solid tile. Drag From out of it.";

export const WISH: Style = { stroke: "ink", width: 1.5, dash: [6, 5] };
