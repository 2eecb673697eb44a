/** The frame that is shown, with what the core makes of it. */

import { move_body, sweep_body, sweep_point } from "../../../js/core.js";
import { moveOptions } from "../../model/move-run.js";
import type { BodySetup } from "../../model/scene.js";
import type { Shape } from "../../model/shape.js";
import { frameAt, type LoggedFrame, type Trail } from "../../model/trail.js";
import type { Vec } from "../../model/vec.js";
import type { World } from "../../model/world.js";
import { type Mark, MARKS, type Marks } from "./marks.js";
import { shapeOf } from "./setting.js";

export interface ShownFrame extends LoggedFrame {
  index: number;
  /** `undefined` until the trail is judged. */
  mark: Mark | undefined;
  shape: Shape;
  /** Where the core's own move to the target ends, if there is a target and the move starts in the open. */
  exact?: Vec;
  /** The solid cell that the frame ends in, or the first one on its straight way. */
  cell?: Vec;
  /** Whether the core takes the frame as a move. */
  isInRange: boolean;
}

function exactEnd(world: World, body: BodySetup | null, start: Vec, target: Vec): Vec | undefined {
  const [from, to] = [world.toGrid(start), world.toGrid(target)];
  const moved = body
    ? move_body(world.grid, body.shape, from, to, moveOptions(world, body))
    : sweep_point(world.grid, from, to);
  const isInside = "kind" in moved ? moved.kind === "inside" : moved.inside;
  return isInside ? undefined : world.toScene(moved.position);
}

export function showFrame(
  trail: Trail,
  index: number,
  world: World,
  body: BodySetup | null,
  marks?: Marks,
): ShownFrame {
  const { start, end, target } = frameAt(trail, index);
  const [mark, shape] = [marks && MARKS[marks.codes[index]], shapeOf(body, trail.dimension)];
  const frame = { start, end, target, index, mark, shape };
  try {
    const met = sweep_body(world.grid, shape, world.toGrid(mark === "inside" ? end : start), world.toGrid(end));
    const cell = (mark === "inside" || mark === "through") && met.kind !== "clear" ? met.cell : undefined;
    return {
      ...frame,
      exact: target && exactEnd(world, body, start, target),
      cell: cell ?? undefined,
      isInRange: true,
    };
  } catch (error) {
    // A game that has gone wrong can log a position far beyond any grid.
    if (!(error instanceof RangeError)) throw error;
    return { ...frame, isInRange: false };
  }
}

/** The frame as the page's single move: to where it was aimed, or else to where it ended. */
export const asMove = ({ start, end, target }: ShownFrame): { from: Vec; to: Vec } => ({
  from: start,
  to: target ?? end,
});

/** A frame's number in the log, from 1. */
export const numberOf = (trail: Trail, index: number): number => trail.earlier + index + 1;
