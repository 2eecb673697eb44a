/** The frames of a game's log. A frame is one move: where it starts, where it was aimed, and where it ended. */

import { boundsOf, same, type Vec } from "./vec.js";

export const MOST_FRAMES = 100_000;

/** How finely a log printed its positions, which says how far each may be from the true one. */
export interface Printing {
  /** Digits after the decimal point. */
  readonly decimals: number;
  /** Significant digits. They count where a log prints large numbers with fewer decimals. */
  readonly digits: number;
}

/** The way from a log's coordinates to the scene's: y is negated or not, and then the shift is added. */
export interface Placing {
  readonly flipsY: boolean;
  readonly shift: Vec;
}

/** The columns hold one point after another, as the log printed them, and are never changed. */
export interface Trail extends Printing {
  /** The file that it came from, or "". */
  readonly name: string;
  readonly dimension: number;
  readonly ends: Float64Array;
  /** Without them, each frame starts where the one before it ended, and the first does not move. */
  readonly starts?: Float64Array;
  /** NaN for a frame whose aim the log does not give. */
  readonly targets?: Float64Array;
  /** The line of the log that gave each frame's end, from 1. */
  readonly lines?: Float64Array;
  /** Whether the game said that each frame ended grounded: 1, 0, or NaN where it did not say. */
  readonly grounded?: Float64Array;
  /** The frames of the log before these, which a cropped link leaves out. */
  readonly earlier: number;
  /** How far a position may be from the true one, if the user has said so. It stands in for the printing. */
  readonly allowance?: number;
  /** Whether the game lets nobody drop through a one-way platform, so that doing so is a fault. */
  readonly platformsHold?: boolean;
  /** Whether the game stands a box on slopes by the middle of its bottom edge. */
  readonly byFeet?: boolean;
  /** Without it, the log is in the scene's coordinates. */
  readonly placing?: Placing;
  /** Sentences on how the log was read: what was skipped, and the frame rate. */
  readonly reading?: string;
}

export const NO_TRAIL = { trail: null, replaying: false, frame: null } as const;

export interface LoggedFrame {
  start: Vec;
  end: Vec;
  target?: Vec;
}

export const frameCount = ({ ends, dimension }: Trail): number => ends.length / dimension;

export const columnsOf = (trail: Trail | null): Float64Array[] =>
  [trail?.ends, trail?.starts, trail?.targets, trail?.lines, trail?.grounded].filter((column) => column !== undefined);

/** The index of the frame that a scene's `frame` stands for. */
export const frameWithin = (trail: Trail, frame: number | null): number => Math.min(frame ?? 0, frameCount(trail) - 1);

export function placed(point: Vec, placing: Placing | undefined): Vec {
  return placing ? point.map((x, axis) => placing.shift[axis] + (axis === 1 && placing.flipsY ? -x : x)) : point;
}

/** In the scene's coordinates. */
export function frameAt({ dimension, starts, ends, targets, placing }: Trail, index: number): LoggedFrame {
  const pointIn = (column: Float64Array, at: number): Vec =>
    placed([...column.subarray(at * dimension, (at + 1) * dimension)], placing);
  const target = targets && pointIn(targets, index);
  return {
    start: starts ? pointIn(starts, index) : pointIn(ends, Math.max(index - 1, 0)),
    end: pointIn(ends, index),
    target: target?.every(Number.isFinite) ? target : undefined,
  };
}

/** How far from its target a frame ends, on each axis that it moves along, in lengths of that move. */
function missesOf({ start, end, target }: LoggedFrame, error = 0): number[] {
  const missOn = (axis: number): number =>
    (Math.abs((target?.[axis] ?? Infinity) - end[axis]) - error) / Math.abs(end[axis] - start[axis]);
  return [...end.keys()].filter((axis) => end[axis] !== start[axis]).map(missOn);
}

/** The same as one number, in which a wall that stops the move counts no more than any other miss. */
export const missOf = (frame: LoggedFrame): number =>
  missesOf(frame).reduce((sum, miss) => sum + (miss < 1 ? miss : 1), 0);

const NEAR_TARGET = 0.1;

/** Whether most moves go where they were aimed, along one axis at least, since a wall may stop the others. */
export function bearsOutTargets(frames: readonly LoggedFrame[], { decimals }: Printing): boolean {
  const aimed = frames.filter(({ start, end, target }) => target && !same(start, end));
  const near = aimed.filter((frame) => missesOf(frame, 10 ** -decimals).some((miss) => miss <= NEAR_TARGET));
  return near.length > aimed.length / 2;
}

/** The frames from `first` up to `last`, which is left out. They keep their numbers. */
export function slicedTrail(trail: Trail, first: number, last: number): Trail {
  const { dimension, ends, starts, targets, lines, grounded } = trail;
  const slice = (column: Float64Array): Float64Array => column.slice(first * dimension, last * dimension);
  // The first frame's start is lost with the frame before it, and its aim means nothing without that.
  const aimless = starts || first === 0 ? 0 : dimension;
  return {
    ...trail,
    ends: slice(ends),
    ...(starts && { starts: slice(starts) }),
    ...(targets && { targets: slice(targets).fill(NaN, 0, aimless) }),
    ...(lines && { lines: lines.slice(first, last) }),
    ...(grounded && { grounded: grounded.slice(first, last) }),
    earlier: trail.earlier + first,
  };
}

/** The lowest and the highest corner of the box around all of the frames, in the scene's coordinates. */
export function trailBounds({ dimension, ends, starts, targets, placing }: Trail): [Vec, Vec] {
  const [low, high] = [Infinity, -Infinity].map((x) => Array<number>(dimension).fill(x));
  for (const column of [ends, starts ?? [], targets ?? []]) {
    for (let at = 0; at < column.length; at++) {
      const [x, axis] = [column[at], at % dimension];
      if (x < low[axis]) low[axis] = x;
      if (x > high[axis]) high[axis] = x;
    }
  }
  return boundsOf([placed(low, placing), placed(high, placing)]);
}
