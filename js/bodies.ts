import * as wasm from "../wasm/core/pkg/core.js";
import { checkKeys, checkNoOptions, checkObject, checkPoint } from "./checks.js";
import { accepted, exchange, FACES, readContact, readPoint, readSweep, writePoint, writePoints } from "./exchange.js";
import type { Grid } from "./grid.js";
import { writePath } from "./sweeps.js";
import type { Body, Contact, Move, MoveOptions, Point, Sweep } from "./types.js";

const MOST_POINTS = 4096;
/** The point count that stands for a box. */
const BOX = -1;
const OPTIONS = ["up", "skin", "step_height"];
const DEFAULT_UP = -1;

/** Where the body begins in the exchange buffer, and afterwards the contacts or legs. */
export const HEADER = 8;

/** Puts the body in the exchange buffer, and returns its point count. */
function writeBody(buffer: Float64Array, body: Body, dimension: number): number {
  checkObject("body", body);
  const { points, box } = body as { points?: unknown; box?: unknown };
  if (box === undefined || points !== undefined) return writeMesh(points, box, dimension);
  checkObject("body.box", box);
  const { min, max } = box as { min?: unknown; max?: unknown };
  checkPoint("body.box.min", min, dimension);
  checkPoint("body.box.max", max, dimension);
  writePoint(buffer, HEADER, min);
  writePoint(buffer, HEADER + dimension, max);
  return BOX;
}

function writeMesh(points: unknown, box: unknown, dimension: number): number {
  if (points === undefined || box !== undefined) {
    throw new TypeError("`body` must have either `points` or `box`, and not both");
  }
  if (!Array.isArray(points)) throw new TypeError("`body.points` must be an array of points");
  // Rust refuses the count before it reads any point.
  if (points.length > MOST_POINTS) return MOST_POINTS + 1;
  for (const point of points) checkPoint("body.points[i]", point, dimension);
  writePoints(points as Point[], HEADER, dimension);
  return points.length;
}

function lengthOption(name: string, value: unknown = 0): number {
  if (typeof value !== "number") throw new TypeError(`\`${name}\` must be a number`);
  return value;
}

/** Moves a body from `from` to `to`, and stops it at the first contact of any part. */
export function sweep_body(grid: Grid, body: Body, from: Point, to: Point): Sweep;
export function sweep_body(grid: Grid, body: Body, from: Point, to: Point, options?: unknown): Sweep {
  const { handle, dimension } = writePath(exchange(), grid, from, to);
  checkNoOptions(options);
  return readSweep(wasm.sweep_body(handle, writeBody(exchange(), body, dimension)), dimension);
}

/** Puts the lengths in the exchange buffer, and returns the index of `up`. */
function writeOptions(buffer: Float64Array, options: MoveOptions): number {
  checkKeys("options", options, OPTIONS);
  const up = options.up === undefined ? DEFAULT_UP : FACES.indexOf(options.up);
  if (up < 0 && options.up !== undefined) throw new RangeError(`\`up\` must be one of ${FACES.join(" ")}`);
  buffer[6] = lengthOption("skin", options.skin);
  buffer[7] = lengthOption("step_height", options.step_height);
  return up;
}

/** Runs one of the two exports that move a body, and returns its count. @internal */
export function runMove(
  query: typeof wasm.move_body,
  grid: Grid,
  body: Body,
  from: Point,
  to: Point,
  options?: MoveOptions,
): number {
  const buffer = exchange();
  const { handle, dimension } = writePath(buffer, grid, from, to);
  buffer[6] = buffer[7] = 0;
  const up = options === undefined ? DEFAULT_UP : writeOptions(buffer, options);
  return accepted(query(handle, writeBody(buffer, body, dimension), up));
}

export function readMove(numbers: Float64Array, contacts: Contact[], dimension: number): Move {
  const x = numbers[3] === 1;
  const y = numbers[4] === 1;
  return {
    position: readPoint(numbers, 0, dimension),
    contacts,
    blocked: dimension === 2 ? [x, y] : [x, y, numbers[5] === 1],
    grounded: numbers[6] === 1,
    inside: numbers[7] === 1,
  };
}

/** Moves a body to its first contact, drops the motion on that axis, and slides on with the rest. */
export function move_body(grid: Grid, body: Body, from: Point, to: Point, options?: MoveOptions): Move {
  const count = runMove(wasm.move_body, grid, body, from, to, options);
  const numbers = exchange();
  // A first `push` would reserve room for many more contacts than most moves have.
  const contacts = count === 0 ? [] : [readContact(numbers, HEADER, from.length)];
  for (let index = 1; index < count; index++) contacts.push(readContact(numbers, HEADER + 4 * index, from.length));
  return readMove(numbers, contacts, from.length);
}
