/** Reads the `body` argument of a query. */

import { checkObject, type Coordinates, listOf, pointOf } from "./checks.js";
import { HEADER, writePoints } from "./exchange.js";
import { putPath, putPathAndBox } from "./hot-paths.js";

const MOST_POINTS = 4096;
/** The point count that stands for a box. */
const BOX = -1;

/** A private copy of a body. The offsets of a box are its `min` and `max`. */
export interface Shape {
  count: number;
  offsets: Coordinates[];
}

export function shapeOf(body: unknown, dimension: number): Shape {
  checkObject("body", body);
  const { points, box } = body as { points?: unknown; box?: unknown };
  if (box === undefined || points !== undefined) return meshOf(points, box, dimension);
  checkObject("body.box", box);
  const { min, max } = box as { min?: unknown; max?: unknown };
  return { count: BOX, offsets: [pointOf("body.box.min", min, dimension), pointOf("body.box.max", max, dimension)] };
}

function meshOf(points: unknown, box: unknown, dimension: number): Shape {
  if (points === undefined || box !== undefined) {
    throw new TypeError("`body` must have either `points` or `box`, and not both");
  }
  if (!Array.isArray(points)) throw new TypeError("`body.points` must be an array of points");
  const count = points.length;
  // Rust refuses the count before it reads any point.
  if (count > MOST_POINTS) return { count: MOST_POINTS + 1, offsets: [] };
  const offsets = [];
  for (let index = 0; index < count; index++) offsets.push(pointOf("body.points[i]", points[index], dimension));
  return { count, offsets };
}

/** Puts a path and a body in the exchange buffer, and returns the point count. Options must have been read already. */
export function putMove(body: unknown, from: unknown, to: unknown, dimension: number): number {
  const start = listOf("from", from, dimension);
  const end = listOf("to", to, dimension);
  checkObject("body", body);
  const { points, box } = body as { points?: unknown; box?: unknown };
  if (box === undefined || points !== undefined) {
    const { count, offsets } = meshOf(points, box, dimension);
    putPath(start, end, dimension);
    writePoints(offsets, HEADER, dimension);
    return count;
  }
  checkObject("body.box", box);
  const { min, max } = box as { min?: unknown; max?: unknown };
  putPathAndBox(
    start,
    end,
    listOf("body.box.min", min, dimension),
    listOf("body.box.max", max, dimension),
    HEADER,
    dimension,
  );
  return BOX;
}
