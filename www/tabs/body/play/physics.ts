/** A small platformer: one move of the body for each frame, at a fixed time step. */

import { overlaps } from "../../../../js/core.js";
import { flushWith } from "../../../model/flush.js";
import { latticeOf } from "../../../model/lattice.js";
import type { Frame } from "../../../model/frame.js";
import { runFrame } from "../../../model/frame-run.js";
import { fallAfterFrame, FRAMES_PER_SECOND, GRAVITY, type ItemsState } from "../../../model/item-motion.js";
import { tooMuchWork } from "../../../model/move-run.js";
import type { BodySetup } from "../../../../common/scene/scene.js";
import { extentAt, type Shape } from "../../../../common/scene/shape.js";
import { WATER_LAYER } from "../../../../common/scene/terrain.js";
import { clamp, minus, same, type Vec } from "../../../../common/scene/vec.js";
import type { Motion, RecordedFrame } from "../../../model/recording.js";
import type { World } from "../../../model/world.js";

// Lengths are in tiles and times in seconds, so that play feels the same at any tile size.
const JUMP_SPEED = 21.5;
/** Letting go of Jump cuts it short. */
const GRAVITY_AFTER_RELEASE = 150;
/** In water: the share of the run speed that is left, and the fastest sinking and swimming up. */
const SWIM = { run: 0.6, sink: -4, rise: 11 };
const FALL_BEYOND_WORLD = 5;
const FARTHEST_RESCUE = 24;

export interface Controls {
  /** In tiles a second; negative to the left. */
  run: number;
  jump: boolean;
  /** Drops through platforms. Seen from above, this and `jump` walk down and up the screen, at `speed`. */
  down: boolean;
  speed: number;
}

/** All that a frame is worked out from. */
export interface FrameInput {
  before: Motion;
  controls: Controls;
}

/** One move, which `runFrame` repeats exactly. */
type Played = Pick<RecordedFrame, "from" | "to" | "after">;

const upward = (world: World): number => (world.yUp ? 1 : -1);

function isInWater(world: World, shape: Shape, position: Vec): boolean {
  return overlaps(world.solids, shape, position, { mask: WATER_LAYER }).length > 0;
}

/** In tiles a second: to the right, and towards the top of the screen. */
function velocityOf(world: World, shape: Shape, { before, controls }: FrameInput): Vec {
  if (world.rules.top_down) return [controls.run, (Number(controls.jump) - Number(controls.down)) * controls.speed];
  const gravity = before.rise > 0 && !controls.jump ? GRAVITY_AFTER_RELEASE : GRAVITY;
  const rise = (before.grounded && controls.jump ? JUMP_SPEED : before.rise) - gravity / FRAMES_PER_SECOND;
  if (!isInWater(world, shape, before.position)) return [controls.run, rise];
  return [controls.run * SWIM.run, controls.jump ? SWIM.rise : Math.max(rise, SWIM.sink)];
}

/** What a frame has made of the items. The body takes the coins that it crosses. */
function itemsAfter(world: World, { clock, states }: ItemsState, frame?: Frame): ItemsState {
  if (!frame) return { clock: clock + 1, states };
  const { items, moves, ends } = frame;
  const taken = moves.flatMap(({ crossed }) => crossed.filter(({ by }) => by === items.length).map(({ item }) => item));
  // The frame has only the items that were left.
  let index = -1;
  const next = states.map((state) => {
    if (!state) return null;
    const [{ kind, shape }, at] = [items[++index], ends[index]];
    if (taken.includes(index) || (kind === "crate" && hasFallenOut(world, shape, at))) return null;
    const isFalling = kind === "crate" && moves.some(({ who, grounded }) => who === index && !grounded);
    const fall = isFalling && !same(at, state.at) ? fallAfterFrame(state) : 0;
    return same(at, state.at) && fall === state.fall ? state : { at, fall };
  });
  return { clock: clock + 1, states: next.every((state, at) => state === states[at]) ? states : next };
}

/** `world` has the items as the frame begins. Throws if the move would leave the core's domain, or is too much work. */
export function playFrame(world: World, body: BodySetup, { before, controls }: FrameInput): Played {
  const tile = [world.tiles.tile_size[0], world.tiles.tile_size[1] * upward(world)];
  const velocity = velocityOf(world, body.shape, { before, controls }).map((speed, axis) => speed * tile[axis]);
  const from = before.position;
  const to = from.map((x, axis) => x + velocity[axis] / FRAMES_PER_SECOND);
  const { result, gaveUp, frame } = runFrame(world.dropping(controls.down), body, from, to, undefined, velocity);
  if (gaveUp || !result.velocity) throw tooMuchWork();
  const after = { position: result.position, rise: result.velocity[1] / tile[1] + 0, grounded: result.grounded };
  const items = before.items && { items: itemsAfter(world, before.items, frame) };
  return { from, to, after: { ...after, ...items } };
}

/** Whether the body is so far under the lowest tile and track that nothing can catch it. */
export function hasFallenOut(world: World, shape: Shape, position: Vec): boolean {
  if (world.rules.top_down) return false;
  const [top, bottom] = [extentAt(shape, position)[Number(world.yUp)][1], world.extent()[Number(!world.yUp)][1]];
  return (bottom - top) * upward(world) > FALL_BEYOND_WORLD * world.tiles.tile_size[1];
}

export function isInside(world: World, shape: Shape, position: Vec): boolean {
  return world.sweepBody(shape, position, position).kind === "inside";
}

/** The nearest place that is flush with the grid and has room for the body, higher ones first. */
export function freePlaceNear(world: World, shape: Shape, position: Vec): Vec | undefined {
  const { tile_size, first_cell, size, outside } = world.tiles;
  const [low] = extentAt(shape, [0, 0]);
  const cell = world.cellAt(extentAt(shape, position)[0]);
  const [xs, ys] = cell.map((k, axis) => {
    // In a walled world, all the room is within the tiles.
    const middle = outside === "solid" ? clamp(k, first_cell[axis], first_cell[axis] + size[axis]) : k;
    return Array.from({ length: 2 * FARTHEST_RESCUE + 1 }, (_, count) =>
      flushWith(latticeOf(world), axis, middle + count - FARTHEST_RESCUE, low[axis], -1),
    );
  });
  const cost = (point: Vec): number => {
    const [across, along] = minus(point, position).map((length, axis) => length / tile_size[axis]);
    // Under a floor there is often nothing to land on.
    return Math.hypot(across, along * upward(world) < 0 ? 4 * along : along);
  };
  return xs
    .flatMap((x) => ys.map((y) => [x, y]))
    .toSorted((a, b) => cost(a) - cost(b))
    .find((point) => !isInside(world, shape, point));
}
