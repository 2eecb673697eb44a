/** A 2D body's shape, and the edits that the tab offers. */

import {
  ballShape,
  boxAroundShape,
  boxShape,
  capsuleAround,
  pointsShape,
  type Shape,
} from "../../../common/scene/shape.js";
import { perFigure, type Store } from "../../model/store.js";
import { distance, lerp, minus, plus, tidy, type Vec } from "../../../common/scene/vec.js";
import { rectangle } from "../../stage/figure.js";

/** With more points than this, a body is drawn but has no handles or fields for them. */
export const MOST_EDITED_POINTS = 64;

export function setShape({ scene, change }: Store, shape: Shape, gesture?: unknown): void {
  change({ body: { ...scene.value.body, shape } }, { gesture });
}

/** For each shape, those of other kinds that it was switched from, so that switching back loses nothing. */
const switchesOf = perFigure(() => new WeakMap<Shape, Partial<Record<Shape["kind"], Shape>>>());

/** Points are the corners of the box around a shape. A ball or a capsule is the largest that fits in that box. */
function asKind(kind: Shape["kind"], shape: Shape, tile_size: Vec): Shape {
  const [min, max] = boxAroundShape(shape, tile_size);
  const [middle, halves] = [lerp(min, max, 0.5).map(tidy), minus(max, min).map((side) => tidy(side / 2))];
  const radius = Math.min(...halves);
  const along = halves[0] > halves[1] ? 0 : 1;
  const shapes = {
    box: boxShape(min, max),
    points: pointsShape(rectangle(min, max)),
    ball: ballShape(middle, radius),
    // In a square, the largest capsule would be a ball.
    capsule: capsuleAround(middle, along, halves[along], halves[0] === halves[1] ? tidy(radius * 0.75) : radius),
  };
  return shapes[kind];
}

export function switchShape(store: Store, kind: Shape["kind"]): void {
  const [{ body, tiles }, switches] = [store.scene.value, switchesOf(store)];
  const known = { ...switches.get(body.shape), [body.shape.kind]: body.shape };
  const other = known[kind] ?? asKind(kind, known.box ?? body.shape, tiles.tile_size);
  switches.set(other, known);
  setShape(store, other);
}

/** Adds a point in the middle of the longest gap between neighbours, which is where tiles slip through. */
export function addPoint(store: Store, points: readonly Vec[]): void {
  const next = (index: number): Vec => points[(index + 1) % points.length];
  const gaps = points.map((point, index) => distance(next(index), point));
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
