/** A move and each of its legs in words, in 2D or 3D. The core gives the reasons. */

import type { Contact } from "../../../js/core.js";
import {
  type AnyMoveRun,
  axisOf,
  depthAtStart,
  isOnTerrain,
  type MoveRun,
  rivalAt,
  TOO_MUCH_WORK,
} from "../../model/move-run.js";
import { AXES } from "../../../common/numerals.js";
import { same } from "../../../common/scene/vec.js";
import { describeTerrainMove, explainTerrainLeg } from "../terrain/explain-move.js";
import { describeFace, type Explanation, list } from "./explain.js";

export function describeMove(run: AnyMoveRun): string {
  if (isOnTerrain(run)) return describeTerrainMove(run);
  const { world, result, legs, from, to, gaveUp } = run;
  if (gaveUp) return "This move is too much work to show.";
  if (result.inside) return `Starts inside a solid ${world.noun}.`;
  const acts = legs.flatMap(({ kind, contact, from: start, end }, index) => {
    if (kind === "rise") return ["steps up"];
    if (!contact) {
      const last = legs.slice(index + 1).every((later) => later.kind === "skin");
      return index > 0 && last && kind === "slide" && !same(start, end) ? ["slides on"] : [];
    }
    // The floor before a ledge is told by the step itself.
    if (contact.face === world.up && legs.slice(index).some((later) => later.kind === "rise")) return [];
    const verb = contact.face !== world.up ? "hits" : end[1] === from[1] ? "stands on" : "lands on";
    return [`${verb} the ${describeFace(world, contact)}`];
  });
  if (acts.length > 0) return `${list(acts).replace(/^./, (first) => first.toUpperCase())}.`;
  return same(from, to) ? "Clear: From and To are the same point." : "Clear: nothing is in the way.";
}

/** An overlap of less than this many tiles cannot be seen. */
const HAIR = 1e-5;

/** Why a move has no legs. */
export function explainNoLegs(run: AnyMoveRun): string {
  if (isOnTerrain(run)) return "The body overlaps a solid at From, so it stays put.";
  if (run.gaveUp) return TOO_MUCH_WORK;
  const part = run.body.shape.kind === "box" ? "The box overlaps" : "One of the points is in";
  const stuck = `${part} a solid ${run.world.noun} at From, so the body stays put.`;
  const depth = depthAtStart(run);
  if (depth === null) return `${stuck} No free position was found within one ${run.world.noun}.`;
  const isHair = depth < HAIR * Math.min(...run.world.tiles.tile_size);
  const cause = isHair ? " That is too little to see, and is what rounding a position or a sum can do." : "";
  return `${stuck} It is ${run.numerals.number(depth)} deep: the nearest free position is that far away.${cause}`;
}

/** What a contact changes. */
function consequence({ world }: MoveRun, contact: Contact): string {
  const blocked = `${AXES[axisOf(contact)]} is blocked`;
  return contact.face === world.up ? `That face looks up, so ${blocked} and the body is grounded` : `So ${blocked}`;
}

/** How far the body ends from the face that a leg met. */
function gapKept(run: MoveRun, index: number, contact: Contact): string {
  const { legs } = run;
  const gap = Math.abs(legs[index].end[axisOf(contact)] - legs[index].reached[axisOf(contact)]);
  return gap > 0 ? `, and keeps a gap of ${run.numerals.number(gap)}` : "";
}

const movingAxes = ({ legs }: MoveRun, index: number): string[] =>
  AXES.filter((_, axis) => legs[index].from[axis] !== legs[index].target[axis]);

/** Why the body does not step up the wall that ends a leg, with a space before it. */
function whyNoStep({ legs, body, numerals }: MoveRun, index: number): string {
  const { climb } = legs[index];
  if (!climb || climb === "climbed") return "";
  const reason = {
    "no-downward-motion":
      "only a grounded body does, and without downward motion no floor stops it. A game adds gravity on every frame, even while standing",
    "not-grounded": "only a grounded body does, and no floor stops it in this move",
    "in-mid-air": "it meets this wall in mid-air, and is no longer against it where it lands",
    "off-the-floor": "it has slid off the floor, and has nothing under it at this wall",
    "too-high": `no grid line within the step height, ${numerals.number(body.step_height ?? 0)}, would let it advance`,
    ceiling: "a ceiling stops it before it is high enough to advance",
    "already-rose": "it has done so once in this move already",
  }[climb];
  return ` It does not step up: ${reason}.`;
}

/** How a tie between two faces was settled. */
function describeTie({ world }: MoveRun, contact: Contact, rival: Contact): string {
  const tie = same(rival.cell, contact.cell)
    ? `, only at ${world.dimension === 2 ? "a corner" : "an edge or a corner"}`
    : `, at the same moment as the ${describeFace(world, rival)}`;
  return `${tie}. Such a tie goes to y, the axis of up${world.dimension === 3 ? ", and then to z" : ""}`;
}

function explainSlide(run: MoveRun, index: number): Explanation {
  const { world, legs, body } = run;
  const { contact, t, end, climb } = legs[index];
  const moving = movingAxes(run, index);
  if (moving.length === 0) return { sentence: "No motion is left, so there is nothing to sweep.", line: "clear" };
  const going = index === 0 ? "Swept towards To" : `Sliding on along ${list(moving)}`;
  const when = t === 0 ? "at once" : `at t\u00a0=\u00a0${run.numerals.time(t)}`;
  if (climb === "climbed") {
    const floor = legs[index + 1].kind === "rise" ? "It has a floor under it" : "It will be on a floor beside it,";
    const sentence = `${going}, the body meets a ledge ${when}. ${floor} and the ledge is within the step height, ${run.numerals.number(body.step_height ?? 0)}, so nothing is blocked.`;
    return { name: "Ledge", sentence, line: "ledge" };
  }
  if (!contact)
    return { sentence: `${going}, the body meets nothing and reaches ${run.numerals.point(end)}.`, line: "clear" };
  const name = AXES[axisOf(contact)];
  const rest = moving.filter((axis) => axis !== name);
  const next = rest.length > 0 ? `The motion along ${list(rest)} goes on.` : "No motion is left.";
  const meets = `meets the ${describeFace(world, contact)} ${when}${gapKept(run, index, contact)}`;
  const rival = rivalAt(run, index);
  const tie = rival ? describeTie(run, contact, rival) : "";
  const sentence = `${going}, the body ${meets}${tie}. ${consequence(run, contact)}. ${next}${whyNoStep(run, index)}`;
  return { name: rival ? "Tie" : undefined, sentence, line: name };
}

export function explainLeg(run: AnyMoveRun, index: number): Explanation {
  if (isOnTerrain(run)) return explainTerrainLeg(run, index);
  const { world, legs, body } = run;
  const { kind, contact, from, end } = legs[index];
  const height = run.numerals.number(Math.abs(end[1] - from[1]));
  if (kind === "slide") return explainSlide(run, index);
  if (kind === "rise") {
    const skin = body.skin > 0 ? ", and its skin above it" : "";
    const sentence = `The body rises by ${height}, to the lowest grid line that lets it advance${skin}. It does so only once in a move.`;
    return { name: "Rise", sentence, line: "rise" };
  }
  if (kind === "settle") {
    const sentence = contact
      ? `After the step, the body is swept down again, and meets the ${describeFace(world, contact)} ${from[1] === end[1] ? "at once" : `after ${height}`}. ${consequence(run, contact)}.`
      : `After the step, the body is swept down again. Nothing is under it, so it drops by ${height}, to the height of To.`;
    return { name: "Settle", sentence, line: "settle" };
  }
  const look = `The body looks ahead by its skin, ${run.numerals.number(body.skin)}, and finds`;
  const sentence = contact
    ? `${look} the ${describeFace(world, contact)}${gapKept(run, index, contact)}. ${consequence(run, contact)}.${whyNoStep(run, index)}`
    : `${look} a ledge within the step height, ${run.numerals.number(body.step_height ?? 0)}, so nothing is blocked.`;
  return { name: "Skin", sentence, line: contact ? "skin" : "ledge" };
}
