import * as wasm from "../wasm/core/pkg/core.js";
import { checkKeys, checkObject } from "./checks.js";
import { accepted, exchange } from "./exchange.js";
import { type State, stateOf, TerrainState } from "./state.js";
import { sweepAll } from "./terrain/batch.js";
import { filterOf } from "./terrain/queries.js";
import type { Terrain } from "./terrain/terrain.js";
import type { TerrainSweeps, TerrainSweepsOptions } from "./terrain/types.js";
import type { Sweeps, SweepsOptions, World } from "./types.js";

/** By name, so that arrays from another frame or context count too. */
function isTypedArray(value: unknown, type: string): value is ArrayLike<number> {
  return ArrayBuffer.isView(value) && Object.prototype.toString.call(value) === `[object ${type}]`;
}

/** Each array of a result: its key, its type, and whether it has a number for every axis of each sweep. */
type Columns = readonly (readonly [string, { new (length: number): ArrayBufferView; name: string }, boolean])[];

const COLUMNS: Columns = [
  ["kind", Uint8Array, false],
  ["t", Float64Array, false],
  ["position", Float64Array, true],
  ["cell", Int32Array, true],
  ["face", Uint8Array, false],
];
const TERRAIN_COLUMNS: Columns = [
  ...COLUMNS,
  ["normal", Float64Array, true],
  ["value", Uint32Array, false],
  ["shape", Int32Array, false],
];

/** The arrays of `into`, each read once and checked, or else new ones. */
function arraysFor(columns: Columns, count: number, dimension: number, into?: unknown): Sweeps {
  if (into !== undefined) checkObject("into", into);
  const arrays: Record<string, unknown> = {};
  for (const [key, Type, isPoint] of columns) {
    const length = isPoint ? count * dimension : count;
    const array = into === undefined ? new Type(length) : (into as Record<string, unknown>)[key];
    if (!isTypedArray(array, Type.name)) throw new TypeError(`\`into.${key}\` must be a ${Type.name}`);
    if (array.length !== length) throw new RangeError(`\`into.${key}\` must have length ${length}`);
    arrays[key] = array;
  }
  return arrays as unknown as Sweeps;
}

const isShared = (view: ArrayBufferView) =>
  Object.prototype.toString.call(view.buffer) === "[object SharedArrayBuffer]";

function mayOverlap(a: ArrayBufferView, b: ArrayBufferView): boolean {
  const end = (view: ArrayBufferView) => view.byteOffset + view.byteLength;
  // Two SharedArrayBuffer objects can stand for the same memory, and nothing tells whether they do.
  const sameMemory = a.buffer === b.buffer || (isShared(a) && isShared(b));
  return sameMemory && a.byteOffset < end(b) && b.byteOffset < end(a);
}

/** A copy of `points` if results would overwrite them before they are read. Positions replace points in step. */
function safeFrom(results: Sweeps, points: Float64Array): Float64Array {
  const arrays = Object.values(results) as ArrayBufferView[];
  const atRisk = points !== results.position && arrays.some((array) => mayOverlap(array, points));
  return atRisk ? new Float64Array(points) : points;
}

/** A view's batch. Its time goes into the calls of `is_solid`, so a loop in the core would gain little. */
function sweepOneByOne(state: State, from: Float64Array, to: Float64Array): Sweeps {
  const { dimension } = state;
  const found = arraysFor(COLUMNS, from.length / dimension, dimension);
  for (let index = 0, at = 0; at < from.length; index++, at += dimension) {
    let numbers = exchange();
    for (let axis = 0; axis < dimension; axis++) {
      numbers[axis] = from[at + axis];
      numbers[3 + axis] = to[at + axis];
    }
    found.kind[index] = accepted(wasm.sweep_point(state.handle), index);
    numbers = exchange();
    for (let axis = 0; axis < dimension; axis++) {
      found.position[at + axis] = numbers[axis];
      found.cell[at + axis] = numbers[3 + axis];
    }
    found.face[index] = numbers[6];
    found.t[index] = numbers[7];
  }
  return found;
}

/** Many sweeps in one call, with `sweep_point`'s answers but for `edge`. */
export function sweep_points(
  terrain: Terrain,
  from: Float64Array,
  to: Float64Array,
  options?: TerrainSweepsOptions,
): TerrainSweeps;
/** Many sweeps in one call, with `sweep_point`'s answers. Coordinates are packed point after point. */
export function sweep_points(grid: World, from: Float64Array, to: Float64Array, options?: SweepsOptions): Sweeps;
export function sweep_points(
  grid: World | Terrain,
  from: Float64Array,
  to: Float64Array,
  options: SweepsOptions = {},
): Sweeps {
  const state = stateOf(grid);
  const { dimension } = state;
  for (const [name, points] of Object.entries({ from, to })) {
    if (!isTypedArray(points, "Float64Array")) throw new TypeError(`\`${name}\` must be a Float64Array`);
    if (points.length % dimension) throw new RangeError(`\`${name}\` must hold ${dimension} numbers for each point`);
  }
  if (from.length !== to.length) throw new RangeError("`from` and `to` must hold the same number of points");
  const count = from.length / dimension;
  if (state instanceof TerrainState) {
    const [filter, { into }] = [filterOf(options, ["mask", "drop", "into"]), options];
    const results = arraysFor(TERRAIN_COLUMNS, count, dimension, into) as TerrainSweeps;
    sweepAll(state, safeFrom(results, from), safeFrom(results, to), filter, results);
    return into ?? results;
  }
  checkKeys("options", options, ["into"]);

  const { into } = options;
  const results = arraysFor(COLUMNS, count, dimension, into);
  const { kind, t, position, cell, face } = results;
  if (state.is_solid) {
    // Copies, because `is_solid` could change the points, and a refused batch must leave `into` as it was.
    const found = sweepOneByOne(state, new Float64Array(from), new Float64Array(to));
    for (const key of ["kind", "t", "position", "cell", "face"] as const) results[key].set(found[key]);
  } else {
    wasm.sweep_points(state.handle, safeFrom(results, from), safeFrom(results, to), kind, t, position, cell, face);
  }
  return into ?? results;
}
