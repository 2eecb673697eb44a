import type { Grid } from "./grid.js";
import type { GridView } from "./view.js";

/** Two or three coordinates, in an array or a typed array. */
export type Point = ArrayLike<number>;

/** What every call accepts for a point: a `Point`, or an object with `x`, `y` and, only in 3D, `z`. */
export type PointLike = Point | { readonly x: number; readonly y: number; readonly z?: number | undefined };

/**
 * A WebAssembly file: its address as a string or `URL`, its bytes, a `Response`, a compiled `WebAssembly.Module`, or a
 * promise of one of those. The classes are not named here, so that these types need no DOM.
 */
export type WasmSource = string | object;

/** A side of a cell, named by the direction in which it looks. */
export type Face = "-x" | "+x" | "-y" | "+y" | "-z" | "+z";

export type Intersection =
  | { kind: "none"; parallel: boolean }
  | { kind: "point"; point: number[]; t: number; s: number; proper: boolean }
  | { kind: "overlap"; from: number[]; to: number[] };

export interface GridOptions<P extends PointLike = Point> {
  /** Cells on each axis: 2 or 3 entries, at most 2^28 cells in all. */
  size: P;
  /** One number, or one for each axis, from 1e-6 to 1e6. The default is 1. */
  tile_size?: number | P | undefined;
  /** The lowest cell's index, which may be negative. The default is zeros. */
  first_cell?: P | undefined;
  /** What every cell beyond the grid is. The default is "empty". */
  outside?: "empty" | "solid" | undefined;
  /** x fastest, then y, then z; non-zero is solid. It is copied. */
  cells?: ArrayLike<number | boolean> | undefined;
}

export interface GridViewOptions {
  dimension: 2 | 3;
  /** One number, or one for each axis, from 1e-6 to 1e6. The default is 1. */
  tile_size?: number | PointLike | undefined;
  /** Whether a cell is solid: any truthy answer counts. In 2D, `z` is 0. It may call gridsweep, and it may throw. */
  is_solid(x: number, y: number, z: number): unknown;
}

/** What a query runs in. */
export type World = Grid | GridView;

/** An exposed face of a solid cell. */
export interface Contact {
  cell: number[];
  /** The face's outward unit vector. */
  normal: number[];
  face: Face;
}

/** How a sweep ended. `position` is always safe to start the next one from. */
export type Sweep =
  | { kind: "clear"; position: number[] }
  | ({ kind: "hit"; position: number[]; t: number } & Contact)
  | { kind: "inside"; position: number[]; cell: number[] };

/** The sweep along a ray, and how far it got: 0 from inside a solid, and `max_distance` when clear. */
export type RayCast = Sweep & { distance: number };

/** A cell that a path enters. */
export interface Crossing {
  cell: number[];
  /** When it is entered. */
  t: number;
  /** The axis crossed to enter it; `null` for the first. */
  axis: number | null;
}

export interface CellsAlongOptions {
  /** One number, or one for each axis, from 1e-6 to 1e6. The default is 1. */
  tile_size?: number | PointLike | undefined;
}

/** An empty cell that the point passes. */
export interface Step extends Crossing {
  /** The time of the next grid line on each axis; `Infinity` without motion there. */
  t_max: number[];
}

export interface Trace {
  result: Sweep;
  steps: Step[];
  /** The time to cross one whole tile on each axis. */
  t_delta: number[];
  /** Whether the record stopped at 100,000 steps. `result` is right all the same. */
  truncated: boolean;
}

/** The answers of a batch. `position` and `cell` are packed point after point. */
export interface Sweeps {
  /** 0 clear, 1 hit, 2 inside. */
  kind: Uint8Array;
  /** 1 when clear, 0 when inside. */
  t: Float64Array;
  position: Float64Array;
  /** Zeros when clear. */
  cell: Int32Array;
  /** An index into "-x" "+x" "-y" "+y" "-z" "+z"; 0 without a hit. */
  face: Uint8Array;
}

export interface SweepsOptions {
  /** An earlier result of the same size, whose arrays are reused. */
  into?: Sweeps | undefined;
}

/** Offsets from the body's position: from 1 to 4,096 points, or a box of positive size. */
export type Body<P extends PointLike = Point> = { points: readonly P[] } | { box: { min: P; max: P } };

export interface MoveOptions {
  /** The way that floors look. The default is "-y" in 2D and "+y" in 3D. */
  up?: Face | undefined;
  /** A gap kept from a face that stops the body. */
  skin?: number | undefined;
  /** The highest ledge that a grounded body climbs when it is blocked sideways. */
  step_height?: number | undefined;
  /** How far a body that starts in a solid may be pushed out before it moves. Positions stored as f32 need this. */
  recover?: number | undefined;
}

/** A solid cell that a body is in. */
export interface Overlap {
  cell: number[];
}

export interface Move {
  /** Safe to start the next move from. */
  position: number[];
  contacts: Contact[];
  /** The axes on which the body was stopped: the velocities to set to zero. */
  blocked: boolean[];
  /** Whether a face that looks up stopped the body in this move. */
  grounded: boolean;
  /** Whether the body started in a solid that it could not recover from, and so did not move. */
  inside: boolean;
}
