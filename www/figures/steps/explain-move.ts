/** A move and each of its legs in words, in 2D or 3D. */

import type { Contact } from "../../../js/core.js";
import { axisOf, meetsLedge, type MoveRun } from "../../model/move-run.js";
import { AXES } from "../../model/numerals.js";
import { same } from "../../model/vec.js";
import { describeFace, type Explanation, list } from "./explain.js";

export function describeMove({ world, result, legs, from, to }: MoveRun): string {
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

/** The axes in the order in which they win ties, with y up or down. */
const TIE_ORDER = [1, 2, 0];

/** Whether a box meets a face only along its rim, while heading in past that rim, so that another face could stop it too. */
function meetsAtRim({ world, body: { shape }, legs }: MoveRun, index: number, contact: Contact): boolean {
  const { from, target, reached } = legs[index];
  const [low, high] = world.corners(contact.cell);
  if (shape.kind !== "box") return false;
  return reached.some((x, axis) => {
    const loses = TIE_ORDER.indexOf(axis) > TIE_ORDER.indexOf(axisOf(contact));
    if (!loses || from[axis] === target[axis]) return false;
    return from[axis] < target[axis] ? x + shape.box.max[axis] === low[axis] : x + shape.box.min[axis] === high[axis];
  });
}

function explainSlide(run: MoveRun, index: number): Explanation {
  const { world, legs, body } = run;
  const { contact, t, end } = legs[index];
  const moving = movingAxes(run, index);
  if (moving.length === 0) return { sentence: "No motion is left, so there is nothing to sweep.", line: "clear" };
  const going = index === 0 ? "Swept towards To" : `Sliding on along ${list(moving)}`;
  const when = t === 0 ? "at once" : `at t\u00a0=\u00a0${run.numerals.time(t)}`;
  if (meetsLedge(run, index)) {
    const sentence = `${going}, the body meets a ledge ${when}. It has a floor under it and the ledge is within the step height, ${run.numerals.number(body.step_height)}, so nothing is blocked.`;
    return { name: "Ledge", sentence, line: "ledge" };
  }
  if (!contact)
    return { sentence: `${going}, the body meets nothing and reaches ${run.numerals.point(end)}.`, line: "clear" };
  const name = AXES[axisOf(contact)];
  const rest = moving.filter((axis) => axis !== name);
  const next = rest.length > 0 ? `The motion along ${list(rest)} goes on.` : "No motion is left.";
  const meets = `meets the ${describeFace(world, contact)} ${when}${gapKept(run, index, contact)}`;
  if (meetsAtRim(run, index, contact)) {
    const tie = `only at ${world.dimension === 2 ? "a corner" : "an edge or a corner"}. Such a tie goes to y, the axis of up${world.dimension === 3 ? ", and then to z" : ""}`;
    return {
      name: "Tie",
      sentence: `${going}, the body ${meets}, ${tie}. ${consequence(run, contact)}. ${next}`,
      line: name,
    };
  }
  return { sentence: `${going}, the body ${meets}. ${consequence(run, contact)}. ${next}`, line: name };
}

export function explainLeg(run: MoveRun, index: number): Explanation {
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
    ? `${look} the ${describeFace(world, contact)}${gapKept(run, index, contact)}. ${consequence(run, contact)}.`
    : `${look} a ledge within the step height, ${run.numerals.number(body.step_height)}, so nothing is blocked.`;
  return { name: "Skin", sentence, line: contact ? "skin" : "ledge" };
}
