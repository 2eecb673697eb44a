/** A ball or a capsule over the voxels. The view has no perspective, so its outline is a circle or a stadium. */

import { axisOfSpine, type RoundShape, spineOf } from "../../../common/scene/shape.js";
import { along, boundsOf, clamp, plus, same, type Vec } from "../../../common/scene/vec.js";
import type { Style } from "../../stage/figure.js";
import { roundedHull } from "../../stage/outlines.js";
import { unitVector } from "../../stage/projection.js";
import type { Sketch } from "./sketch.js";

const TURNS = Array.from({ length: 25 }, (_, at) => (at / 24) * Math.PI);

export function drawRound(sketch: Sketch, shape: RoundShape, position: Vec, style: Style): void {
  const { view, flat } = sketch;
  const { a, b, radius } = spineOf(shape);
  const centres = [a, b].map((offset) => plus(position, offset));
  const ends = centres.map((centre) => view.toScreen(centre));
  const outline = roundedHull(flat, ends, radius * view.camera.scale);
  if (style.fill) flat.polygon(outline, { fill: style.fill, alpha: 0.25 });
  flat.polygon(outline, { ...style, fill: undefined });
  if (!style.fill) return;
  // A ring round each centre shows that it has depth.
  const [u, v] = [1, 2].map((by) => unitVector((axisOfSpine(shape) + by) % 3));
  for (const centre of same(a, b) ? centres.slice(1) : centres) {
    const onRing = (turn: number): Vec =>
      along(along(centre, u, radius * Math.cos(2 * turn)), v, radius * Math.sin(2 * turn));
    const ring = TURNS.map((turn) => view.toScreen(onRing(turn)));
    flat.polygon(ring, { stroke: style.stroke, width: 1, alpha: 0.45 });
  }
}

/** The point of the body's surface that a contact's normal points away from. Along a capsule, it is the nearest to `near`. */
export function touchingPoint(shape: RoundShape, position: Vec, normal: Vec, near: Vec): Vec {
  const { a, b, radius } = spineOf(shape);
  const [low, high] = boundsOf([plus(position, a), plus(position, b)]);
  return normal.map((n, axis) => {
    const onSpine = n === 0 ? clamp(near[axis], low[axis], high[axis]) : (n > 0 ? low : high)[axis];
    return onSpine - n * radius;
  });
}
