import * as wasm from "../wasm/core/pkg/core.js";
import { checkKeys, checkObject } from "./checks.js";
import { type Grid, stateOf } from "./grid.js";
import type { Sweeps, SweepsOptions } from "./types.js";

/** By name, so that arrays from another frame or context count too. */
function isTypedArray(value: unknown, type: string): value is ArrayLike<number> {
  return ArrayBuffer.isView(value) && Object.prototype.toString.call(value) === `[object ${type}]`;
}

function checkReusable(into: Sweeps, count: number, dimension: number): void {
  checkObject("into", into);
  const shapes = [
    ["kind", "Uint8Array", count],
    ["t", "Float64Array", count],
    ["position", "Float64Array", count * dimension],
    ["cell", "Int32Array", count * dimension],
    ["face", "Uint8Array", count],
  ] as const;
  for (const [key, type, length] of shapes) {
    if (!isTypedArray(into[key], type)) throw new TypeError(`\`into.${key}\` must be a ${type}`);
    if (into[key].length !== length) throw new RangeError(`\`into.${key}\` must have length ${length}`);
  }
}

function overlap(a: ArrayBufferView, b: ArrayBufferView): boolean {
  const end = (view: ArrayBufferView) => view.byteOffset + view.byteLength;
  return a.buffer === b.buffer && a.byteOffset < end(b) && b.byteOffset < end(a);
}

/** A copy of `points` if results would overwrite them before they are read. Positions replace points in step. */
function safeFrom({ kind, t, position, cell, face }: Sweeps, points: Float64Array): Float64Array {
  const atRisk = points !== position && [kind, t, position, cell, face].some((array) => overlap(array, points));
  return atRisk ? new Float64Array(points) : points;
}

/** Many sweeps in one call, with `sweep_point`'s answers. Coordinates are packed point after point. */
export function sweep_points(grid: Grid, from: Float64Array, to: Float64Array, options: SweepsOptions = {}): Sweeps {
  const { handle, dimension } = stateOf(grid);
  for (const [name, points] of Object.entries({ from, to })) {
    if (!isTypedArray(points, "Float64Array")) throw new TypeError(`\`${name}\` must be a Float64Array`);
    if (points.length % dimension) throw new RangeError(`\`${name}\` must hold ${dimension} numbers for each point`);
  }
  if (from.length !== to.length) throw new RangeError("`from` and `to` must hold the same number of points");
  checkKeys("options", options, ["into"]);

  const count = from.length / dimension;
  if (options.into !== undefined) {
    checkReusable(options.into, count, dimension);
    from = safeFrom(options.into, from);
    to = safeFrom(options.into, to);
  }
  const results = options.into ?? {
    kind: new Uint8Array(count),
    t: new Float64Array(count),
    position: new Float64Array(from.length),
    cell: new Int32Array(from.length),
    face: new Uint8Array(count),
  };
  wasm.sweep_points(handle, from, to, results.kind, results.t, results.position, results.cell, results.face);
  return results;
}
