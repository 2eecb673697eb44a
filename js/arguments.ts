/**
 * Puts a query's arguments in the exchange buffer.
 *
 * Reading one can run a getter, and that getter may call gridsweep and so overwrite the buffer. So all of them are read
 * before the first number is written. Copies would cost a quarter of a call, so coordinates wait in local variables.
 */

import { BodyKind, Input } from "../wasm/core/pkg/core.js";
import { checkKeys, checkObject, type Coordinates, listOf, maskOf, notAPoint, numberOf, pointOf } from "./checks.js";
import { exchange, FACES } from "./exchange.js";
import type { State } from "./state.js";
import type { MoveOptions, Point } from "./types.js";

const { From, To, Body, Mask, Drop, Up, MaxSlope, Skin, StepHeight, Snap, Recover, HasVelocity, Velocity } = Input;
const { Bounce, Nudge } = Input;
const { Sense, Ignore, Space } = Input;

type Fields = Record<string, unknown>;
type List = ArrayLike<unknown>;

/** Each kind of body, with the names of its two offsets. */
const BOX = { kind: BodyKind.Box, first: "body.box.min", second: "body.box.max" };
const BALL = { kind: BodyKind.Ball, first: "body.ball.center", second: "" };
const CAPSULE = { kind: BodyKind.Capsule, first: "body.capsule.a", second: "body.capsule.b" };
const MOST_POINTS = 4096;
/** What Rust's `MoveOptions` holds for a length that is not set. */
const AUTOMATIC = -Infinity;
const UPS = [...FACES, "none"];
const ZEROS: Record<number, number[]> = { 2: [0, 0], 3: [0, 0, 0] };
const BALL_KEYS = ["radius", "center"];
const FILTER_KEYS = ["mask", "drop"];
export const MOVE_KEYS = [
  "velocity",
  "up",
  "drop",
  "skin",
  "step_height",
  "snap",
  "recover",
  "max_slope",
  "mask",
  "bounce",
  "nudge",
  "sense",
];
const NO_OPTIONS = {};

export function putPoint(at: number, point: Point): void {
  const buffer = exchange();
  for (let axis = 0; axis < point.length; axis++) buffer[at + axis] = point[axis];
}

/** Puts two points from `listOf` in the buffer. */
export function putPath(from: List, to: List, dimension: number, first = "from"): Float64Array {
  const x0 = from[0];
  const y0 = from[1];
  const z0 = dimension === 3 ? from[2] : 0;
  const x1 = to[0];
  const y1 = to[1];
  const z1 = dimension === 3 ? to[2] : 0;
  if (typeof x0 !== "number" || typeof y0 !== "number" || typeof z0 !== "number") throw notAPoint(first, dimension);
  if (typeof x1 !== "number" || typeof y1 !== "number" || typeof z1 !== "number") throw notAPoint("to", dimension);
  const buffer = exchange();
  buffer[From] = x0;
  buffer[From + 1] = y0;
  buffer[To] = x1;
  buffer[To + 1] = y1;
  if (dimension === 2) return buffer;
  buffer[From + 2] = z0;
  buffer[To + 2] = z1;
  return buffer;
}

/**
 * Puts a body and its path in the buffer, and returns its point count or its `BodyKind`. It is one long function, so
 * that engines inline its helpers into it, and not it into a caller without them.
 */
export function putBody(body: unknown, from: unknown, to: unknown, dimension: number): number {
  const start = listOf("from", from, dimension);
  const end = listOf("to", to, dimension);
  checkObject("body", body);
  const { points, box, ball, capsule } = body as Fields;
  const forms = +(points !== undefined) + +(box !== undefined) + +(ball !== undefined) + +(capsule !== undefined);
  if (forms !== 1) throw new TypeError("`body` must have exactly one of `points`, `box`, `ball` and `capsule`");
  if (points !== undefined) return putPoints(points, start, end, dimension);

  // Each other kind has two offsets, and a radius if it is round.
  let form, first, second;
  let radius = 0;
  if (box !== undefined) {
    checkObject("body.box", box);
    form = BOX;
    ({ min: first, max: second } = box as Fields);
  } else if (capsule !== undefined) {
    checkObject("body.capsule", capsule);
    form = CAPSULE;
    ({ a: first, b: second } = capsule as Fields);
    radius = numberOf("body.capsule.radius", (capsule as Fields).radius);
  } else {
    // A misspelt `center` would move the ball in silence.
    checkKeys("body.ball", ball, BALL_KEYS);
    form = BALL;
    second = ZEROS[dimension];
    ({ center: first = second } = ball as Fields);
    radius = numberOf("body.ball.radius", (ball as Fields).radius);
  }
  const a = listOf(form.first, first, dimension);
  const b = listOf(form.second, second, dimension);
  const x0 = a[0];
  const y0 = a[1];
  const z0 = dimension === 3 ? a[2] : 0;
  const x1 = b[0];
  const y1 = b[1];
  const z1 = dimension === 3 ? b[2] : 0;
  if (typeof x0 !== "number" || typeof y0 !== "number" || typeof z0 !== "number")
    throw notAPoint(form.first, dimension);
  if (typeof x1 !== "number" || typeof y1 !== "number" || typeof z1 !== "number")
    throw notAPoint(form.second, dimension);
  const buffer = putPath(start, end, dimension);
  buffer[Body] = x0;
  buffer[Body + 1] = y0;
  buffer[Body + 2] = z0;
  buffer[Body + 3] = x1;
  buffer[Body + 4] = y1;
  buffer[Body + 5] = z1;
  buffer[Body + 6] = radius;
  return form.kind;
}

function putPoints(points: unknown, from: List, to: List, dimension: number): number {
  if (!Array.isArray(points)) throw new TypeError("`body.points` must be an array of points");
  const count = points.length;
  // Rust refuses the count before it reads any point.
  if (count > MOST_POINTS) return MOST_POINTS + 1;
  const offsets = [];
  for (let index = 0; index < count; index++) offsets.push(pointOf("body.points[i]", points[index], dimension));
  putPath(from, to, dimension);
  offsets.forEach((offset, index) => putPoint(Body + 3 * index, offset));
  return count;
}

export interface FilterCopy {
  mask: number;
  drop: boolean;
  /** An id and a space's key, or zeros. */
  ignore: number;
  space: number;
}

/** A private copy of the filter among some options, which may have the given keys, and in a space `ignore`. */
export function readFilter(
  options: unknown,
  keys: readonly string[],
  state: State,
  own: MoveOptions = NO_OPTIONS,
): FilterCopy {
  checkKeys("options", options, keys, state.space ? "ignore" : undefined);
  const { mask = own.mask ?? 1, drop = own.drop ?? false, ignore = own.ignore ?? 0 } = options as Fields;
  if (typeof drop !== "boolean") throw new TypeError("`drop` must be true or false");
  return { mask: maskOf("mask", mask), drop, ignore: numberOf("ignore", ignore), space: state.space };
}

/** The options of a query that has only a filter. On a grid, a value that is no object is let be, as from `Array.map`. */
export function filterOf(options: unknown, state: State): FilterCopy | undefined {
  if (state.space) return readFilter(options === undefined ? NO_OPTIONS : options, FILTER_KEYS, state);
  const isNone = options === undefined || (!state.hasShapes && (typeof options !== "object" || options === null));
  return isNone ? undefined : readFilter(options, FILTER_KEYS, state);
}

/** Returns whether there are options. */
export function putFilter(filter: FilterCopy | undefined): boolean {
  if (filter === undefined) return false;
  const buffer = exchange();
  buffer[Mask] = filter.mask;
  buffer[Drop] = Number(filter.drop);
  buffer[Ignore] = filter.ignore;
  buffer[Space] = filter.space;
  return true;
}

function lengthOf(name: string, length: unknown): number {
  // NaN is refused in the same words as an infinity.
  return length === undefined ? AUTOMATIC : length === AUTOMATIC ? NaN : numberOf(name, length);
}

export interface OptionsCopy {
  filter: FilterCopy;
  up: number;
  max_slope: number;
  skin: number;
  step_height: number;
  snap: number;
  recover: number;
  bounce: number;
  nudge: number;
  sense: number;
  velocity: Coordinates | undefined;
}

/** A private copy of a move's options. Those that are not given are an item's `own`, or else the defaults. */
export function readOptions(options: unknown, state: State, own: MoveOptions = NO_OPTIONS): OptionsCopy {
  const filter = readFilter(options, MOVE_KEYS, state, own);
  const given = options as Fields;
  const { up = own.up, max_slope = own.max_slope ?? 50, skin = own.skin ?? 0, sense = own.sense ?? 0 } = given;
  const { step_height = own.step_height, snap = own.snap, recover = own.recover, velocity } = given;
  const { bounce = own.bounce ?? 0, nudge = own.nudge ?? 0 } = given;
  const upIndex = up === undefined ? -1 : UPS.indexOf(up as string);
  if (up !== undefined && upIndex < 0) throw new RangeError(`\`up\` must be one of ${UPS.join(" ")}`);
  return {
    filter,
    up: upIndex,
    max_slope: numberOf("max_slope", max_slope),
    skin: numberOf("skin", skin),
    step_height: lengthOf("step_height", step_height),
    snap: lengthOf("snap", snap),
    recover: lengthOf("recover", recover),
    bounce: numberOf("bounce", bounce),
    nudge: numberOf("nudge", nudge),
    sense: maskOf("sense", sense),
    velocity: velocity === undefined ? undefined : pointOf("velocity", velocity, state.dimension),
  };
}

export function putOptions(options: OptionsCopy): void {
  const buffer = exchange();
  putFilter(options.filter);
  buffer[Up] = options.up;
  buffer[MaxSlope] = options.max_slope;
  buffer[Skin] = options.skin;
  buffer[StepHeight] = options.step_height;
  buffer[Snap] = options.snap;
  buffer[Recover] = options.recover;
  buffer[Bounce] = options.bounce;
  buffer[Nudge] = options.nudge;
  buffer[Sense] = options.sense;
  buffer[HasVelocity] = Number(options.velocity !== undefined);
  if (options.velocity) putPoint(Velocity, options.velocity);
}

/** `putBody`, and a move's options. */
export function putMove(body: unknown, from: unknown, to: unknown, options: unknown, state: State): number {
  const copy = readOptions(options, state);
  const count = putBody(body, from, to, state.dimension);
  putOptions(copy);
  return count;
}
