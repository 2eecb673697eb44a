// All that the words of a body's move can claim, held to its legs and to where the body is.

import { axisOf, claim, numbersIn, shows, showsPoint, www } from "./claims.mjs";
import { isPart, isSurface } from "./sweep-claims.mjs";

/** `rise` is towards the top of the screen, and `across` is the rest of the leg's way. */
export function factsOfMove(run, index) {
  const leg = run.legs[index];
  if (!leg) return run;
  const way = www.minus(leg.end, leg.from);
  const [rise, across] = [way[1] * (run.world.yUp ? 1 : -1), Math.hypot(...way.with(1, 0))];
  return { ...run, index, leg, rise, across, length: Math.hypot(...way) };
}

/** Whether the body at `position` is at the tile or the wall of a contact, but for its skin. */
function isAt({ world, body }, position, { cell, edge }) {
  const [low, high] = www.extentAt(body.shape, position);
  const [first, last] = cell ? world.corners(cell) : www.boundsOf(edge);
  const reach = 2 * body.skin + 1e-4 * world.tiles.tile_size[0];
  return low.every((x, axis) => x <= last[axis] + reach && high[axis] >= first[axis] - reach);
}

const SURFACE = "the (?:{face} face|{number}° edge) of (?:(?:{noun} )?{point}|wall {number})";

const isNamed = ({ world }, contact, [face, degrees, cell, wall]) =>
  !!contact && isSurface(world, contact, face, degrees) && isPart(contact, cell, wall);

/** Whether a leg that `fits` ends at the surface with this name. */
const isMet = (facts, name, fits) =>
  facts.legs.some((leg) => isNamed(facts, leg.contact, name) && isAt(facts, leg.end, leg.contact) && fits(leg));

/** A length that is shown is the right one, and is not one that only rounding made. */
const showsLength = (text, length) => shows(text, length) && (length === 0 || Number(text) > 0 || length < 1e-9);

export const MOVE_CLAIMS = [
  claim("^Step {number}: from {point}", ({ index, leg }, n, at) => +n === index + 1 && showsPoint(at, leg.from)),
  claim("(?:Ends|It ends) at {point}", ({ result }, at) => showsPoint(at, result.position)),
  claim("from 0 to 1 in each step|Stored as f32", () => true),

  claim(`[Hh]its ${SURFACE}`, (f, ...name) => isMet(f, name, ({ contact }) => contact.surface !== "floor")),
  claim(`[Ll]ands on ${SURFACE}`, (f, ...name) => isMet(f, name, ({ contact }) => contact.surface === "floor")),
  claim(`[Ss]tarts on ${SURFACE}`, (f, ...name) => isMet(f, name, ({ end }) => end[1] === f.from[1])),
  claim(`[Ee]nds on ${SURFACE}`, (f, face, _, cell, wall) => {
    const part = cell
      ? { cell: numbersIn(cell) }
      : { edge: f.world.tiles.walls[wall - 1].points.map((point) => f.world.toScene(point)) };
    const isThere = !cell || !!www.fillingAt(f.world.tiles, part.cell);
    return f.result.grounded && (face ?? "top") === "top" && isThere && isAt(f, f.result.position, part);
  }),
  claim(`[Ss]naps down to ${SURFACE}`, (f, ...name) => isMet(f, name, ({ kind }) => kind === "snap")),
  claim(`[Ss]tands on ${SURFACE}`, (f, ...name) =>
    isMet(f, name, ({ contact }) => contact.surface === "floor" && isAt(f, f.result.position, contact)),
  ),

  claim(
    `(?:meets|finds) ${SURFACE}`,
    (f, ...name) => isNamed(f, f.leg.contact, name) && isAt(f, f.leg.end, f.leg.contact),
  ),
  claim(
    `at the same moment as ${SURFACE}`,
    (f, ...name) => isNamed(f, f.leg.rival, name) && (!f.leg.rival.cell || isAt(f, f.leg.end, f.leg.rival)),
  ),
  claim("one-way edge of (?:tile {point}|wall {number})", ({ leg }, cell, wall) => isPart(leg.passed[0], cell, wall)),
  claim(" at t = {number}", ({ leg }, t) => {
    const point = www.lerp(leg.from, leg.target, leg.t);
    return shows(t, leg.t) && www.distance(point, leg.reached) < 1e-4 * www.distance(leg.from, leg.target) + 1e-6;
  }),
  claim("keeping a gap of {number}", ({ leg, body }, gap) => {
    const axis = leg.contact.normal.findIndex(Boolean);
    return shows(gap, Math.abs(leg.end[axis] - leg.reached[axis])) && gap <= body.skin + 1e-3;
  }),
  claim("{axis} is blocked", ({ result }, axis) => result.blocked[axisOf(axis)]),
  claim("the body is grounded|so it is grounded", ({ result }) => result.grounded),
  claim("That is a (floor|wall|ceiling)", ({ leg }, surface) => leg.contact.surface === surface),

  claim("starts {number} deep", (f, depth) => showsLength(depth, f.length)),
  claim("It is {number} deep", (f, depth) => showsLength(depth, f.depth)),
  claim("(?:within Recover,|Recover reaches only) {number}", ({ recover }, reach) => shows(reach, recover)),
  claim("(?:follows the floor|goes on) for {number}", (f, across) => showsLength(across, f.across)),
  claim("(?:rising|rises) by {number}", (f, height) => f.rise >= 0 && showsLength(height, f.rise)),
  claim("(?:falling by|down again by|would end) {number}", (f, height) => f.rise <= 0 && showsLength(height, -f.rise)),
  claim("(?:along the surface for|moves aside by) {number}", (f, length) => showsLength(length, f.length)),
  claim("by its skin, {number}", ({ body }, skin) => shows(skin, body.skin)),
  claim(
    "within Snap down, {number}",
    (f, snap) => shows(snap, f.world.rules.snap) && -f.rise <= +snap + f.body.skin + 1e-3,
  ),
  claim("(within|steeper than) Max slope, {number}°", ({ world, leg }, side, limit) => {
    const degrees = (Math.acos(Math.abs(leg.contact.normal[1])) * 180) / Math.PI;
    return (
      shows(limit, world.rules.max_slope) && (side === "within" ? degrees <= +limit + 1e-9 : degrees >= limit - 1e-9)
    );
  }),
  claim("(?:the step height,|Step height is only) {number}", ({ step_height }, height) => shows(height, step_height)),
  claim(
    "a ledge of {number}",
    ({ step_height, world }, height) => height > step_height && height <= world.tiles.tile_size[1],
  ),
];
