/** A move in words, in any world. `explain-leg.ts` has the words for each of its legs. */

import type { Leg } from "../../../js/internals.js";
import { type MoveRun, TOO_MUCH_WORK } from "../../model/move-run.js";
import { same } from "../../../common/scene/vec.js";
import { describeFace, list } from "./explain.js";

/** What a leg adds to the story of the whole move, if anything. */
function actOf({ world, legs, from }: MoveRun, index: number): string | undefined {
  const { kind, contact, from: start, end } = legs[index];
  const name = contact && `the ${describeFace(world, contact)}`;
  if (kind === "recover") return "is pushed out";
  if (kind === "rise") return "steps up";
  if (kind === "snap") return `snaps down to ${name ?? "the floor"}`;
  if (contact && contact.surface !== "floor") return `hits ${name}`;
  // The floor before a ledge is told by the step itself.
  if (legs.slice(index).some((later) => later.kind === "rise")) return undefined;
  if (kind === "follow" && (contact || !same(start, end))) return "follows the ground";
  if (contact) return `${end[1] === from[1] ? "stands on" : "lands on"} ${name}`;
  if (kind === "leave") return "runs off its end";
  const hasMet = legs.slice(0, index).some((earlier) => earlier.contact);
  return hasMet && (kind === "slide" || kind === "deflect") && !same(start, end) ? "slides on" : undefined;
}

const passing = ({ passed }: Leg): string | undefined =>
  passed.length > 0 ? `${passed[0].reason === "dropped" ? "drops" : "passes"} through a platform` : undefined;

/** Past this many, a long move's sentence keeps its start and its end. */
const MOST_ACTS = 4;

const solidName = ({ world }: MoveRun): string => (world.terrain ? "a solid" : `a solid ${world.noun}`);

export function describeMove(run: MoveRun): string {
  if (run.gaveUp) return "This move is too much work to show.";
  if (run.result.inside) return `Starts inside ${solidName(run)}.`;
  const acts = run.legs
    .flatMap((leg, index) => [passing(leg), actOf(run, index)])
    .filter((act) => act !== undefined)
    .filter((act, index, all) => act !== all[index - 1]);
  if (acts.length === 0)
    return same(run.from, run.to) ? "Clear: From and To are the same point." : "Clear: nothing is in the way.";
  const told = acts.length > MOST_ACTS ? [...acts.slice(0, 2), "goes on", ...acts.slice(-1)] : acts;
  return `${list(told).replace(/^./, (first) => first.toUpperCase())}.`;
}

/** An overlap of less than this many tiles cannot be seen. */
const HAIR = 1e-5;

/** Why a move has no legs. */
export function explainNoLegs(run: MoveRun): string {
  const { world, body, depth, numerals } = run;
  if (run.gaveUp) return TOO_MUCH_WORK;
  const part = body.shape.kind === "box" ? "The box overlaps" : "One of the points is in";
  const stuck = `${part} ${solidName(run)} at From, so the body stays put.`;
  if (depth === null) return `${stuck} No free position was found within one ${world.noun}.`;
  const isHair = depth < HAIR * Math.min(...world.tiles.tile_size);
  const cause = isHair ? " That is too little to see, and is what rounding a position or a sum can do." : "";
  const reach = `Recover reaches only ${numerals.number(run.recover)}.`;
  return `${stuck} It is ${numerals.number(depth)} deep: the nearest free position is that far away.${cause} ${reach}`;
}
