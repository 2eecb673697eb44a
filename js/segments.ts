import * as wasm from "../wasm/core/pkg/core.js";
import { checkNoOptions, pointOf } from "./checks.js";
import { accepted, exchange, readPoint, writePoints } from "./exchange.js";
import type { Intersection, PointLike } from "./types.js";

/** Intersects the closed 2D segments `a0 → a1` and `b0 → b1`. Touching counts. */
export function intersect_segments(a0: PointLike, a1: PointLike, b0: PointLike, b1: PointLike): Intersection;
export function intersect_segments(
  a0: PointLike,
  a1: PointLike,
  b0: PointLike,
  b1: PointLike,
  options?: unknown,
): Intersection {
  const ends = [pointOf("a0", a0, 2), pointOf("a1", a1, 2), pointOf("b0", b0, 2), pointOf("b1", b1, 2)];
  checkNoOptions(options);
  writePoints(ends, 0, 2);
  const kind = accepted(wasm.intersect_segments());
  const numbers = exchange();
  if (kind <= 1) return { kind: "none", parallel: kind === 1 };
  if (kind === 4) return { kind: "overlap", from: readPoint(numbers, 0, 2), to: readPoint(numbers, 2, 2) };
  return { kind: "point", point: readPoint(numbers, 0, 2), t: numbers[2], s: numbers[3], proper: kind === 3 };
}
