import type { Space } from "./space.js";
import type { AmongItems } from "./space-types.js";
import type { Terrain } from "./terrain.js";
import type { Face, GridOptions, Move, OnSurface, Point, PointLike } from "./types.js";
import type { Sweeps, World } from "./types.js";

/** A world in which nothing moves. */
export type StillWorld = World | Terrain;

/** What every query runs in. */
export type AnyWorld = StillWorld | Space;

/** A query's result in the world `W`. */
export type In<W, AmongCells, OnTerrain> =
  W extends Space<infer Still> ? AmongItems<InStill<Still, AmongCells, OnTerrain>> : InStill<W, AmongCells, OnTerrain>;

type InStill<W, AmongCells, OnTerrain> =
  W extends Terrain<3> ? WithoutEdges<OnTerrain> : W extends Terrain ? OnTerrain : AmongCells;

/** In 3D a contact is with a face, and its `edge` is `null`. */
export type WithoutEdges<T> = T extends ArrayBufferView
  ? T
  : { [Key in keyof T]: Key extends "edge" ? null : WithoutEdges<T[Key]> };

/** A solid polygon of either winding, or a chain of segments without thickness. */
export type Shape<P extends PointLike = Point> = ({ polygon: readonly P[] } | { line: readonly P[] }) & ShapeOptions;

/** A solid box, which is the only shape in 3D. There it may reach one tile beyond its cell. */
export type BoxShape<P extends PointLike = Point> = { box: { min: P; max: P } } & ShapeOptions;

export interface ShapeOptions {
  /** The way that the stopping side looks: "-y" for a platform on a y-down screen. */
  one_way?: Face | undefined;
  /** A 32-bit mask. The default is 1. */
  layers?: number | undefined;
}

export interface TerrainOptions<P extends PointLike = Point, S = Shape<P>> extends Omit<
  GridOptions<P>,
  "size" | "cells"
> {
  /** Cells on each of 2 or 3 axes. Without it there are no tiles. */
  size?: P | undefined;
  /** Whole numbers from 0 to 2^32 - 1, x fastest. 0 is empty. It is copied. */
  cells?: ArrayLike<number | boolean> | undefined;
  /** Each value's shapes, in tile units. A value without an entry is a full tile, and one with `[]` is empty. */
  tiles?: Readonly<Record<number, readonly S[]>> | undefined;
  /** In 2D, shapes in world units, counted from `offset`. */
  shapes?: readonly S[] | undefined;
}

/** A terrain over your own world, without bounds and without a copy. */
export interface TerrainViewOptions extends Pick<
  TerrainOptions<PointLike, Shape<PointLike> | BoxShape<PointLike>>,
  "tile_size" | "offset" | "tiles"
> {
  dimension: 2 | 3;
  /** A cell's value, from 0 to 2^32 - 1. `undefined` and `null` count as 0. In 2D, `z` is 0. */
  value_at(x: number, y: number, z: number): number | boolean | null | undefined;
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

export type TerrainMove = Move<OnSurface<TerrainContact>>;
