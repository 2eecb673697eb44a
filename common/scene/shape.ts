/** The shape of a body, as offsets from its position. The core takes these objects as they are. */

import { boundsOf, minus, plus, tidy, type Vec } from "./vec.js";

export type RoundShape =
  | { readonly kind: "ball"; readonly ball: { readonly center: Vec; readonly radius: number } }
  | { readonly kind: "capsule"; readonly capsule: { readonly a: Vec; readonly b: Vec; readonly radius: number } };

/** A shape with an inside. */
export type SolidShape = { readonly kind: "box"; readonly box: { readonly min: Vec; readonly max: Vec } } | RoundShape;

export type Shape = SolidShape | { readonly kind: "points"; readonly points: readonly Vec[] };

export const boxShape = (min: Vec, max: Vec): SolidShape => ({ kind: "box", box: { min, max } });
/** A box whose position is its middle. */
export function centredBox(...size: number[]): SolidShape {
  const max = size.map((side) => side / 2);
  return boxShape(minus(max, size), max);
}
export const pointsShape = (points: readonly Vec[]): Shape => ({ kind: "points", points });
export const ballShape = (center: Vec, radius: number): RoundShape => ({ kind: "ball", ball: { center, radius } });
export const capsuleShape = (a: Vec, b: Vec, radius: number): RoundShape => ({
  kind: "capsule",
  capsule: { a, b, radius },
});

/** A capsule whose tips are `reach` from its middle along an axis, or as near to that as its radius allows. */
export function capsuleAround(middle: Vec, axis: number, reach: number, radius: number): RoundShape {
  const half = Math.max(reach - radius, 0);
  const [a, b] = [-half, half].map((by) => middle.with(axis, tidy(middle[axis] + by) + 0));
  return capsuleShape(a, b, radius);
}

export const isRound = (shape: Shape): shape is RoundShape => shape.kind === "ball" || shape.kind === "capsule";

/** A round shape is all that is within `radius` of the segment from `a` to `b`. A ball's has no length. */
export const spineOf = (shape: RoundShape): { a: Vec; b: Vec; radius: number } =>
  shape.kind === "ball" ? { a: shape.ball.center, b: shape.ball.center, radius: shape.ball.radius } : shape.capsule;

/** The axis that a capsule lies along. One of no length counts as upright. */
export function axisOfSpine(shape: RoundShape): number {
  const { a, b } = spineOf(shape);
  const axis = a.findIndex((x, each) => x !== b[each]);
  return axis < 0 ? 1 : axis;
}

/** The corners of the box that reaches `margin` beyond a round shape's spine. */
function aroundSpine(shape: RoundShape, margin: number): [Vec, Vec] {
  const { a, b } = spineOf(shape);
  const [low, high] = boundsOf([a, b]);
  return [low.map((x) => x - margin), high.map((x) => x + margin)];
}

/** A box that fits within a round shape, for code that knows only boxes and must not overstate the body. */
export function boxWithin(shape: RoundShape): SolidShape {
  const { a, radius } = spineOf(shape);
  return boxShape(...aroundSpine(shape, radius / Math.sqrt(a.length)));
}

/** The offsets that bound a shape: all the points, or the two corners of the box around it. */
export function partsOf(shape: Shape): readonly Vec[] {
  if (isRound(shape)) return aroundSpine(shape, spineOf(shape).radius);
  return shape.kind === "box" ? [shape.box.min, shape.box.max] : shape.points;
}

/** The same shape, `ratio` times as large on each axis. A radius goes by the least of them. */
export function scaledShape<Kind extends Shape>(shape: Kind, ratio: Vec): Kind;
export function scaledShape(shape: Shape, ratio: Vec): Shape {
  const scaled = (offset: Vec): Vec => offset.map((x, axis) => tidy(x * ratio[axis]));
  if (shape.kind === "box") return boxShape(scaled(shape.box.min), scaled(shape.box.max));
  if (shape.kind === "points") return pointsShape(shape.points.map(scaled));
  const { a, b, radius } = spineOf(shape);
  const newRadius = tidy(radius * Math.min(...ratio));
  return shape.kind === "ball" ? ballShape(scaled(a), newRadius) : capsuleShape(scaled(a), scaled(b), newRadius);
}

/** A shape without its tag, as scene files and the package's users write it. */
export type PlainShape =
  | { box: { min: Vec; max: Vec } }
  | { points: readonly Vec[] }
  | { ball: { center: Vec; radius: number } }
  | { capsule: { a: Vec; b: Vec; radius: number } };

export function untagged(shape: Shape): PlainShape {
  return Object.fromEntries(Object.entries(shape).filter(([key]) => key === shape.kind)) as PlainShape;
}

export function tagged(plain: Exclude<PlainShape, { points: unknown }>): SolidShape;
export function tagged(plain: PlainShape): Shape;
export function tagged(plain: PlainShape): Shape {
  if ("points" in plain) return pointsShape(plain.points);
  if ("ball" in plain) return ballShape(plain.ball.center, plain.ball.radius);
  if ("capsule" in plain) return capsuleShape(plain.capsule.a, plain.capsule.b, plain.capsule.radius);
  return boxShape(plain.box.min, plain.box.max);
}

/** The lowest and the highest offset. */
export const extentOf = (shape: Shape): [Vec, Vec] => boundsOf(partsOf(shape));

/** The lowest and the highest corner of a shape at a position. */
export function extentAt(shape: Shape, position: Vec): [Vec, Vec] {
  const [low, high] = extentOf(shape);
  return [plus(position, low), plus(position, high)];
}

/** The same as `extentOf`, but half a tile thick on any axis on which the shape is flat. */
export function boxAroundShape(shape: Shape, tile_size: Vec): [Vec, Vec] {
  const [low, high] = extentOf(shape);
  const padding = tile_size.map((tile, axis) => (low[axis] === high[axis] ? tile / 4 : 0));
  return [minus(low, padding), plus(high, padding)];
}
