/** A traced move of a body, in any world. Its steps are its legs. */

import type { Face, MoveOptions } from "../../js/core.js";
import { type Leg, trace_move, type TracedMove } from "../../js/internals.js";
import { type Numerals, SHORT_NUMERALS } from "../../common/numerals.js";
import { bodyOptions, type BodySetup } from "../../common/scene/scene.js";
import { isRound } from "../../common/scene/shape.js";
import { byIndex } from "../../common/scene/space.js";
import type { Vec } from "../../common/scene/vec.js";
import type { Frame } from "./frame.js";
import type { Part, World } from "./world.js";

/** It has no legs if the body starts in a solid, or the move was too much work. */
export interface MoveRun extends TracedMove {
  world: World;
  body: BodySetup;
  from: Vec;
  to: Vec;
  /** Whether the move was too much work to follow. `result` then has the body stay where it is. */
  gaveUp: boolean;
  /** How its figure writes numbers. */
  numerals: Numerals;
  /** Among items, the rest of the frame. `world` then has them where they are as the body sets off. */
  frame?: Frame;
}

export type MoveContact = NonNullable<Leg["contact"]>;

/** A surface that was met, in any world. `item` is an index into the world's items. */
export interface Met extends Part {
  face: Face | null;
  normal: Vec;
  edge?: readonly [Vec, Vec] | null;
}

/** A length of less than this many tiles cannot be seen. */
export const HAIR = 1e-5;

export const TOO_MUCH_WORK =
  "Following this path to its end would freeze the page. A shorter path, a simpler body or a lower step height is less work.";

export const tooMuchWork = (): Error => new RangeError(TOO_MUCH_WORK);

/** The last argument of `move_body`. What is automatic is left out, and so is what only slopes and shapes answer to. */
export function moveOptions({ up, rules, filter, terrain }: World, body: BodySetup): MoveOptions {
  const { top_down, snap, max_slope } = rules;
  const onSlopes = (terrain ?? isRound(body.shape)) && { max_slope };
  return { up: top_down ? "none" : up, ...bodyOptions(body), ...(snap !== null && { snap }), ...onSlopes, ...filter };
}

/** A traced move that names items by their index. The side of a round item is no corner to the page. */
export function withIndices<Traced extends TracedMove>(world: World, traced: Traced, ids: readonly number[]): Traced {
  if (ids.length === 0) return traced;
  const legs = traced.legs.map((leg) => ({
    ...leg,
    contact: byIndex(leg.contact, ids),
    corner: world.isRoundItem(byIndex(leg.contact, ids)) ? null : leg.corner,
    rival: byIndex(leg.rival, ids),
    passed: leg.passed.map((part) => byIndex(part, ids)),
  }));
  const contacts = traced.result.contacts.map((contact) => byIndex(contact, ids));
  return { ...traced, legs, result: { ...traced.result, contacts } };
}

/** A move that is too much work to follow. */
export function givenUp(asked: Pick<MoveRun, "world" | "body" | "from" | "to" | "numerals">): MoveRun {
  const { from } = asked;
  const result = { position: [...from], contacts: [], blocked: from.map(() => false), grounded: false, inside: false };
  return { ...asked, result, legs: [], depth: null, step_height: 0, recover: 0, gaveUp: true };
}

/** Items stay where they are. With a `velocity`, the result has what is left of it. */
export function runMove(
  world: World,
  body: BodySetup,
  from: Vec,
  to: Vec,
  numerals = SHORT_NUMERALS,
  velocity?: Vec,
): MoveRun {
  const asked = { world, body, from, to, numerals };
  return world.ask((solids, ids) => {
    const traced = trace_move(solids, body.shape, from, to, { ...moveOptions(world, body), velocity });
    return traced ? { ...asked, ...withIndices(world, traced, ids), gaveUp: false } : givenUp(asked);
  });
}

/** A leg's corner, if the leg's t is the root of its quadratic. A look under or ahead of the body has no time. */
export const timedCorner = ({ kind, corner }: Leg): Leg["corner"] =>
  kind === "stand" || kind === "skin" ? null : corner;

/** The axis that a face looks along. */
export const axisOf = ({ normal }: Pick<Met, "normal">): number => normal.findIndex(Boolean);

/** A leg's name in the picture and the table. Before the first contact, there is nothing to slide off. */
export function legName({ legs }: MoveRun, index: number): string {
  const isFirstMotion = index === Number(legs[0].kind === "recover");
  return legs[index].kind === "slide" && isFirstMotion ? "sweep" : legs[index].kind;
}

/** Whether the body is known to be grounded by the end of a leg. */
export function groundedBy({ legs, result }: MoveRun, index: number): boolean {
  const isOnFloor = ({ kind, contact }: Leg): boolean => kind === "follow" || contact?.surface === "floor";
  return result.grounded && (index === legs.length - 1 || legs.slice(0, index + 1).some(isOnFloor));
}

/** Whether a contact is a slope that would be a floor but for `max_slope`. */
export function isTooSteep({ rules, yUp }: World, { surface, normal }: MoveContact): boolean {
  return surface === "wall" && !rules.top_down && normal[1] * (yUp ? 1 : -1) > 0;
}
