import * as wasm from "../wasm/core/pkg/core.js";
import { putFilter, readFilter } from "./arguments.js";
import { checkObject } from "./checks.js";
import { exchange, failureOf } from "./exchange.js";
import { stateOf } from "./state.js";
import type { AnyWorld, In, TerrainSweeps } from "./terrain-types.js";
import type { Sweeps, SweepsOptions } from "./types.js";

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
const ITEM_COLUMN: Columns[number] = ["item", Float64Array, false];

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

/** Many sweeps in one call, with `sweep_point`'s answers but for `edge`. Coordinates are packed point after point. */
export function sweep_points<W extends AnyWorld>(
  world: W,
  from: Float64Array,
  to: Float64Array,
  options: SweepsOptions<In<W, Sweeps, TerrainSweeps>> = {},
): In<W, Sweeps, TerrainSweeps> {
  const state = stateOf(world);
  const { dimension } = state;
  for (const [name, points] of Object.entries({ from, to })) {
    if (!isTypedArray(points, "Float64Array")) throw new TypeError(`\`${name}\` must be a Float64Array`);
    if (points.length % dimension) throw new RangeError(`\`${name}\` must hold ${dimension} numbers for each point`);
  }
  if (from.length !== to.length) throw new RangeError("`from` and `to` must hold the same number of points");
  const [filter, { into }] = [readFilter(options, ["into", "mask", "drop"], state), options];
  const worldColumns = state.hasShapes ? TERRAIN_COLUMNS : COLUMNS;
  const [columns, count] = [state.space ? [...worldColumns, ITEM_COLUMN] : worldColumns, from.length / dimension];
  const results = arraysFor(columns, count, dimension, into);

  // A view's `is_solid` could change the points, or fail halfway, and a refused batch must leave `into` as it was.
  const found = state.is_solid ? arraysFor(columns, count, dimension) : results;
  const [starts, ends] = [from, to].map((points) =>
    state.is_solid ? new Float64Array(points) : safeFrom(results, points),
  );
  const status = wasm.sweep_points(state.handle, putFilter(filter), starts, ends, found);
  if (status < 0) throw failureOf(status, ` (point ${exchange()[wasm.Output.Refused]})`);
  if (found !== results) {
    for (const [key] of columns) results[key as keyof Sweeps].set(found[key as keyof Sweeps]);
  }
  return into ?? (results as In<W, Sweeps, TerrainSweeps>);
}
