import type { Grid } from "./grid.js";
import type { Crossed } from "./space-types.js";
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
  /** Where grid line 0 lies on each axis. The default is zeros. */
  offset?: P | undefined;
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
  /** Where grid line 0 lies on each axis. The default is zeros. */
  offset?: PointLike | undefined;
  /** Whether a cell is solid: any truthy answer counts. In 2D, `z` is 0. It may call gridsweep, and it may throw. */
  is_solid(x: number, y: number, z: number): unknown;
}

/** A world of solid and empty cells. */
export type World = Grid | GridView;

/** The shapes that a query sees. */
export interface Filter {
  /** A shape is seen if its `layers` share a bit with this. The default is 1, the layer of solid cells. */
  mask?: number | undefined;
  /** Whether to ignore one-way shapes. */
  drop?: boolean | undefined;
  /** In a `Space`, the id of an item to leave out, such as the shooter of a ray. */
  ignore?: number | undefined;
}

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

export interface SweepsOptions<Arrays extends Sweeps = Sweeps> extends Filter {
  /** An earlier result of the same size, whose arrays are reused. */
  into?: Arrays | undefined;
}

/** Offsets from the body's position: from 1 to 4,096 points, or a box of positive size. */
export type Body<P extends PointLike = Point> = { points: readonly P[] } | { box: { min: P; max: P } };

/** A ball, or a capsule whose ends differ on one axis at most. Every query takes one in place of a `Body`. */
export type RoundBody<P extends PointLike = Point> =
  { ball: { center?: P | undefined; radius: number } } | { capsule: { a: P; b: P; radius: number } };

/** With none of these set, a character plays well, even if its position is stored as f32. */
export interface MoveOptions extends Filter {
  /** The way that floors look, by default "-y" in 2D and "+y" in 3D. With "none" there are no floors. */
  up?: Face | "none" | undefined;
  /** A surface that looks within this many degrees of `up` is a floor. The default is 50. */
  max_slope?: number | undefined;
  /** A gap kept from a surface that stops the body. The default is 0. */
  skin?: number | undefined;
  /** The highest ledge that a body on a floor climbs. The default is a sixteenth of its height. */
  step_height?: number | undefined;
  /** How far down a body that began on a floor is pulled to one. By default it follows its floor downhill. */
  snap?: number | undefined;
  /** How far a body that starts in a solid may be pushed out. The default is just under half its smallest side. */
  recover?: number | undefined;
  /** From 0 to 1. Above 0, each contact turns back this share of the motion along its normal, and of `velocity`. */
  bounce?: number | undefined;
  /** How far a body that a wall or a ceiling stops may be shifted along it, to get past a corner. The default is 0. */
  nudge?: number | undefined;
  /** The body's velocity, to get what is left of it in the result. */
  velocity?: PointLike | undefined;
  /** The layers whose tiles, shapes and items are listed in the result's `crossed`, such as spikes or water. */
  sense?: number | undefined;
}

/** What a surface is to one move, by its `up` and `max_slope`. */
export type Surface = "floor" | "wall" | "ceiling";

/** A contact of a move. */
export type OnSurface<C> = C & { surface: Surface };

/** A solid cell that a body is in. */
export interface Overlap {
  cell: number[];
}

export interface Move<C = Contact & { surface?: Surface }> {
  /** Safe to start the next move from. */
  position: number[];
  /** The surfaces met, in order. A straight surface counts once, whatever its seams. */
  contacts: C[];
  /** The velocities to set to zero: `up`'s axis if a fall or a rise was stopped, and any other where progress ended. */
  blocked: boolean[];
  /** Whether a floor stopped or carried the body, it ended on one without being asked to rise, or it is wedged. */
  grounded: boolean;
  /** Whether the body started in a solid that it could not recover from, and so did not move. */
  inside: boolean;
  /** What is left of the option `velocity`, if that was given. */
  velocity?: number[];
  /** With the option `sense`, and always in a `Space`: what the body overlapped on its route, once and in order. */
  crossed?: Crossed[];
}
