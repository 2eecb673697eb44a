import * as wasm from "../wasm/core/pkg/core.js";
import { checkKeys, checkNoOptions, checkObject, type Coordinates, numberOf, pointOf } from "./checks.js";
import { accepted, exchange, FACES, readContact, readPoint, readSweep, writePoints } from "./exchange.js";
import { stateOf } from "./state.js";
import { writePath } from "./sweeps.js";
import type { Body, Contact, Move, MoveOptions, PointLike, Sweep, World } from "./types.js";

const MOST_POINTS = 4096;
/** The point count that stands for a box. */
const BOX = -1;
const OPTIONS = ["up", "skin", "step_height", "recover"];
const DEFAULTS = { up: -1, skin: 0, step_height: 0, recover: 0 };

/** Where the body begins in the exchange buffer, and afterwards the contacts or legs. */
export const HEADER = 9;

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

/** Moves a body from `from` to `to`, and stops it at the first contact of any part. */
export function sweep_body(grid: World, body: Body<PointLike>, from: PointLike, to: PointLike): Sweep;
export function sweep_body(
  grid: World,
  body: Body<PointLike>,
  from: PointLike,
  to: PointLike,
  options?: unknown,
): Sweep {
  const state = stateOf(grid);
  const { dimension } = state;
  const start = pointOf("from", from, dimension);
  const end = pointOf("to", to, dimension);
  const { count, offsets } = shapeOf(body, dimension);
  checkNoOptions(options);
  writePath(start, end);
  writePoints(offsets, HEADER, dimension);
  return readSweep(wasm.sweep_body(state.handle, count), dimension);
}

/** A private copy of a move's options, with `up` as the index of a face. */
function settingsOf(options: MoveOptions): typeof DEFAULTS {
  checkKeys("options", options, OPTIONS);
  const { up, skin = 0, step_height = 0, recover = 0 } = options;
  if (up !== undefined && !FACES.includes(up)) throw new RangeError(`\`up\` must be one of ${FACES.join(" ")}`);
  return {
    up: up === undefined ? DEFAULTS.up : FACES.indexOf(up),
    skin: numberOf("skin", skin),
    step_height: numberOf("step_height", step_height),
    recover: numberOf("recover", recover),
  };
}

/** Runs one of the two exports that move a body, and returns its count. @internal */
export function runMove(
  query: typeof wasm.move_body,
  grid: World,
  body: Body<PointLike>,
  from: PointLike,
  to: PointLike,
  options?: MoveOptions,
): number {
  const state = stateOf(grid);
  const { dimension } = state;
  const start = pointOf("from", from, dimension);
  const end = pointOf("to", to, dimension);
  const { count, offsets } = shapeOf(body, dimension);
  const { up, skin, step_height, recover } = options === undefined ? DEFAULTS : settingsOf(options);
  writePath(start, end);
  writePoints(offsets, HEADER, dimension);
  const buffer = exchange();
  buffer[6] = skin;
  buffer[7] = step_height;
  buffer[8] = recover;
  return accepted(query(state.handle, count, up));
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
export function move_body(
  grid: World,
  body: Body<PointLike>,
  from: PointLike,
  to: PointLike,
  options?: MoveOptions,
): Move {
  const { dimension } = stateOf(grid);
  const count = runMove(wasm.move_body, grid, body, from, to, options);
  const numbers = exchange();
  // A first `push` would reserve room for many more contacts than most moves have.
  const contacts = count === 0 ? [] : [readContact(numbers, HEADER, dimension)];
  for (let index = 1; index < count; index++) contacts.push(readContact(numbers, HEADER + 4 * index, dimension));
  return readMove(numbers, contacts, dimension);
}
