/** The frame that is shown, with what the core makes of it. */

import { move_body, sweep_point } from "../../../js/core.js";
import { moveOptions, runMove } from "../../model/move-run.js";
import type { BodySetup } from "../../../common/scene/scene.js";
import type { Shape } from "../../../common/scene/shape.js";
import { runSweep } from "../../model/sweep-run.js";
import { frameAt, frameCount, type LoggedFrame, type Trail } from "../../../common/scene/trail.js";
import { distance, type Vec } from "../../../common/scene/vec.js";
import type { World } from "../../model/world.js";
import { type Mark, MARKS, type Marks } from "./marks.js";
import { judgedWorld, shapeOf } from "./setting.js";

export interface ShownFrame extends LoggedFrame {
  index: number;
  /** `undefined` until the trail is judged. */
  mark: Mark | undefined;
  shape: Shape;
  /** Where the core's own move to the target ends, if there is a target and the move starts in the open. */
  exact?: Vec;
  /** The solid cell that the frame ends in, or the first one on its straight way. */
  cell?: Vec;
  /** On terrain, the ends of the first edge on that way. */
  edge?: Vec[];
  /** Whether the core takes the frame as a move. */
  isInRange: boolean;
}

function exactEnd(world: World, body: BodySetup | null, start: Vec, target: Vec): Vec | undefined {
  const { result, gaveUp } = body ? runMove(world, body, start, target) : runSweep(world, start, target);
  const isInside = "kind" in result ? result.kind === "inside" : result.inside;
  return isInside || gaveUp ? undefined : result.position;
}

/** The frame that ends farthest from the core's own move, if any is further than the log's digits explain. */
export function farthestFromExact(trail: Trail, world: World, body: BodySetup | null): number | undefined {
  const { solids, filter } = world;
  const options = body && moveOptions(world, body);
  function apart({ start, end, target }: LoggedFrame): number {
    if (!target) return 0;
    const moved =
      body && options
        ? move_body(solids, body.shape, start, target, options)
        : sweep_point(solids, start, target, filter);
    return ("kind" in moved ? moved.kind === "inside" : moved.inside) ? 0 : distance(moved.position, end);
  }
  let [farthest, most] = [undefined as number | undefined, 3 * (trail.allowance ?? 10 ** -trail.decimals)];
  for (let index = 0; index < frameCount(trail); index++) {
    try {
      const by = apart(frameAt(trail, index));
      if (by > most) [farthest, most] = [index, by];
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
    }
  }
  return farthest;
}

/** What a marked frame ends in, or the first thing on its straight way. */
function culpritOf(world: World, { start, end, mark, shape }: ShownFrame): Pick<ShownFrame, "cell" | "edge"> {
  const met = world.sweepBody(shape, mark === "inside" ? end : start, end);
  if ((mark !== "inside" && mark !== "through") || met.kind === "clear") return {};
  return { cell: met.cell ?? undefined, edge: "edge" in met ? met.edge : undefined };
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
  const frame = { start, end, target, index, mark, shape, isInRange: true };
  try {
    const culprit = culpritOf(judgedWorld(world, trail), frame);
    return { ...frame, ...culprit, exact: target && exactEnd(world, body, start, target) };
  } catch (error) {
    // A game that has gone wrong can log a position far beyond any grid.
    if (!(error instanceof RangeError)) throw error;
    return { ...frame, isInRange: false };
  }
}

/** The frame as the page's single move: to where it was aimed, or else to where it ended. */
export const asMove = ({ start, end, target = end }: ShownFrame) => ({ from: start, to: target });

/** A frame's number in the log, from 1. */
export const numberOf = (trail: Trail, index: number): number => trail.earlier + index + 1;
