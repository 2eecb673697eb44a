/** A 2D body's shape, and the edits that the tab offers. */

import { boxShape, extentOf, pointsShape, type Shape } from "../../../common/scene/shape.js";
import { perFigure, type Store } from "../../model/store.js";
import { lerp, minus, plus, tidy, type Vec } from "../../../common/scene/vec.js";

/** With more points than this, a body is drawn but has no handles or fields for them. */
export const MOST_EDITED_POINTS = 64;

export const cornersOf = ([low, high]: readonly Vec[]): Vec[] => [low, [high[0], low[1]], high, [low[0], high[1]]];

export function setShape({ scene, change }: Store, shape: Shape, gesture?: unknown): void {
  change({ body: { ...scene.value.body, shape } }, { gesture });
}

/** What each shape was switched from, so that switching back loses nothing. */
const switchesOf = perFigure(() => new WeakMap<Shape, Shape>());

function otherKind(shape: Shape, tile_size: Vec): Shape {
  const [low, high] = extentOf(shape);
  if (shape.kind === "box") return pointsShape(cornersOf([low, high]));
  const padding = tile_size.map((tile, axis) => (low[axis] === high[axis] ? tile / 4 : 0));
  return boxShape(minus(low, padding), plus(high, padding));
}

/** A box becomes its corners, and points the box around them. */
export function switchShape(store: Store): void {
  const [{ body, tiles }, switchedFrom] = [store.scene.value, switchesOf(store)];
  const other = switchedFrom.get(body.shape) ?? otherKind(body.shape, tiles.tile_size);
  switchedFrom.set(other, body.shape);
  setShape(store, other);
}

/** Adds a point in the middle of the longest gap between neighbours, which is where tiles slip through. */
export function addPoint(store: Store, points: readonly Vec[]): void {
  const next = (index: number): Vec => points[(index + 1) % points.length];
  const gaps = points.map((point, index) => Math.hypot(...minus(next(index), point)));
  // Of equal gaps the later is taken: for a box's corners, the underside on a screen.
  const index = gaps.lastIndexOf(Math.max(...gaps));
  const beside = plus(points[index], [store.scene.value.tiles.tile_size[0] / 2, 0]);
  const added = gaps[index] > 0 ? lerp(points[index], next(index), 0.5) : beside;
  setShape(store, pointsShape(points.toSpliced(index + 1, 0, added.map(tidy))));
}

export function removePoint(store: Store, points: readonly Vec[], index: number): void {
  if (points.length === 1) throw new RangeError("A body needs at least one point.");
  setShape(store, pointsShape(points.toSpliced(index, 1)));
}
