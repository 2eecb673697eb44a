/**
 * The buffer shared with the core module. `wasm/core/src/` describes each layout.
 *
 * Reading a caller's argument can run a getter, and that getter may call gridsweep and so overwrite the buffer.
 * A query therefore copies all of its arguments before it writes the first number here.
 */

import instantiate, { exchange_address, exchange_length, set_asker, take_refusal } from "../wasm/core/pkg/core.js";
import { askerFor, takeFailure } from "./asking.js";
import { loader, notLoaded } from "./load.js";
import type { Contact, Face, Point, Sweep } from "./types.js";

export const FACES: readonly Face[] = ["-x", "+x", "-y", "+y", "-z", "+z"];

/** Where the body begins in the exchange buffer, and afterwards the contacts or legs. */
export const HEADER = 9;

const REFUSED = -1;

let memory: WebAssembly.Memory | undefined;
let view: Float64Array = new Float64Array(0);

/** @internal */
export const loadCore = loader("core", async (module_or_path) => {
  ({ memory } = await instantiate({ module_or_path }));
  set_asker(askerFor(memory));
});

/** Numbers in the module's memory, valid until the next call into it. */
export function numbersAt(address: number, length: number): Float64Array {
  if (!memory) throw notLoaded();
  return new Float64Array(memory.buffer, address, length);
}

export function exchange(): Float64Array {
  // The view is emptied whenever the module's memory grows.
  return view.length === 0 ? renewView() : view;
}

function renewView(): Float64Array {
  if (!memory) throw notLoaded();
  return (view = numbersAt(exchange_address(), exchange_length()));
}

/** A query's status, unless the query was refused or a view's `is_solid` threw. */
export function accepted(status: number, indexInBatch?: number): number {
  if (status < 0) throw failureOf(status, indexInBatch);
  return status;
}

function failureOf(status: number, indexInBatch: number | undefined): unknown {
  if (status !== REFUSED) return takeFailure();
  return new RangeError(take_refusal() + (indexInBatch === undefined ? "" : ` (point ${indexInBatch})`));
}

export function writePoint(numbers: Float64Array, at: number, point: Point): void {
  numbers[at] = point[0];
  numbers[at + 1] = point[1];
  if (point.length === 3) numbers[at + 2] = point[2];
}

/** Puts a path in the exchange buffer. Every other argument must have been read already. */
export function writePath(start: Point, end: Point): void {
  const buffer = exchange();
  writePoint(buffer, 0, start);
  writePoint(buffer, 3, end);
}

/** Writes points from `at` on, `stride` numbers apart. */
export function writePoints(points: readonly Point[], at: number, stride: number): void {
  const buffer = exchange();
  for (let index = 0; index < points.length; index++) writePoint(buffer, at + index * stride, points[index]);
}

export function readPoint(numbers: Float64Array, at: number, dimension: number): number[] {
  return dimension === 2 ? [numbers[at], numbers[at + 1]] : [numbers[at], numbers[at + 1], numbers[at + 2]];
}

export function readCell(numbers: Float64Array, at: number, dimension: number): number[] {
  const x = numbers[at] | 0;
  const y = numbers[at + 1] | 0;
  return dimension === 2 ? [x, y] : [x, y, numbers[at + 2] | 0];
}

function normalOf(face: number, dimension: number): number[] {
  const sign = (face & 1) * 2 - 1;
  const x = face >> 1 === 0 ? sign : 0;
  const y = face >> 1 === 1 ? sign : 0;
  return dimension === 2 ? [x, y] : [x, y, face >> 1 === 2 ? sign : 0];
}

export function readContact(numbers: Float64Array, at: number, dimension: number): Contact {
  const face = numbers[at + 3] | 0;
  return { cell: readCell(numbers, at, dimension), normal: normalOf(face, dimension), face: FACES[face] };
}

export function readSweep(status: number, dimension: number): Sweep {
  const kind = accepted(status);
  const numbers = exchange();
  const position = readPoint(numbers, 0, dimension);
  if (kind === 0) return { kind: "clear", position };
  if (kind === 2) return { kind: "inside", position, cell: readCell(numbers, 3, dimension) };
  const { cell, normal, face } = readContact(numbers, 3, dimension);
  return { kind: "hit", position, t: numbers[7], cell, normal, face };
}
