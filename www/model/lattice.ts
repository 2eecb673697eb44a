/** Grid lines as places to put a point: snapping, and the steps of the arrow keys. */

import { flushWith } from "./flush.js";
import type { Snap } from "../../common/scene/scene.js";
import { extentOf, type Shape } from "../../common/scene/shape.js";
import { tidy, type Vec, withoutNoise } from "../../common/scene/vec.js";
import type { World } from "./world.js";

/** Where grid lines lie: at `origin` plus whole multiples of `unit`. */
export interface Lattice {
  unit: Vec;
  origin: Vec;
}

const GRAPH_PAPER: Lattice = { unit: [1, 1], origin: [0, 0] };

/** A world's grid lines, or plain graph paper without one. */
export const latticeOf = (world?: World): Lattice =>
  world ? { unit: world.tiles.tile_size, origin: world.offset } : GRAPH_PAPER;

export const PER_TILE = { corners: 1, halves: 2 };

/** The positions that a point snaps to on one axis, on both sides of `near`. */
export type Stops = (axis: number, near: number) => number[];

/** The grid's own stops. Each is the number that the core finds to be on its line, where there is one. */
export function gridStops(lattice: Lattice, snap: Exclude<Snap, "off">): Stops {
  const parts = PER_TILE[snap];
  return (axis, near) => {
    const nearest = Math.round(((near - lattice.origin[axis]) / lattice.unit[axis]) * parts);
    return [-1, 0, 1].map((by) => flushWith(lattice, axis, (nearest + by) / parts, 0, 0) + 0);
  };
}

/** The nearest snap line's index, which is a half for half tiles, and the step to the next. */
export function snapLine({ unit, origin }: Lattice, snap: Snap, axis: number, coordinate: number): [number, number] {
  const parts = snap === "off" ? 1 : PER_TILE[snap];
  return [Math.round(((coordinate - origin[axis]) / unit[axis]) * parts) / parts, 1 / parts];
}

/** A body snaps by its sides, so that it lies flush with tiles. */
export function sideStops(lattice: Lattice, snap: Snap, shape: Shape): Stops {
  const sides = extentOf(shape);
  return (axis, near) =>
    sides.flatMap((corner, end) => {
      const [index, step] = snapLine(lattice, snap, axis, near + corner[axis]);
      return [-step, 0, step].map((by) => flushWith(lattice, axis, index + by, corner[axis], end ? 1 : -1));
    });
}

const nearestOf = (stops: readonly number[], x: number): number =>
  stops.reduce((best, stop) => (Math.abs(stop - x) < Math.abs(best - x) ? stop : best));

/** The nearest of the `stops`, which are the grid's by default. Without snap, the shortest decimal within `precision`. */
export function snapped(point: Vec, snap: Snap, lattice: Lattice, precision: number, stops?: Stops): Vec {
  if (snap !== "off") return point.map((x, axis) => nearestOf((stops ?? gridStops(lattice, snap))(axis, x), x));
  const step = 10 ** Math.floor(Math.log10(precision));
  return point.map((x) => tidy(Math.round(x / step) * step));
}

/** One arrow key's move along an axis: to the next stop that way, or without snap by `fraction` of a tile. */
export function nudged(
  point: Vec,
  [axis, sign]: readonly [number, number],
  snap: Snap,
  lattice: Lattice,
  fraction: number,
  stops?: Stops,
): Vec {
  const [x, unit] = [point[axis], lattice.unit[axis]];
  if (snap === "off") return point.with(axis, withoutNoise(x + sign * unit * fraction, unit));
  const near = (stops ?? gridStops(lattice, snap))(axis, x);
  const ahead = near.filter((stop) => Math.sign(tidy(stop) - tidy(x)) === sign);
  return ahead.length > 0 ? point.with(axis, nearestOf(ahead, x)) : point;
}
