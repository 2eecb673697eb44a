import * as wasm from "../wasm/core/pkg/core.js";
import { checkKeys, checkNoOptions, checkObject, checkPoint, zOf } from "./checks.js";
import { accepted, exchange, FACES, readContact, readPoint, readSweep, writePoints } from "./exchange.js";
import type { Grid } from "./grid.js";
import { checkPath } from "./sweeps.js";
import type { Body, Contact, Move, MoveOptions, Point, Sweep } from "./types.js";

const MOST_POINTS = 4096;
/** The point count that stands for a box. */
const BOX = -1;
const OPTIONS = ["up", "skin", "step_height"];
const NO_OPTIONS = {};

/** Where each leg of a move lies in the exchange buffer. */
export const legAddress = (index: number): number => 8 + 18 * index;

/** Puts the body in the exchange buffer, and returns its point count. */
function writeBody(body: Body, dimension: number): number {
  checkObject("body", body);
  const { points, box } = body as { points?: unknown; box?: unknown };
  if ((points === undefined) === (box === undefined)) {
    throw new TypeError("`body` must have either `points` or `box`, and not both");
  }
  if (box !== undefined) {
    checkObject("body.box", box);
    const { min, max } = box as { min?: unknown; max?: unknown };
    checkPoint("body.box.min", min, dimension);
    checkPoint("body.box.max", max, dimension);
    writePoints([min, max], dimension, dimension);
    return BOX;
  }
  if (!Array.isArray(points)) throw new TypeError("`body.points` must be an array of points");
  // Rust refuses the count before it reads any point.
  if (points.length > MOST_POINTS) return MOST_POINTS + 1;
  for (const point of points) checkPoint("body.points[i]", point, dimension);
  writePoints(points as Point[], dimension, dimension);
  return points.length;
}

function lengthOption(name: string, value: unknown = 0): number {
  if (typeof value !== "number") throw new TypeError(`\`${name}\` must be a number`);
  return value;
}

/** Moves a body from `from` to `to`, and stops it at the first contact of any part. */
export function sweep_body(grid: Grid, body: Body, from: Point, to: Point): Sweep;
export function sweep_body(grid: Grid, body: Body, from: Point, to: Point, options?: unknown): Sweep {
  const { handle, dimension } = checkPath(grid, from, to);
  checkNoOptions(options);
  const count = writeBody(body, dimension);
  return readSweep(wasm.sweep_body(handle, count, from[0], from[1], zOf(from), to[0], to[1], zOf(to)), dimension);
}

/** Runs a move, leaves it in the exchange buffer, and returns its number of legs. */
export function runMove(grid: Grid, body: Body, from: Point, to: Point, options: MoveOptions): number {
  const { handle, dimension } = checkPath(grid, from, to);
  checkKeys("options", options, OPTIONS);
  const up = options.up === undefined ? -1 : FACES.indexOf(options.up);
  if (up < 0 && options.up !== undefined) throw new RangeError(`\`up\` must be one of ${FACES.join(" ")}`);
  const skin = lengthOption("skin", options.skin);
  const step_height = lengthOption("step_height", options.step_height);
  const count = writeBody(body, dimension);
  return accepted(
    wasm.move_body(handle, count, from[0], from[1], zOf(from), to[0], to[1], zOf(to), up, skin, step_height),
  );
}

export function readMove(legCount: number, dimension: number): Move {
  const numbers = exchange();
  const contacts: Contact[] = [];
  for (let leg = 0; leg < legCount; leg++) {
    if (numbers[legAddress(leg) + 3] >= 0) contacts.push(readContact(numbers, legAddress(leg), dimension));
  }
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
export function move_body(grid: Grid, body: Body, from: Point, to: Point, options: MoveOptions = NO_OPTIONS): Move {
  return readMove(runMove(grid, body, from, to, options), from.length);
}
