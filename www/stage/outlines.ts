/** The outlines of boxes, balls and capsules, as polygons. They are only for drawing. */

import { type SolidShape, spineOf } from "../../common/scene/shape.js";
import { minus, plus, same, type Vec } from "../../common/scene/vec.js";
import { type Figure, rectangle } from "./figure.js";

const MOST_SIDES_OF_A_CIRCLE = 720;

/** Any of these shapes is all that is within `radius` of the convex hull of some `corners`. */
export function coreOf(shape: SolidShape): { corners: Vec[]; radius: number } {
  if (shape.kind === "box") return { corners: rectangle(shape.box.min, shape.box.max), radius: 0 };
  const { a, b, radius } = spineOf(shape);
  return { corners: [a, b], radius };
}

/** The convex hull, turning from x towards y, by Andrew's monotone chain. */
function hullOf(points: readonly Vec[]): Vec[] {
  const sorted = points
    .toSorted((a, b) => a[0] - b[0] || a[1] - b[1])
    .filter((point, at, all) => at === 0 || !same(point, all[at - 1]));
  const turnsLeft = (a: Vec, b: Vec, c: Vec): boolean => (b[0] - a[0]) * (c[1] - a[1]) > (b[1] - a[1]) * (c[0] - a[0]);
  function halfAlong(ordered: readonly Vec[]): Vec[] {
    const half: Vec[] = [];
    for (const point of ordered) {
      while (half.length > 1 && !turnsLeft(half[half.length - 2], half[half.length - 1], point)) half.pop();
      half.push(point);
    }
    return half.slice(0, -1);
  }
  return sorted.length === 1 ? sorted : [...halfAlong(sorted), ...halfAlong(sorted.toReversed())];
}

/** The outline of all that is within `radius` of the convex hull of `points`, as smooth as the view needs. */
export function roundedHull({ view }: Figure, points: readonly Vec[], radius: number): Vec[] {
  const hull = hullOf(points);
  if (radius === 0) return hull;
  const sides = Math.min(8 + 6 * Math.sqrt(radius * view.camera.scale), MOST_SIDES_OF_A_CIRCLE);
  const outwardAngle = ([dx, dy]: Vec): number => Math.atan2(-dx, dy);
  return hull.flatMap((corner, at) => {
    const start = outwardAngle(minus(corner, hull[(at || hull.length) - 1]));
    const end = outwardAngle(minus(hull[(at + 1) % hull.length], corner));
    const turn = hull.length === 1 ? 2 * Math.PI : (end - start + 2 * Math.PI) % (2 * Math.PI);
    const count = Math.max(Math.ceil((sides * turn) / (2 * Math.PI)), 1);
    return Array.from({ length: count + 1 }, (_, step) => {
      const angle = start + (turn * step) / count;
      return plus(corner, [radius * Math.cos(angle), radius * Math.sin(angle)]);
    });
  });
}

/** The outline of a shape at one position, or of all that it passes between two. */
export function outlineAt(figure: Figure, shape: SolidShape, ...positions: Vec[]): Vec[] {
  const { corners, radius } = coreOf(shape);
  const placed = positions.flatMap((position) => corners.map((corner) => plus(position, corner)));
  return roundedHull(figure, placed, radius);
}
