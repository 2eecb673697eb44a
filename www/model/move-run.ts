/** A traced move of a body, in any world. Its steps are its legs. */

import type { MoveOptions } from "../../js/core.js";
import { type Leg, trace_move, type TracedMove } from "../../js/internals.js";
import { type Numerals, SHORT_NUMERALS } from "../../common/numerals.js";
import { bodyOptions, type BodySetup } from "../../common/scene/scene.js";
import type { Vec } from "../../common/scene/vec.js";
import type { World } from "./world.js";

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
}

export type MoveContact = NonNullable<Leg["contact"]>;

export const TOO_MUCH_WORK =
  "Following this path to its end would freeze the page. A shorter path, a simpler body or a lower step height is less work.";

export const tooMuchWork = (): Error => new RangeError(TOO_MUCH_WORK);

/** The last argument of `move_body`. What is automatic is left out, and so is what only shapes answer to. */
export function moveOptions({ up, rules, filter, terrain }: World, body: BodySetup): MoveOptions {
  const { top_down, snap, max_slope } = rules;
  const onShapes = terrain && { max_slope, ...filter };
  return { up: top_down ? "none" : up, ...bodyOptions(body), ...(snap !== null && { snap }), ...onShapes };
}

/** With a `velocity`, the result has what is left of it. */
export function runMove(
  world: World,
  body: BodySetup,
  from: Vec,
  to: Vec,
  numerals = SHORT_NUMERALS,
  velocity?: Vec,
): MoveRun {
  const asked = { world, body, from, to, numerals };
  const traced = trace_move(world.solids, body.shape, from, to, { ...moveOptions(world, body), velocity });
  if (traced) return { ...asked, ...traced, gaveUp: false };
  const result = { position: [...from], contacts: [], blocked: from.map(() => false), grounded: false, inside: false };
  return { ...asked, result, legs: [], depth: null, step_height: 0, recover: 0, gaveUp: true };
}

/** The axis that a face looks along. */
export const axisOf = ({ normal }: Pick<MoveContact, "normal">): number => normal.findIndex(Boolean);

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
