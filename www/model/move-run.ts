/** A traced move of a body, in 2D or 3D. Its steps are its legs. */

import type { Contact, Move, MoveOptions, TerrainMove, TerrainMoveOptions } from "../../js/core.js";
import {
  type Leg,
  overlap_depth,
  rival_contact,
  type TerrainLeg,
  trace_move,
  trace_terrain_move,
} from "../../js/internals.js";
import { type Numerals, SHORT_NUMERALS } from "../../common/numerals.js";
import { safeInScene } from "./rounding.js";
import { bodyOptions, type BodySetup } from "../../common/scene/scene.js";
import type { Shape } from "../../common/scene/shape.js";
import { joinedLegs } from "./terrain-legs.js";
import type { Vec } from "../../common/scene/vec.js";
import type { World } from "./world.js";

export interface MoveRun {
  world: World;
  body: BodySetup;
  /** In the scene's coordinates, as are `result.position` and the points of `legs`. */
  from: Vec;
  to: Vec;
  result: Move;
  /** Whether a next move may start from `result.position`. Only a level's offset, by rounding it, can spoil that. */
  safe: boolean;
  /** Empty if the body starts in a solid, or the move was too much work. */
  legs: Leg[];
  /** The legs in the grid's coordinates, for asking the core about them. */
  legsOnGrid: Leg[];
  /** Whether the move was too much work to follow. `result` then has the body stay where it is. */
  gaveUp: boolean;
  /** How its figure writes numbers. */
  numerals: Numerals;
}

export interface TerrainMoveRun extends Omit<MoveRun, "result" | "legs" | "legsOnGrid"> {
  result: TerrainMove;
  legs: TerrainLeg[];
}

export type AnyMoveRun = MoveRun | TerrainMoveRun;

export const isOnTerrain = (run: AnyMoveRun): run is TerrainMoveRun => !!run.world.terrain && !run.gaveUp;

/** A run that cannot be on terrain, such as one in 3D. */
export function onGrid(run: AnyMoveRun): MoveRun {
  if (isOnTerrain(run)) throw new Error("This figure cannot show terrain.");
  return run;
}

export const TOO_MUCH_WORK =
  "Following this path to its end would freeze the page. A shorter path, a simpler body or a lower step height is less work.";

export const tooMuchWork = (): Error => new RangeError(TOO_MUCH_WORK);

export const moveOptions = (world: World, body: BodySetup): MoveOptions => ({ up: world.up, ...bodyOptions(body) });

export function terrainMoveOptions(world: World, body: BodySetup): TerrainMoveOptions {
  const { top_down, snap, ...rules } = world.rules;
  return { up: top_down ? "none" : world.up, ...bodyOptions(body), ...rules, snap: snap ?? undefined };
}

/** A move and its legs, from the grid's coordinates to the scene's. */
function movedToScene<Result extends Move | TerrainMove, Part extends Leg | TerrainLeg>(
  world: World,
  shape: Shape,
  trace: { result: Result; legs: readonly Part[] },
): { result: Result; legs: Part[]; safe: boolean } {
  const last = trace.result.position;
  const safe = trace.result.inside ? undefined : safeInScene(world, shape, last);
  // A coordinate that the final position shares is rounded as that is, so that equal ones stay equal.
  const inScene = (point: Vec): number[] =>
    world.toScene(point).map((x, axis) => (safe && point[axis] === last[axis] ? safe[axis] : x));
  const legs = trace.legs.map((leg) => ({
    ...leg,
    from: inScene(leg.from),
    target: inScene(leg.target),
    reached: inScene(leg.reached),
    end: inScene(leg.end),
  }));
  const result = { ...trace.result, position: inScene(last) };
  return { result, legs, safe: !!safe };
}

export function runMove(world: World, body: BodySetup, from: Vec, to: Vec, numerals = SHORT_NUMERALS): AnyMoveRun {
  const run = { world, body, from, to, numerals, gaveUp: false };
  const [start, end] = [world.toGrid(from), world.toGrid(to)];
  if (world.terrain) {
    const trace = trace_terrain_move(world.terrain, body.shape, start, end, terrainMoveOptions(world, body));
    if (trace) return { ...run, ...movedToScene(world, body.shape, { ...trace, legs: joinedLegs(trace.legs) }) };
  }
  const trace = !world.terrain && trace_move(world.grid, body.shape, start, end, moveOptions(world, body));
  if (!trace) {
    const result = {
      position: [...from],
      contacts: [],
      blocked: from.map(() => false),
      grounded: false,
      inside: false,
    };
    return { ...run, result, safe: true, legs: [], legsOnGrid: [], gaveUp: true };
  }
  return { ...run, ...movedToScene(world, body.shape, trace), legsOnGrid: trace.legs };
}

export const axisOf = ({ normal }: Contact): number => normal.findIndex(Boolean);

/** A leg's name in the picture and the table. The first has not slid off anything yet. */
export const legName = ({ legs }: AnyMoveRun, index: number): string => (index === 0 ? "sweep" : legs[index].kind);

/** Whether a leg ends at a ledge that the body then climbs. The ledge is no contact, since it stops nothing. */
export const meetsLedge = ({ legs }: MoveRun, index: number): boolean => legs[index].climb === "climbed";

/** How far the body is from being free at From, if that is a tile or less. */
export const depthAtStart = ({ world, body, from }: MoveRun): number | null =>
  overlap_depth(world.grid, body.shape, world.toGrid(from));

/** A face that a leg met at the same moment as its contact, and that lost the tie. */
export const rivalAt = ({ world, body, legsOnGrid }: MoveRun, index: number): Contact | null =>
  rival_contact(world.grid, body.shape, legsOnGrid[index]);

/** Whether a face that looks up has stopped the body by the end of a leg. */
export const groundedBy = ({ legs, world }: AnyMoveRun, index: number): boolean =>
  legs.slice(0, index + 1).some((leg) => ("surface" in leg ? leg.surface === "floor" : leg.contact?.face === world.up));
