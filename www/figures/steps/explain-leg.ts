/** One leg of a move in words, in any world. The core gives the reasons. */

import type { Leg } from "../../../js/internals.js";
import {
  axisOf,
  groundedBy,
  HAIR,
  isTooSteep,
  legName,
  type MoveContact,
  type MoveRun,
  runMove,
  timedCorner,
} from "../../model/move-run.js";
import { AXES, formatList, isNoiseApart } from "../../../common/numerals.js";
import { distance, minus, same } from "../../../common/scene/vec.js";
import { cornerName, partName } from "../terrain/names.js";
import { describeFace, type Explanation } from "./explain.js";

/** A sentence on an overlap that only rounding made, with a space before it, or "". */
export function roundingCause({ world }: MoveRun, depth: number): string {
  const isHair = depth < HAIR * Math.min(...world.tiles.tile_size);
  return isHair ? " That is too little to see, and is what rounding a position or a sum can do." : "";
}

/** A leg's t. A contact a hair from either end of the leg is shown at that end. */
export function timeOf({ numerals }: MoveRun, leg: Leg): string {
  // Against a voxel's edge, only the motion across that edge counts.
  const motion = timedCorner(leg)?.motion ?? minus(leg.target, leg.from);
  return numerals.timeAlong(leg.t, Math.hypot(...motion));
}

/** Whether an item has moved the body before its own move. */
const wasMoved = ({ frame, from }: MoveRun): boolean => !!frame && !same(frame.from, from);

const riseOf = ({ world }: MoveRun, from: readonly number[], to: readonly number[]): number =>
  (to[1] - from[1]) * (world.yUp ? 1 : -1);

/** "the top face of (3, 4)" or "the corner of crate 1". */
export function describeMet({ world }: MoveRun, { corner }: Leg, contact: MoveContact): string {
  if (!corner) return `the ${describeFace(world, contact)}`;
  return `${cornerName(contact) === "edge" ? "an edge" : "a corner"} of ${partName(world, contact)}`;
}

/** What the leg is for, and how the body goes. It starts a sentence that what the body meets may end. */
function describeMotion(run: MoveRun, index: number): string {
  const { world, body, numerals } = run;
  const { kind, from, target, end } = run.legs[index];
  const rise = riseOf(run, from, end);
  const [height, length] = [Math.abs(rise), distance(from, end)].map(numerals.coordinate);
  const across = distance(from, end.with(1, from[1]));
  switch (kind) {
    case "recover": {
      const depth = distance(from, end);
      return `The body starts ${numerals.number(depth)} deep in a solid or a platform.${roundingCause(run, depth)} It is within Recover, ${numerals.number(run.recover)}, so it is first pushed out`;
    }
    case "stand":
      return "The body looks under itself before it moves";
    case "slide": {
      if (same(run.from, run.to)) return "The body has no motion of its own";
      if (legName(run, index) === "sweep") return `The body is swept ${wasMoved(run) ? "from here" : "towards To"}`;
      const axes = AXES.filter((_, axis) => from[axis] !== target[axis]);
      return axes.length > 0 ? `The body slides on along ${formatList(axes)}` : "The body has no motion left";
    }
    case "follow": {
      if (numerals.coordinate(across) === "0") return "The body tries to follow the floor";
      const climb = height === "0" ? "" : `, ${rise > 0 ? "rising" : "falling"} by ${height}`;
      return `The body follows the floor for ${numerals.number(across)} at its full sideways speed${climb}`;
    }
    case "leave":
      return `The floor ends, and the body goes on for ${numerals.coordinate(across)} without it`;
    case "deflect":
      return `The body slides along the surface for ${length}`;
    case "skin":
      return `The body looks ahead by its skin, ${numerals.number(body.skin)}`;
    case "rise":
      return `The body rises by ${height}, to the lowest height that lets it advance${body.skin > 0 ? ", and its skin above that" : ""}`;
    case "settle":
      return `After the step, the body is swept down again${height === "0" ? "" : ` by ${height}`}`;
    case "snap": {
      const { snap } = world.rules;
      const limit = snap === null || -rise > snap ? "only a lip" : `within Snap down, ${numerals.number(snap)}`;
      return `The body began on a floor, and would end ${height} above one. That is ${limit}, so it is put down`;
    }
    case "bounce":
      return `After the bounce, the motion that is left is ${numerals.point(minus(target, from))}. The body is swept by that`;
    case "nudge":
      return `The body is shifted along the surface by ${length}, the least that lets it go on. That is within Nudge, ${numerals.number(body.nudge ?? 0)}`;
    case "margin":
      return `Stored as f32, this position could put a point beyond a line or a pinch, so the body moves aside by ${length}`;
  }
}

/** How a tie between two faces was settled. */
function describeTie({ world }: MoveRun, { contact, rival }: Leg): string {
  if (!contact || !rival) return "";
  const name = partName(world, contact);
  // Stairs have an inner corner, where two of their faces are met flat.
  const isSameSolid = partName(world, rival) === name && !name.startsWith("stairs");
  const tie = isSameSolid
    ? `, only at ${world.dimension === 2 ? "a corner" : "an edge or a corner"}`
    : `, at the same moment as the ${describeFace(world, rival)}`;
  const why = world.rules.top_down ? "" : ", the axis of up";
  return `${tie}. Such a tie goes to y${why}${world.dimension === 3 ? ", and then to z" : ""}`;
}

function describeTime(run: MoveRun, leg: Leg): string {
  if (isNoiseApart(leg.t, 1) && !run.numerals.inFull)
    return " a hair before its end, where rounding decides that it does";
  const t = timeOf(run, leg);
  return t === "0" ? " at once" : ` at t\u00a0=\u00a0${t}`;
}

const isNudgedAfter = ({ legs }: MoveRun, index: number): boolean => legs.at(index + 1)?.kind === "nudge";

/** ", and meets …", if the leg ends at something. */
function describeMeeting(run: MoveRun, index: number): string {
  const { body, legs, numerals } = run;
  const leg = legs[index];
  const { kind, contact, climb, reached, end } = leg;
  const unnamed = climb === "climbed" ? "a ledge" : isNudgedAfter(run, index) && "a surface near its end";
  const met = contact ? describeMet(run, leg, contact) : unnamed;
  if (!met) return "";
  const when = kind === "slide" || kind === "bounce" ? describeTime(run, leg) : "";
  const gap = contact?.face && body.skin > 0 ? Math.abs(end[axisOf(contact)] - reached[axisOf(contact)]) : 0;
  const kept = numerals.coordinate(gap) !== "0" ? `, keeping a gap of ${numerals.number(gap)}` : "";
  return `, and ${kind === "stand" || kind === "skin" ? "finds" : "meets"} ${met}${when}${kept}${describeTie(run, leg)}`;
}

/** What a contact is to the move, and so what follows. */
function consequence(run: MoveRun, index: number, contact: MoveContact): string {
  const { world, legs, result, numerals } = run;
  const { kind, from, target, corner } = legs[index];
  const that = corner ? "The tangent there" : "That";
  const limit = `Max slope, ${numerals.number(world.rules.max_slope)}°`;
  if (run.body.bounce)
    return `${that} is a ${contact.surface}. Bounce, ${numerals.number(run.body.bounce)}, is the share of the motion along its normal that is turned back`;
  if (contact.surface === "floor") {
    const why = contact.face ? `${that} is a floor` : `${that} is within ${limit}, so it is a floor`;
    if (index > 0 && groundedBy(run, index - 1)) return `${why} too`;
    const falls = riseOf(run, run.from, run.to) < 0 && result.blocked[1];
    return `${why}: the body is grounded${falls ? ", and y is blocked" : ""}`;
  }
  const isSteep = isTooSteep(world, contact);
  const what = isSteep ? `${that} is steeper than ${limit}, so it is a wall` : `${that} is a ${contact.surface}`;
  const isSideways = contact.face && contact.surface === "wall";
  if (kind === "follow" && !isSideways) return `${what}: the body's sideways motion ends`;
  if (contact.face) {
    const axis = axisOf(contact);
    return `${what}: ${result.blocked[axis] ? `${AXES[axis]} is blocked` : `the motion along ${AXES[axis]} ends`}`;
  }
  if (legs.at(index + 1)?.kind !== "deflect") return `${what}, and the body can slide no farther along it`;
  return isSteep && (target[0] - from[0]) * contact.normal[0] < 0
    ? `${what}. A wall never lifts the body, so the sideways motion that would is dropped, and the rest slides along it`
    : `${what}: the rest of the motion is projected along it`;
}

/** The height of a ledge that a larger step height would climb. A drawn slope often begins with one too low to see. */
function ledgeHeight(run: MoveRun, index: number): number | undefined {
  const { world, body, from, to, legs } = run;
  const step_height = world.tiles.tile_size[1] / 2;
  if (!world.terrain || legs[index].kind !== "follow" || run.step_height >= step_height) return undefined;
  const rise = runMove(world, { ...body, step_height }, from, to).legs.find(({ kind }) => kind === "rise");
  return rise?.from[0] === legs[index].end[0] ? riseOf(run, rise.from, rise.end) : undefined;
}

/** Whether the body steps up the wall that ends a leg, and why. */
function describeClimb(run: MoveRun, index: number): string | undefined {
  const { body, legs, numerals } = run;
  const { climb, contact } = legs[index];
  const step = numerals.number(run.step_height);
  if (climb === "climbed") {
    const floor = legs.at(index + 1)?.kind === "rise" ? "It has a floor under it" : "It will be on a floor beside it,";
    return `${floor} and the ledge is within the step height, ${step}, so nothing is blocked`;
  }
  const ledge = contact?.surface === "wall" ? ledgeHeight(run, index) : undefined;
  if (ledge !== undefined && ledge > run.step_height && numerals.number(ledge) !== step)
    return `It is a ledge of ${numerals.number(ledge)}, and Step height is only ${step}`;
  // Nobody who has set no step height expects a body in the air to step up.
  if (!climb || (body.step_height === null && climb === "not-grounded")) return undefined;
  const reason = {
    "not-grounded": "only a body on a floor does, and it is on none here",
    "in-mid-air": "it meets this wall in mid-air, and is no longer against it where it lands",
    "off-the-floor": "it has left the floor, and has nothing under it at this wall",
    "too-high": `no ledge within the step height, ${step}, would let it advance`,
    ceiling: "a ceiling stops it before it is high enough to advance",
    "already-rose": `it has done so ${body.step_height === null ? "as often as one move may" : "once in this move"} already`,
  }[climb];
  return `It does not step up: ${reason}`;
}

const WHY_PASSED: Record<Leg["passed"][number]["reason"], string> = {
  dropped: "drop is on, so it is ignored",
  "from-behind": "it comes from behind, and only the front stops anything",
  "partly-through": "it began partly through, and is neither lifted nor caught",
  "from-side": "it comes from the side, and only the front stops anything",
  joint: "that is only a joint between two of its parts",
};

/** What is left to say after the last leg. */
function describeEnd({ body, legs, result, numerals }: MoveRun): (string | false)[] {
  const hasMetFloor = legs.some(({ kind, contact }) => kind === "follow" || contact?.surface === "floor");
  const isWedged = legs.some(({ contact }) => contact && !contact.face) && result.blocked[1];
  const isAtFoot = body.skin > 0 && result.contacts.length === 1;
  const wedged = isAtFoot ? "Its skin holds it at the foot of the slope" : "It is wedged there";
  const held = isWedged ? wedged : "It has a floor under it there, and was not asked to rise";
  return [
    !legs.at(-1)?.contact && `It ends at ${numerals.point(result.position)}`,
    result.grounded && !hasMetFloor && `${held}, so it is grounded`,
  ];
}

/** The line of the pseudocode that runs. */
function lineOf({ kind, contact, climb }: Leg): string {
  if (kind === "recover") return "start";
  if (kind === "nudge") return "nudge";
  if (kind === "rise" || kind === "settle" || climb === "climbed") return "ledge";
  if (kind === "skin" || kind === "snap" || kind === "margin") return kind;
  if (contact) return contact.surface === "floor" ? "floor" : "wall";
  return kind === "follow" || kind === "stand" ? "floor" : "clear";
}

/** A plain slide has no name. */
function nameOf({ kind, climb, rival, passed, corner }: Leg): string | undefined {
  if (corner) return "Corner";
  if (climb === "climbed") return "Ledge";
  if (kind !== "slide") return kind[0].toUpperCase() + kind.slice(1);
  if (passed.length > 0) return passed[0].reason === "dropped" ? "Drop" : "One-way";
  return rival ? "Tie" : undefined;
}

export function explainLeg(run: MoveRun, index: number): Explanation {
  const leg = run.legs[index];
  const { kind, contact, climb, passed } = leg;
  const isClear =
    (kind === "slide" || kind === "bounce") && leg.t === 1 && !contact && !climb && !same(leg.from, leg.target);
  const sentences = [
    index === 0 && wasMoved(run) && !same(run.from, run.to) && "Now comes the body's own motion, To\u00a0−\u00a0From",
    describeMotion(run, index) + (isClear ? ", and nothing stops it" : describeMeeting(run, index)),
    timedCorner(leg) && "That is when its centre is one radius from there",
    contact && consequence(run, index, contact),
    isNudgedAfter(run, index) && "A nudge gets it past, so nothing is blocked",
    describeClimb(run, index),
    passed.length > 0 &&
      `On the way it passes the one-way edge of ${partName(run.world, passed[0])}: ${WHY_PASSED[passed[0].reason]}`,
    ...(index === run.legs.length - 1 ? describeEnd(run) : []),
  ];
  return {
    name: nameOf(leg),
    sentence: `${sentences.filter(Boolean).join(". ")}.`,
    line: contact && run.body.bounce ? "bounce" : isNudgedAfter(run, index) ? "nudge" : lineOf(leg),
  };
}
