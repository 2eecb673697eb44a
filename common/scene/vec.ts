/** Points and offsets in 2D or 3D. These sums place marks and fill in fields; the core makes the decisions. */

export type Vec = readonly number[];

export const plus = (a: Vec, b: Vec): Vec => a.map((x, axis) => x + b[axis]);
export const minus = (a: Vec, b: Vec): Vec => a.map((x, axis) => x - b[axis]);
export const same = (a: Vec, b: Vec): boolean => a.every((x, axis) => x === b[axis]);
export const lerp = (a: Vec, b: Vec, t: number): Vec => a.map((x, axis) => x + t * (b[axis] - x));
export const dot = (a: Vec, b: Vec): number => a.reduce((sum, x, axis) => sum + x * b[axis], 0);
export const cross = (a: Vec, b: Vec): number => a[0] * b[1] - a[1] * b[0];
export const along = (point: Vec, direction: Vec, by: number): Vec => point.map((x, axis) => x + direction[axis] * by);
export const clamp = (x: number, least: number, most: number): number => Math.min(Math.max(x, least), most);
export const distance = (a: Vec, b: Vec): number => Math.hypot(...minus(a, b));

/** The lowest and the highest corner of the box around `points`. */
export function boundsOf(points: readonly Vec[]): [Vec, Vec] {
  const pick = (choose: (a: number, b: number) => number): Vec =>
    points.reduce((best, point) => best.map((x, axis) => choose(x, point[axis])));
  return [pick(Math.min), pick(Math.max)];
}

/** The side of a box that looks along `normal`, as a flat box. */
export function sideOfBox([low, high]: readonly Vec[], normal: Vec): [Vec, Vec] {
  const onSide = (corner: Vec): Vec => corner.map((x, axis) => [low[axis], x, high[axis]][Math.sign(normal[axis]) + 1]);
  return [onSide(low), onSide(high)];
}

/** The box around a point that reaches `margin` from it on each axis. */
export const around = (point: Vec, margin: Vec): [Vec, Vec] => [minus(point, margin), plus(point, margin)];

/** Drops the noise of a product, so that 1.4 tiles of 30 px are 42 px. */
export const tidy = (x: number): number => Number(x.toPrecision(15));

/** 0.3 − 0.1 − 0.1 − 0.1 should come to 0. */
export function withoutNoise(x: number, unit: number): number {
  const decimals = 14 - Math.floor(Math.log10(Math.max(Math.abs(x), unit)));
  return Number(x.toFixed(Math.min(Math.max(decimals, 0), 100))) + 0;
}
