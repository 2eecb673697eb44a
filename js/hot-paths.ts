/**
 * Fills the exchange buffer for the two calls that a game makes most. Copies from `pointOf` would cost a quarter of
 * such a call, so here the coordinates wait in local variables until all of them have been read.
 */

import { notAPoint } from "./checks.js";
import { exchange } from "./exchange.js";

/** Puts two points from `listOf` in the buffer. Every other argument must have been read already. */
export function putPath(from: ArrayLike<unknown>, to: ArrayLike<unknown>, dimension: number): Float64Array {
  const x0 = from[0];
  const y0 = from[1];
  const z0 = dimension === 3 ? from[2] : 0;
  const x1 = to[0];
  const y1 = to[1];
  const z1 = dimension === 3 ? to[2] : 0;
  if (typeof x0 !== "number" || typeof y0 !== "number" || typeof z0 !== "number") throw notAPoint("from", dimension);
  if (typeof x1 !== "number" || typeof y1 !== "number" || typeof z1 !== "number") throw notAPoint("to", dimension);
  const buffer = exchange();
  buffer[0] = x0;
  buffer[1] = y0;
  buffer[2] = z0;
  buffer[3] = x1;
  buffer[4] = y1;
  buffer[5] = z1;
  return buffer;
}

/** `putPath`, and a box's corners from `at` on. */
export function putPathAndBox(
  from: ArrayLike<unknown>,
  to: ArrayLike<unknown>,
  min: ArrayLike<unknown>,
  max: ArrayLike<unknown>,
  at: number,
  dimension: number,
): void {
  const x0 = min[0];
  const y0 = min[1];
  const z0 = dimension === 3 ? min[2] : 0;
  const x1 = max[0];
  const y1 = max[1];
  const z1 = dimension === 3 ? max[2] : 0;
  if (typeof x0 !== "number" || typeof y0 !== "number" || typeof z0 !== "number")
    throw notAPoint("body.box.min", dimension);
  if (typeof x1 !== "number" || typeof y1 !== "number" || typeof z1 !== "number")
    throw notAPoint("body.box.max", dimension);
  const buffer = putPath(from, to, dimension);
  // In 2D, `max` overwrites the z of `min`.
  buffer[at] = x0;
  buffer[at + 1] = y0;
  buffer[at + 2] = z0;
  buffer[at + dimension] = x1;
  buffer[at + dimension + 1] = y1;
  buffer[at + dimension + 2] = z1;
}
