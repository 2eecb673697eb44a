/** Points of a picture that the user can move. */

import { tidy } from "../model/edits.js";
import { minus, same, type Snap, type Vec } from "../model/scene.js";
import { change, scene } from "../model/store.js";
import type { Lattice } from "./backdrop.js";
import type { Figure, Marker } from "./figure.js";
import type { Colour } from "./theme.js";

export interface Handle {
  /** The accessible name, unique in its picture, such as "From handle". */
  name: string;
  at: Vec;
  /** Applies a new position, passing `gesture` on to `change`. It may throw to refuse it. */
  move: (to: Vec, gesture: unknown) => void;
  /** Called for the Delete key and a double click. */
  remove?: () => void;
  /** The lowest and highest corner of a shape by which it can be dragged too. */
  area?: readonly [Vec, Vec];
  /** With snap on, its own positions on one axis, on both sides of `near`. By default it snaps to the grid. */
  stops?: (axis: number, near: number) => number[];
  /** It is left out while the view has fewer pixels than this for one unit of the scene. */
  leastScale?: number;
  /** Text beside it in the picture, on the side of `lean` if there is room. */
  caption?: string;
  lean?: Vec;
  colour?: Colour;
  shape?: Marker;
  radius?: number;
  hollow?: boolean;
}

/** The handles of the scene's From and To. */
export function pathHandles(): Handle[] {
  const { from, to } = scene.value;
  return [
    {
      name: "From handle",
      caption: "From",
      at: from,
      lean: minus(from, to),
      move: (point, gesture) => change({ from: point }, { gesture }),
    },
    {
      name: "To handle",
      caption: "To",
      at: to,
      lean: minus(to, from),
      hollow: true,
      move: (point, gesture) => change({ to: point }, { gesture }),
    },
  ];
}

export function drawHandles(figure: Figure, handles: readonly Handle[]): void {
  handles.forEach(({ at, caption, lean, colour = "ink", shape = "circle", radius = 8, hollow }, index) => {
    // On top of another handle it becomes a ring, so that both stay in sight.
    if (handles.slice(0, index).some((other) => same(other.at, at))) {
      figure.marker(at, shape, radius + 5, { stroke: colour, width: 2.5 });
    } else {
      figure.marker(at, shape, radius + 2.5, { fill: "paper" });
      figure.marker(at, shape, radius - 1, { fill: hollow ? "paper" : colour, stroke: colour, width: 3 });
    }
    if (caption) figure.label(at, caption, { colour, lean, rank: 1 });
  });
}

export const PER_TILE = { corners: 1, halves: 2 };

export const nearestOf = (stops: readonly number[], x: number): number =>
  stops.reduce((best, stop) => (Math.abs(stop - x) < Math.abs(best - x) ? stop : best));

/** The first of a handle's own stops in the direction of an arrow key. */
export function nextStop(at: Vec, axis: number, sign: number, stops: NonNullable<Handle["stops"]>): Vec {
  const ahead = stops(axis, at[axis]).filter((stop) => Math.sign(tidy(stop) - tidy(at[axis])) === sign);
  return ahead.length > 0 ? at.with(axis, nearestOf(ahead, at[axis])) : at;
}

/** The nearest snap position. Without snap, the shortest decimal within `precision`. */
export function snapped(point: Vec, snap: Snap, { unit, origin }: Lattice, precision: number): Vec {
  if (snap === "off") {
    const step = 10 ** Math.floor(Math.log10(precision));
    return point.map((x) => tidy(Math.round(x / step) * step));
  }
  // The very product that the core takes for a grid line, so a snapped point is exactly on it.
  const parts = PER_TILE[snap];
  return point.map(
    (x, axis) => (Math.round(((x - origin[axis]) / unit[axis]) * parts) / parts) * unit[axis] + origin[axis],
  );
}

/** One arrow key's move along `axis`: a snap step, or else `fraction` of a tile. */
export function nudged(point: Vec, axis: number, sign: number, snap: Snap, lattice: Lattice, fraction: number): Vec {
  const moved = point[axis] + sign * lattice.unit[axis] * (snap === "off" ? fraction : 1 / PER_TILE[snap]);
  return point.with(
    axis,
    snap === "off" ? withoutNoise(moved, lattice.unit[axis]) : snapped(point.with(axis, moved), snap, lattice, 0)[axis],
  );
}

/** 0.3 − 0.1 − 0.1 − 0.1 should come to 0. */
export function withoutNoise(x: number, unit: number): number {
  const decimals = 14 - Math.floor(Math.log10(Math.max(Math.abs(x), unit)));
  return Number(x.toFixed(Math.min(Math.max(decimals, 0), 100))) + 0;
}
