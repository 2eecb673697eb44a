/** A move in words, in any world. `explain-leg.ts` has the words for each of its legs. */

import { capitalised, formatList } from "../../../common/numerals.js";
import type { Sweep, TerrainSweep } from "../../../js/core.js";
import type { Leg } from "../../../js/internals.js";
import { isCrushed, itemStepAt, legAt, stepCount } from "../../model/frame.js";
import { HAIR, type MoveRun, TOO_MUCH_WORK } from "../../model/move-run.js";
import { isRound } from "../../../common/scene/shape.js";
import { same } from "../../../common/scene/vec.js";
import { partName } from "../terrain/names.js";
import { actsOfItemSteps, explainItemStep } from "./explain-items.js";
import { describeMet, explainLeg, roundingCause } from "./explain-leg.js";
import { describeFace, type Explanation, type Told } from "./explain.js";

type Floor = Extract<Sweep | TerrainSweep, { kind: "hit" }>;

/** What a grounded body has under it where it ends. Following a floor passes from tile to tile without a contact. */
function floorAtEnd({ world, body, result: { grounded, position } }: MoveRun): Floor | undefined {
  if (!grounded) return undefined;
  const reach = 2 * body.skin + HAIR * world.tiles.tile_size[1];
  const under = world.sweepBody(body.shape, position, position.with(1, position[1] + (world.yUp ? -reach : reach)));
  return under.kind === "hit" ? under : undefined;
}

/** Whether the body ends on the floor that a leg met. */
function staysOn(run: MoveRun, { end, contact }: Leg): boolean {
  if (same(end, run.result.position)) return true;
  const floor = floorAtEnd(run);
  return !!floor && !!contact && partName(run.world, floor) === partName(run.world, contact);
}

/** Where the body ends, unless the story already ends at a wall or on that floor. */
function lastAct(run: MoveRun): string | undefined {
  if (run.legs.at(-1)?.contact?.surface === "wall") return undefined;
  const [met, floor] = [run.legs.findLast(({ contact }) => contact?.surface === "floor"), floorAtEnd(run)];
  const isNamed = met && met.kind !== "follow" && staysOn(run, met);
  if (!met || !floor || isNamed || run.body.bounce) return undefined;
  // A round body's slanted floor may be a slope or a corner.
  const isVague = !floor.face && isRound(run.body.shape);
  return `ends on ${isVague ? partName(run.world, floor) : `the ${describeFace(run.world, floor)}`}`;
}

/** Of many bounces, only the first is named. */
function bouncing({ legs }: MoveRun, index: number, name: string): string | undefined {
  const bounces = legs.filter(({ contact }) => contact);
  if (bounces.length <= 2) return `bounces off ${name}`;
  return legs[index] === bounces[0] ? `bounces ${bounces.length} times, first off ${name}` : undefined;
}

/** What a leg adds to the story of the whole move, if anything. */
function actOf(run: MoveRun, index: number, hasItemActs: boolean): string | undefined {
  const { body, legs, from } = run;
  const { kind, contact, from: start, end } = legs[index];
  const name = contact && describeMet(run, legs[index], contact);
  if (kind === "recover") return "is pushed out";
  if (kind === "nudge") return "is nudged past a corner";
  if (body.bounce) return name ? bouncing(run, index, name) : undefined;
  if (kind === "rise") return "steps up";
  if (kind === "snap") return `snaps down to ${name ?? "the floor"}`;
  if (contact && contact.surface !== "floor") return `hits ${name}`;
  // The floor before a ledge is told by the step itself.
  if (legs.slice(index).some((later) => later.kind === "rise")) return undefined;
  if (kind === "follow" && (contact || !same(start, end))) return "follows the ground";
  if (contact && end[1] !== from[1]) return `lands on ${name}`;
  // Among items, the floor that the body sets off from would crowd out who moved whom.
  if (contact && hasItemActs) return undefined;
  if (contact) return `${staysOn(run, legs[index]) ? "stands on" : "starts on"} ${name}`;
  if (kind === "leave") return "runs off its end";
  const hasMet = legs.slice(0, index).some((earlier) => earlier.contact);
  return hasMet && (kind === "slide" || kind === "deflect") && !same(start, end) ? "slides on" : undefined;
}

const passing = ({ passed }: Leg): string | undefined =>
  passed.length > 0 ? `${passed[0].reason === "dropped" ? "drops" : "passes"} through a platform` : undefined;

/** Past this many, a long move's sentence keeps its start and its end. */
const MOST_ACTS = 4;

const solidName = ({ world }: MoveRun): string =>
  world.terrain || world.items.length > 0 ? "a solid" : `a solid ${world.noun}`;

export const toneOfMove = (run: MoveRun): "hit" | "clear" =>
  run.result.inside || run.result.contacts.length > 0 || isCrushed(run) ? "hit" : "clear";

export function describeMove(run: MoveRun): string {
  if (run.gaveUp) return "This move is too much work to show.";
  if (run.result.inside) return `Starts inside ${solidName(run)}.`;
  const [before, after] = [actsOfItemSteps(run, run.frame?.before), actsOfItemSteps(run, run.frame?.after)];
  const itemActs = before.length + after.length;
  const own = [...run.legs.flatMap((leg, index) => [passing(leg), actOf(run, index, itemActs > 0)]), lastAct(run)]
    .filter((act) => act !== undefined)
    .filter((act, index, all) => act !== all[index - 1]);
  if (own.length + itemActs === 0)
    return same(run.from, run.to) ? "Clear: From and To are the same point." : "Clear: nothing is in the way.";
  const shortened = itemActs > 0 ? own.slice(-1) : [...own.slice(0, 2), "goes on", ...own.slice(-1)];
  return `${capitalised(formatList([...before, ...(own.length + itemActs > MOST_ACTS ? shortened : own), ...after]))}.`;
}

/** Why a move has no legs. */
export function explainNoLegs(run: MoveRun): string {
  const { world, body, depth, numerals } = run;
  if (run.gaveUp) return TOO_MUCH_WORK;
  if (!run.result.inside)
    return `The body has no motion of its own, so it stays where it is${run.result.grounded ? ". It has a floor under it, so it is grounded" : ""}.`;
  const part = body.shape.kind === "points" ? "One of the points is in" : `The ${body.shape.kind} overlaps`;
  const stuck = `${part} ${solidName(run)} at From, so the body stays put.`;
  if (depth === null) return `${stuck} No free position was found within one ${world.noun}.`;
  const cause = roundingCause(run, depth);
  const isTiny = run.recover > 0 && numerals.coordinate(run.recover) === "0";
  const reach = `Recover reaches only ${isTiny ? "as far as rounding does" : numerals.number(run.recover)}.`;
  return `${stuck} It is ${numerals.number(depth)} deep: the nearest free position is that far away.${cause} ${reach}`;
}

/** A step with its heading, as panels, slides and animations show it. */
export function tellMove(run: MoveRun, index: number): Told & Explanation {
  const { world, legs, numerals } = run;
  const [step, leg, number] = [itemStepAt(run, index), legAt(run, index), `Step ${index + 1}`];
  if (step) return { heading: `${number}: ${world.nameOf(step.who)}`, ...explainItemStep(run, step) };
  if (legs.length > 0) return { heading: `${number}: from ${numerals.point(legs[leg].from)}`, ...explainLeg(run, leg) };
  return {
    heading: stepCount(run) > 0 ? `${number}: the body` : "No steps",
    sentence: explainNoLegs(run),
    line: run.result.inside || run.gaveUp ? "start" : "clear",
  };
}
