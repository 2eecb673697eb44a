import * as wasm from "../wasm/core/pkg/core.js";
import { checkNoOptions, checkPoint } from "./checks.js";
import { accepted, exchange, readPoint, writePoints } from "./exchange.js";
import type { Intersection, Point } from "./types.js";

/** Intersects the closed 2D segments `a0 → a1` and `b0 → b1`. Touching counts. */
export function intersect_segments(a0: Point, a1: Point, b0: Point, b1: Point): Intersection;
export function intersect_segments(a0: Point, a1: Point, b0: Point, b1: Point, options?: unknown): Intersection {
  checkPoint("a0", a0, 2);
  checkPoint("a1", a1, 2);
  checkPoint("b0", b0, 2);
  checkPoint("b1", b1, 2);
  checkNoOptions(options);
  const numbers = exchange();
  writePoints([a0, a1, b0, b1], 0, 2);
  const kind = accepted(wasm.intersect_segments());
  if (kind <= 1) return { kind: "none", parallel: kind === 1 };
  if (kind === 4) return { kind: "overlap", from: readPoint(numbers, 0, 2), to: readPoint(numbers, 2, 2) };
  return { kind: "point", point: readPoint(numbers, 0, 2), t: numbers[2], s: numbers[3], proper: kind === 3 };
}
