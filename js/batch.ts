import * as wasm from "../wasm/core/pkg/core.js";
import { checkKeys, checkObject } from "./checks.js";
import { accepted, exchange } from "./exchange.js";
import { type State, stateOf } from "./state.js";
import type { Sweeps, SweepsOptions, World } from "./types.js";

/** By name, so that arrays from another frame or context count too. */
function isTypedArray(value: unknown, type: string): value is ArrayLike<number> {
  return ArrayBuffer.isView(value) && Object.prototype.toString.call(value) === `[object ${type}]`;
}

/** The arrays of `into`, each read once and checked. */
function reusedArrays(into: Sweeps, count: number, dimension: number): Sweeps {
  checkObject("into", into);
  const arrays = { kind: into.kind, t: into.t, position: into.position, cell: into.cell, face: into.face };
  const shapes = [
    ["kind", "Uint8Array", count],
    ["t", "Float64Array", count],
    ["position", "Float64Array", count * dimension],
    ["cell", "Int32Array", count * dimension],
    ["face", "Uint8Array", count],
  ] as const;
  for (const [key, type, length] of shapes) {
    if (!isTypedArray(arrays[key], type)) throw new TypeError(`\`into.${key}\` must be a ${type}`);
    if (arrays[key].length !== length) throw new RangeError(`\`into.${key}\` must have length ${length}`);
  }
  return arrays;
}

function newArrays(count: number, dimension: number): Sweeps {
  return {
    kind: new Uint8Array(count),
    t: new Float64Array(count),
    position: new Float64Array(count * dimension),
    cell: new Int32Array(count * dimension),
    face: new Uint8Array(count),
  };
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
function safeFrom({ kind, t, position, cell, face }: Sweeps, points: Float64Array): Float64Array {
  const atRisk = points !== position && [kind, t, position, cell, face].some((array) => mayOverlap(array, points));
  return atRisk ? new Float64Array(points) : points;
}

/** A view's batch. Its time goes into the calls of `is_solid`, so a loop in the core would gain little. */
function sweepOneByOne(state: State, from: Float64Array, to: Float64Array): Sweeps {
  const { dimension } = state;
  const found = newArrays(from.length / dimension, dimension);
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

/** Many sweeps in one call, with `sweep_point`'s answers. Coordinates are packed point after point. */
export function sweep_points(grid: World, from: Float64Array, to: Float64Array, options: SweepsOptions = {}): Sweeps {
  const state = stateOf(grid);
  const { dimension } = state;
  for (const [name, points] of Object.entries({ from, to })) {
    if (!isTypedArray(points, "Float64Array")) throw new TypeError(`\`${name}\` must be a Float64Array`);
    if (points.length % dimension) throw new RangeError(`\`${name}\` must hold ${dimension} numbers for each point`);
  }
  if (from.length !== to.length) throw new RangeError("`from` and `to` must hold the same number of points");
  checkKeys("options", options, ["into"]);

  const { into } = options;
  const count = from.length / dimension;
  const results = into === undefined ? newArrays(count, dimension) : reusedArrays(into, count, dimension);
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
