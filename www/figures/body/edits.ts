/** A 2D body's shape, and the edits that the tab offers. */

import { tidy } from "../../model/edits.js";
import { lerp, minus, plus, type Shape, type Vec } from "../../model/scene.js";
import { change, scene } from "../../model/store.js";
import { boundsOf } from "../../stage/view.js";

/** With more points than this, a body is drawn but has no handles or fields for them. */
export const MOST_EDITED_POINTS = 64;

/** The offsets that bound a shape: a box's two corners, or all the points. */
export const partsOf = (shape: Shape): readonly Vec[] =>
  "box" in shape ? [shape.box.min, shape.box.max] : shape.points;

/** The lowest and highest corner of a shape at a position. */
export function extentAt(shape: Shape, position: Vec): [Vec, Vec] {
  const [low, high] = boundsOf(partsOf(shape));
  return [plus(position, low), plus(position, high)];
}

export const cornersOf = ([low, high]: readonly Vec[]): Vec[] => [low, [high[0], low[1]], high, [low[0], high[1]]];

export function setShape(shape: Shape, gesture?: unknown): void {
  change({ body: { ...scene.value.body, shape } }, { gesture });
}

/** What each shape was switched from, so that switching back loses nothing. */
const switchedFrom = new WeakMap<Shape, Shape>();

function boxAroundPoints(points: readonly Vec[]): Shape {
  const [low, high] = boundsOf(points);
  const padding = scene.value.tiles.tile_size.map((tile, axis) => (low[axis] === high[axis] ? tile / 4 : 0));
  return { box: { min: minus(low, padding), max: plus(high, padding) } };
}

/** A box becomes its corners, and points the box around them. */
export function switchShape(): void {
  const { shape } = scene.value.body;
  const other =
    switchedFrom.get(shape) ?? ("box" in shape ? { points: cornersOf(partsOf(shape)) } : boxAroundPoints(shape.points));
  switchedFrom.set(other, shape);
  setShape(other);
}

/** Adds a point in the middle of the longest gap between neighbours, which is where tiles slip through. */
export function addPoint(points: readonly Vec[]): void {
  const next = (index: number): Vec => points[(index + 1) % points.length];
  const gaps = points.map((point, index) => Math.hypot(...minus(next(index), point)));
  // Of equal gaps the later is taken: for a box's corners, the underside on a screen.
  const index = gaps.lastIndexOf(Math.max(...gaps));
  const beside = plus(points[index], [scene.value.tiles.tile_size[0] / 2, 0]);
  const added = gaps[index] > 0 ? lerp(points[index], next(index), 0.5) : beside;
  setShape({ points: points.toSpliced(index + 1, 0, added.map(tidy)) });
}

export function removePoint(points: readonly Vec[], index: number): void {
  if (points.length === 1) throw new RangeError("A body needs at least one point.");
  setShape({ points: points.toSpliced(index, 1) });
}
