/** The shape of a body, as offsets from its position. The core takes these objects as they are. */

import { boundsOf, plus, type Vec } from "./vec.js";

export type Shape =
  | { readonly kind: "box"; readonly box: { readonly min: Vec; readonly max: Vec } }
  | { readonly kind: "points"; readonly points: readonly Vec[] };

export const boxShape = (min: Vec, max: Vec): Shape => ({ kind: "box", box: { min, max } });
export const pointsShape = (points: readonly Vec[]): Shape => ({ kind: "points", points });

/** The offsets that bound a shape: a box's two corners, or all the points. */
export function partsOf(shape: Shape): readonly Vec[] {
  switch (shape.kind) {
    case "box":
      return [shape.box.min, shape.box.max];
    case "points":
      return shape.points;
  }
}

/** The same kind of shape, with each of its offsets changed. */
export function mapShape(shape: Shape, change: (offset: Vec) => Vec): Shape {
  switch (shape.kind) {
    case "box":
      return boxShape(change(shape.box.min), change(shape.box.max));
    case "points":
      return pointsShape(shape.points.map(change));
  }
}

/** The shape without its tag, as scene files and the package's users write it. */
export function untagged(shape: Shape): { box: { min: Vec; max: Vec } } | { points: readonly Vec[] } {
  switch (shape.kind) {
    case "box":
      return { box: { min: shape.box.min, max: shape.box.max } };
    case "points":
      return { points: shape.points };
  }
}

/** The lowest and the highest offset. */
export const extentOf = (shape: Shape): [Vec, Vec] => boundsOf(partsOf(shape));

/** The lowest and the highest corner of a shape at a position. */
export function extentAt(shape: Shape, position: Vec): [Vec, Vec] {
  const [low, high] = extentOf(shape);
  return [plus(position, low), plus(position, high)];
}
