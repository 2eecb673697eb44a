// All that the words of a body's move can claim, held to its legs and to where the body is.

import { axisOf, boxesIn, claim, numbersIn, shows, showsPoint, www } from "./claims.mjs";
import { indexOfItem, isPart, isSurface } from "./sweep-claims.mjs";

/** `rise` is towards the top of the screen, and `across` is the rest of the leg's way. */
export function factsOfMove(run, index) {
  const [step, leg] = [www.itemStepAt(run, index), run.legs[www.legAt(run, index)]];
  if (step || !leg) return { ...run, index, step };
  const way = www.minus(leg.end, leg.from);
  const [rise, across] = [way[1] * (run.world.yUp ? 1 : -1), Math.hypot(...way.with(1, 0))];
  return { ...run, index, leg, rise, across, length: Math.hypot(...way) };
}

/** Whether the body at `position` is at the tile, the wall or the item of a contact, but for its skin. */
export function isAt({ world, body }, position, { cell, edge, item, normal = [1] }) {
  const [[low, high], met] = [www.extentAt(body.shape, position), world.items[item]];
  const boxes = met ? [www.extentAt(met.shape, met.from)] : cell ? boxesIn(world, cell) : [www.boundsOf(edge)];
  // The skin is kept along the normal, which is farther along an axis if that is slanted.
  const reach = (2 * body.skin) / Math.min(...normal.filter(Boolean).map(Math.abs)) + 1e-4 * world.tiles.tile_size[0];
  return boxes.some(([first, last]) =>
    low.every((x, axis) => x <= last[axis] + reach && high[axis] >= first[axis] - reach),
  );
}

const PART = "(?:(?:{noun} |Tile )?{point}|[Ww]all {number}|{item})";
const SIDE = "(?:[Tt]he (?:{face} face|{number}° edge|edge|corner|(?:round )?side)|an edge|a corner) of ";
const SURFACE = SIDE + PART;
/** What an item or a shoved body meets. */
export const OBSTACLE = `(?:${SIDE})?${PART}`;

const isNamedPart = ({ world }, part, [cell, wall, item]) =>
  item ? indexOfItem(world, item) === part.item : isPart(part, cell, wall);

/** Whether a round body at `position` is one radius from a corner, and that is where the normal points from. */
function isOnCorner({ body }, { corner, from, reached, contact }) {
  const away = www.plus(corner.offset, www.minus(reached, from)).map((x, axis) => (contact.normal[axis] ? x : 0));
  const isAlongNormal = away.every(
    (x, axis) => Math.abs(x - corner.radius * contact.normal[axis]) < 1e-3 * corner.radius,
  );
  return www.spineOf(body.shape).radius === corner.radius && isAlongNormal;
}

export function isNamed(facts, contact, [face, degrees, ...part]) {
  if (!contact || !isNamedPart(facts, contact, part)) return false;
  if (face || degrees) return isSurface(facts.world, contact, face, degrees);
  const leg = facts.legs.find((each) => each.contact === contact);
  return leg?.corner ? isOnCorner(facts, leg) : !contact.face;
}

/** Whether the numbers that are shown are those of the quadratic whose first root is the leg's t. */
function showsQuadratic({ leg }, w, d, r, a, b, c, t, later) {
  const { offset, motion, radius } = leg.corner;
  const dot = (u, v) => u.reduce((sum, x, axis) => sum + x * v[axis], 0);
  const terms = [dot(motion, motion), 2 * dot(offset, motion), dot(offset, offset) - radius ** 2];
  const areTerms = [a, b, c].every((text, at) => shows(text, terms[at]));
  const areRoots = Math.abs(t - leg.t) < 1e-3 && Math.abs(+t + +later + terms[1] / terms[0]) < 2e-3;
  return showsPoint(w, offset) && showsPoint(d, motion) && shows(r, radius) && areTerms && areRoots;
}

export const QUADRATIC_CLAIMS = [
  claim(
    "^.*corner = {point}[| ]*d = motion = {point}[| ]*r = {number}.*d·d = {number}.*w·d = {number}.*w·w - r² = {number}" +
      ".*[|]{number}[|]The other root, {number}.*$",
    showsQuadratic,
  ),
];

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
  claim(`[Bb]ounces off ${SURFACE}`, (f, ...name) => f.body.bounce > 0 && isMet(f, name, () => true)),
  claim(`[Bb]ounces {number} times, first off ${SURFACE}`, (f, count, ...name) => {
    const contacts = f.legs.map(({ contact }) => contact).filter(Boolean);
    return f.body.bounce > 0 && contacts.length === +count && isNamed(f, contacts[0], name);
  }),
  claim(`[Ee]nds on (?:${SURFACE}|${PART})`, (f, face, _, ...names) => {
    const [cell, wall, item] = [0, 1, 2].map((at) => names[at] ?? names[at + 3]);
    if (item) return f.result.grounded && isAt(f, f.result.position, { item: indexOfItem(f.world, item) });
    const part = cell
      ? { cell: numbersIn(cell) }
      : { edge: f.world.tiles.walls[wall - 1].points.map((point) => f.world.toScene(point)) };
    const isThere =
      !cell || !!(www.blockAt(f.world.tiles.blocks, part.cell) ?? www.fillingAt(f.world.tiles, part.cell));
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
  claim(`one-way edge of ${PART}`, (f, ...part) => isNamedPart(f, f.leg.passed[0], part)),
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
  claim("(?:That|The tangent there) is a (floor|wall|ceiling)", ({ leg }, surface) => leg.contact.surface === surface),

  claim("Bounce, {number}, is the share", ({ body }, share) => shows(share, body.bounce)),
  claim("the motion that is left is {point}", ({ leg }, left) => showsPoint(left, www.minus(leg.target, leg.from))),
  claim(
    "shifted along the surface by {number}, the least that lets it go on. That is within Nudge, {number}",
    (f, length, most) => showsLength(length, f.length) && shows(most, f.body.nudge) && f.length <= f.body.nudge + 1e-9,
  ),
  claim("[Ii]s nudged", ({ legs }) => legs.some(({ kind }) => kind === "nudge")),
  claim("no motion of its own", ({ from, to, result }) => www.same(from, to) && !result.inside),
  claim("so the body stays put", ({ result }) => result.inside),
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
