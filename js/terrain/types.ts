import type { Face, GridOptions, MoveOptions, Point, PointLike, Sweeps } from "../types.js";

/** A solid polygon of either winding, or a chain of segments without thickness. */
export type Shape<P extends PointLike = Point> = ({ polygon: readonly P[] } | { line: readonly P[] }) & {
  /** The way that the stopping side looks: "-y" for a platform on a y-down screen. */
  one_way?: Face | undefined;
  /** A 32-bit mask. The default is 1. */
  layers?: number | undefined;
};

export interface TerrainOptions<P extends PointLike = Point> extends Omit<GridOptions<P>, "size" | "cells"> {
  /** Cells on each of the 2 axes. Without it there are no tiles. */
  size?: P | undefined;
  /** Whole numbers from 0 to 2^32 - 1, x fastest. 0 is empty. It is copied. */
  cells?: ArrayLike<number | boolean> | undefined;
  /** Each value's shapes, in tile units. A value without an entry is a full tile, and one with `[]` is empty. */
  tiles?: Readonly<Record<number, readonly Shape<P>[]>> | undefined;
  /** Shapes in world coordinates. */
  shapes?: readonly Shape<P>[] | undefined;
}

/** The shapes that a query sees. */
export interface TerrainFilter {
  /** A shape is seen if its `layers` share a bit with this. The default is 1, the layer of full tiles. */
  mask?: number | undefined;
  /** Whether to ignore one-way shapes. */
  drop?: boolean | undefined;
}

/** A tile, which has a `cell` and a `value`, or a free shape, which has its index in `shape`. */
export interface TerrainPart {
  cell: number[] | null;
  value: number | null;
  shape: number | null;
}

export interface TerrainEdge extends TerrainPart {
  edge: [number[], number[]];
}

/** A surface that stopped a point or a body. */
export interface TerrainContact extends TerrainEdge {
  /** A unit vector that opposes the motion. */
  normal: number[];
  /** `null` for a slanted normal. */
  face: Face | null;
}

/** How a sweep ended. `position` is always safe to start the next one from. */
export type TerrainSweep =
  | { kind: "clear"; position: number[] }
  | ({ kind: "hit"; position: number[]; t: number } & TerrainContact)
  | ({ kind: "inside"; position: number[] } & TerrainPart);

export type TerrainRayCast = TerrainSweep & { distance: number };

/** One edge that a path was tested against. */
export interface EdgeTest extends TerrainEdge {
  /** Where the two lines cross, along the path and along the edge. Both are `null` if the lines are parallel. */
  t: number | null;
  s: number | null;
  outcome: "hit" | "miss" | "parallel" | "touch" | "elsewhere" | "later" | "one_way" | "dropped";
}

/** A cell that the point passes. A terrain without tiles has one step, whose `cell` is `null`. */
export interface TerrainStep {
  cell: number[] | null;
  t: number;
  axis: number | null;
  t_max: number[];
  /** The edges of the shapes in the cell. Full tiles stop the DDA itself, and are not listed. */
  edges: EdgeTest[];
}

export interface TerrainTrace {
  result: TerrainSweep;
  steps: TerrainStep[];
  t_delta: number[];
  /** Whether the record stopped at 100,000 steps or edge tests. `result` is right all the same. */
  truncated: boolean;
}

/** The answers of a batch. `face` is 255 for a slanted normal, and `cell` and `value` are zeros without a tile. */
export interface TerrainSweeps extends Sweeps {
  /** Packed point after point; zeros without a hit. */
  normal: Float64Array;
  value: Uint32Array;
  /** A free shape's index, or -1. */
  shape: Int32Array;
}

export interface TerrainSweepsOptions extends TerrainFilter {
  /** An earlier result of the same size, whose arrays are reused. */
  into?: TerrainSweeps | undefined;
}

export interface TerrainMoveOptions extends Omit<MoveOptions, "up">, TerrainFilter {
  /** The way that floors look, by default "-y". With "none" there are no floors. */
  up?: Face | "none" | undefined;
  /** A surface that looks within this many degrees of `up` is a floor. The default is 50. */
  max_slope?: number | undefined;
  /** A body that began on a floor, is not asked to rise, and would end at most this far above one is put on it. */
  snap?: number | undefined;
}

export interface TerrainMove {
  /** Safe to start the next move from. */
  position: number[];
  /** The surfaces met, in order. A straight surface counts once, whatever its seams. */
  contacts: TerrainContact[];
  /** The velocities to set to zero: `up`'s axis on a floor, and any axis on which progress ended. */
  blocked: boolean[];
  /** Whether a floor stopped or carried the body in this move. */
  grounded: boolean;
  /** Whether the body started in a solid that it could not recover from, and so did not move. */
  inside: boolean;
}
