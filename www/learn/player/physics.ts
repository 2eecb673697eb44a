/** The small game of the chapter's figures: one frame of it, a scripted run, and what the core says of a frame. */

import { shapesIn } from "../../../common/judge/shapes.js";
import { solidCells } from "../../../common/scene/cells.js";
import { move_body } from "../../../js/core.js";
import type { Shape } from "../../../common/scene/shape.js";
import { clamp, distance, plus, type Vec } from "../../../common/scene/vec.js";
import type { World } from "../../model/world.js";

export const FRAMES_A_SECOND = 60;
/** In units a second. A jump is about 1.7 units high. */
const [RUN_SPEED, JUMP_SPEED, GRAVITY] = [6, 11.7, 40];

export interface Keys {
  /** −1, 0 or 1. */
  run: number;
  jump?: boolean;
}

export interface Demo {
  script: readonly (Keys & { frames: number })[];
  /** By default it starts at the scene's From. */
  from?: Vec;
  speed?: number;
  /** Many games leave gravity out while the player is grounded. */
  restsWithoutGravity?: boolean;
}

export interface Moved {
  position: Vec;
  grounded: boolean;
  bumped: boolean;
}

export type Mover = (from: Vec, to: Vec) => Promise<Moved>;

export interface Frame extends Moved {
  from: Vec;
  to: Vec;
  /** The speed downwards that the next frame starts with. */
  fall: number;
  isWrong?: boolean;
}

export function restingAt(point: Vec): Frame {
  const position = point.map(Math.fround);
  return { from: position, to: position, position, fall: 0, grounded: false, bumped: false };
}

export async function nextFrame(last: Frame, keys: Keys, demo: Demo, world: World, mover: Mover): Promise<Frame> {
  const pull = demo.restsWithoutGravity && last.grounded ? 0 : GRAVITY / FRAMES_A_SECOND;
  const fall = keys.jump && last.grounded ? -JUMP_SPEED : last.fall + pull;
  const velocity = [keys.run * (demo.speed ?? RUN_SPEED), fall];
  const from = last.position;
  const wanted = from.map((x, axis) => x + velocity[axis] / FRAMES_A_SECOND);
  // The level's sides are not walls, but the player should stay in sight.
  const [[left], [right]] = world.bounds();
  const to = wanted.with(0, clamp(wanted[0], left + 0.4, right - 0.4));
  const moved = await mover(from, to);
  // Like most engines, this game keeps a position as 32-bit floats.
  const position = moved.position.map(Math.fround);
  return { ...moved, from, to, position, fall: moved.grounded || moved.bumped ? 0 : fall };
}

/** The keys of each frame of a script. A jump is one press, held for as long as it may take to find the floor. */
export const keysOf = ({ script }: Demo): Keys[] =>
  script.flatMap(({ run, jump, frames }) => Array.from({ length: frames }, (_, at) => ({ run, jump: jump && at < 2 })));

/** A few skins: how far a sound mover may end from the exact one. */
export const LEEWAY = 0.004;

/** Whether a frame ends elsewhere than the core's exact move, made in the same order: x, then y. */
export function differsFromExact(world: World, shape: Shape, { from, to, position, grounded }: Frame): boolean {
  const down = to[1] - from[1];
  const options = { step_height: 0, ...(down < 0 && { snap: 0 }) };
  const moveBy = (start: Vec, by: Vec) => move_body(world.solids, shape, start, plus(start, by), options);
  const exact = moveBy(moveBy(from, [to[0] - from[0], 0]).position, [0, down]);
  if (exact.inside || distance(exact.position, position) > LEEWAY) return true;
  return grounded ? !moveBy(exact.position, [0, LEEWAY]).grounded : exact.grounded;
}

/** A point as the lesson's movers take it. */
export const vector = ([x, y]: Vec): Vector => ({ x, y });

/** A world's tiles as the lesson's movers take them, by column and row: "3,4". */
export function shapesOf({ tiles }: World): Record<string, TileShape> {
  const shapes: Record<string, TileShape> = {};
  const { platforms = [], slopes = [] } = shapesIn(tiles, ["one-way", "slopes"]);
  for (const cell of solidCells(tiles)) shapes[cell.join()] = { left: 1, right: 1, oneWay: false };
  for (const cell of platforms) shapes[cell.join()] = { left: 1, right: 1, oneWay: true };
  for (const { cell, left, right } of slopes) shapes[cell.join()] = { left, right, oneWay: false };
  return shapes;
}

export const filledCells = (world: World): Vec[] =>
  Object.keys(shapesOf(world)).map((key) => key.split(",").map(Number));
