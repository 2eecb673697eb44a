// All that the words of a sweep can claim, held to its trace and its tiles. None of it asks the core for its reasons.

import {
  axisOf,
  boxesIn,
  claim,
  isCell,
  isSame,
  normalOf,
  numbersIn,
  shows,
  showsPoint,
  touches,
  www,
} from "./claims.mjs";

/** What is so at one step. `point` is where the path is as the step ends, and `t` when. */
export function factsOfSweep(run, index) {
  const { world, steps, result, from, to, direction } = run;
  const [step, next] = [steps[Math.max(index, 0)], steps[index + 1]];
  const t = next?.t ?? result.t ?? 1;
  const point = from.map((x, axis) => x + t * (to[axis] - x));
  const lineAhead = (axis) => world.line(axis, step.cell[axis] + Number(direction[axis] > 0));
  const isSolid = (text) => world.grid.is_solid(numbersIn(text));
  const isHere = (text) => touches(world, numbersIn(text), point);
  const hit = step?.edges?.find(({ outcome }) => outcome === "hit");
  return { ...run, index, step, next, t, point, lineAhead, isSolid, isHere, hit };
}

const axesApart = (a, b) => a.flatMap((k, axis) => (k === b[axis] ? [] : axis));
const isBeside = (text, cell) => axesApart(numbersIn(text), cell).length === 1;

/** Whether the cell is the next one along an axis. */
const isAhead = ({ step, direction }, text, axis) =>
  direction[axis] !== 0 && isCell(text, step.cell.with(axis, step.cell[axis] + direction[axis]));

/** Whether the path, just after this step's end, is in the cell. */
function leadsInto({ world, step, t, point, from, to, direction, isHere }, text) {
  const cell = numbersIn(text);
  // At a near tie, the next line comes too soon for these sums to look between the two.
  const isNearTie = step.t_max.some((other) => other !== t && Math.abs(other - t) < 1e-9);
  if (isNearTie) return isHere(text) && cell.every((k, axis) => (k - step.cell[axis]) * direction[axis] >= 0);
  const after = point.map((x, axis) => x + 1e-6 * (to[axis] - from[axis]));
  return touches(world, cell, after);
}

/** Whether the point lies on that face of a solid cell, and moves against it. */
function meetsFace(facts, face, cell) {
  const [normal, beyond] = [normalOf(face, facts.world), numbersIn(cell)];
  const before = beyond.map((k, axis) => k + normal[axis]);
  const movesAgainst = normal.some((n, axis) => n * facts.direction[axis] < 0);
  return facts.isSolid(cell) && facts.isHere(cell) && facts.isHere(before.join(", ")) && movesAgainst;
}

/** The index of the item with this name. The body's is the one after the last. */
export function indexOfItem({ items }, name) {
  const [kind, number] = name.toLowerCase().split(" ");
  return kind === "the" ? items.length : [...items.keys()].filter((at) => items[at].kind === kind)[number - 1];
}

export const isPart = (part, cell, wall) => (cell ? isCell(cell, part.cell) : Number(wall) === part.shape + 1);

/** Whether the sweep stops on the outline of the item with this name. */
function stopsAtItem({ world, result }, name) {
  const { shape, from } = world.items[result.item];
  const [low, high] = www.extentAt(shape, from);
  const depths = result.position.flatMap((x, axis) => [x - low[axis], high[axis] - x]);
  return indexOfItem(world, name) === result.item && Math.abs(Math.min(...depths)) < 1e-6;
}

/** Whether the sweep stops on that face of a box of the block in a cell. */
function stopsAtBlock({ world, result }, face, cell) {
  const [normal, slack] = [normalOf(face, world), 1e-9];
  const isOn = ([low, high]) =>
    result.position.every((x, axis) => {
      const [least, most] = [normal[axis] > 0 ? high : low, normal[axis] < 0 ? low : high];
      return x >= least[axis] - slack && x <= most[axis] + slack;
    });
  return isCell(cell, result.cell) && isSame(normal, result.normal) && boxesIn(world, result.cell).some(isOn);
}

const blockIn = ({ world }, cell) => www.blockAt(world.tiles.blocks, cell);
const isVacant = (f, how, cell) => !f.isSolid(cell) && (how === "empty") === !blockIn(f, numbersIn(cell));

const degreesOf = ([x, y]) => (Math.atan(Math.abs(x / y)) * 180) / Math.PI;

/** Whether a surface's name fits its normal. */
export const isSurface = (world, { normal }, face, degrees) =>
  face ? isSame(normalOf(face, world), normal) : Math.abs(degrees - degreesOf(normal)) <= 0.0501;

const LINE = "the (?:vertical line|horizontal line|plane) {axis} = {number}";
const HAIR = "(?:exactly on|(?:a hair|{number}) (?:left of|right of|above|below|behind|in front of))";

export const SWEEP_CLAIMS = [
  claim(
    "(?:Hits|The path meets) the {face} face of {item} at t = {number}",
    (f, face, name, t) => stopsAtItem(f, name) && isSurface(f.world, f.result, face) && shows(t, f.result.t),
  ),
  claim("(?:Hits|The path meets) the round side of {item} at t = {number}", ({ world, result }, name, t) => {
    const { shape, from } = world.items[result.item];
    const isOnRim = Math.abs(www.distance(result.position, from) - shape.ball.radius) < 1e-5;
    return indexOfItem(world, name) === result.item && isOnRim && shows(t, result.t);
  }),
  claim("This voxel holds (?:a )?(\\w+)", (f, noun) => blockIn(f, f.step.cell)?.startsWith(noun)),
  claim("only a hair from (From|To)", ({ result }, end) => Math.abs(result.t - Number(end === "To")) < 1e-9),
  claim("The fence {point} reaches up", ({ step: { cell } }, under) => isCell(under, cell.with(1, cell[1] - 1))),
  claim(
    "it does not stop the point here",
    ({ next, result }) => !!next || result.kind === "clear" || result.value === 1,
  ),
  claim(
    "The path meets the {face} face of (?:slab|stairs|fence) {point} at t = {number}(, on this voxel's border)?",
    (f, face, cell, t, isOnBorder) => {
      const corners = f.world.corners(f.step.cell);
      const meetsBorder = corners.some((corner) => corner.some((x, axis) => Math.abs(x - f.point[axis]) < 1e-9));
      const isThere = touches(f.world, f.step.cell, f.point) && (meetsBorder || !isOnBorder);
      return stopsAtBlock(f, face, cell) && shows(t, f.result.t) && isThere;
    },
  ),
  claim("Starts inside {item}", ({ world, result }, name) => indexOfItem(world, name) === result.item),
  claim(String.raw`^Step {number}: in {noun} {point}`, (f, n, cell) => +n === f.index + 1 && isCell(cell, f.step.cell)),
  claim(
    "Start in {noun} {point}, with step = {point}",
    (f, cell, step) =>
      isCell(cell, f.step.cell) &&
      touches(f.world, f.step.cell, f.from) &&
      numbersIn(step).every((sign, axis) => sign === Math.sign(f.to[axis] - f.from[axis])),
  ),

  claim(
    "Hits the (?:{face} face|{number}° edge) of (?:(?:{noun} )?{point}|wall {number}) at t = {number}",
    ({ result, world }, face, degrees, cell, wall, t) =>
      result.kind === "hit" &&
      isSurface(world, result, face, degrees) &&
      isPart(result, cell, wall) &&
      shows(t, result.t),
  ),
  claim(
    "Starts inside (?:(?:the solid )?{noun} {point}|wall {number})",
    ({ result }, cell, wall) => result.kind === "inside" && isPart(result, cell, wall),
  ),
  claim(
    "Stops at {point}, normal {point}",
    ({ result }, position, normal) => showsPoint(position, result.position) && showsPoint(normal, result.normal),
  ),
  claim(
    "Ends at {point}, after {number} {noun}",
    ({ result, to, steps }, position, count) =>
      result.kind === "clear" && showsPoint(position, to) && +count === steps.length,
  ),
  claim("from 0 at From to 1 at To", () => true),

  claim(`As written, (From|To) is ${HAIR} ${LINE}`, (f, end, _, axis, at) =>
    shows(at, f[end.toLowerCase()][axisOf(axis)]),
  ),
  claim(`the floats put it ${HAIR} it`, (_, gap = 0) => Math.abs(gap) < 1e-9),
  claim(
    "As written, {axis} and {axis} tie",
    ({ step }, a, b) => Math.abs(step.t_max[axisOf(a)] - step.t_max[axisOf(b)]) < 1e-9,
  ),
  claim(
    "{axis} comes first, by {number}",
    ({ step }, axis, gap) => gap > 0 && gap < 1e-9 && step.t_max[axisOf(axis)] - Math.min(...step.t_max) < 1e-9,
  ),

  claim(
    "tMax[.]{axis} = {number}(?= <)",
    (f, axis, t) => shows(t, f.step.t_max[axisOf(axis)]) && shows(t, Math.min(...f.step.t_max)),
  ),
  claim("((?:tMax[.][xyz] = )+){number}", (f, axes, t) =>
    axes.match(/(?<=\.)[xyz]/g).every((axis) => shows(t, f.step.t_max[axisOf(axis)])),
  ),
  claim("tMax[.]{axis} is less than [^,]*(?:, tMax[^,]*)?, by too little", (f, axis) =>
    shows(String(f.t), f.step.t_max[axisOf(axis)]),
  ),
  claim("Only {axis} changes", (f, axis) =>
    f.direction.every((sign, other) => (sign !== 0) === (other === axisOf(axis))),
  ),
  claim("No time has passed", ({ step, t }) => Math.abs(t - step.t) < 1e-12),
  claim(
    String.raw`The least tMax, {axis}, is (?:{number}\. That is past 1|past 1)`,
    ({ step, next }, axis, t = "1") =>
      !next && t >= 1 && shows(t, step.t_max[axisOf(axis)]) && shows(t, Math.min(...step.t_max)),
  ),
  claim(
    "The least tMax, {axis}, is exactly 1",
    (f, axis) => shows("1", f.step.t_max[axisOf(axis)]) && shows(String(f.to[axisOf(axis)]), f.lineAhead(axisOf(axis))),
  ),
  claim("every tMax is ∞", ({ step }) => step.t_max.every((t) => t === Infinity)),

  claim(
    `(?:crosses|Crossing) ${LINE}(?: next,)? into {point}`,
    (f, axis, at, cell) =>
      isCell(cell, f.next?.cell) &&
      isSame(axesApart(f.next.cell, f.step.cell), [axisOf(axis)]) &&
      shows(at, f.point[axisOf(axis)]),
  ),
  claim(
    `runs (?:exactly )?along ${LINE}`,
    (f, axis, at) => f.direction[axisOf(axis)] === 0 && shows(at, f.from[axisOf(axis)]),
  ),
  claim(
    String.raw`so ${LINE} comes next\. Beyond it {point} is solid`,
    (f, axis, at, cell) => shows(at, f.point[axisOf(axis)]) && f.isSolid(cell) && isAhead(f, cell, axisOf(axis)),
  ),
  claim(
    `beyond ${LINE} the`,
    (f, axis, at) => shows(at, f.point[axisOf(axis)]) && shows(at, f.lineAhead(axisOf(axis))),
  ),

  claim(
    "{point} is solid, so the point goes round by {point}",
    (f, solid, cell) =>
      f.isSolid(solid) && f.isHere(solid) && isBeside(solid, f.step.cell) && isCell(cell, f.next?.cell),
  ),
  claim(
    "by the (empty|part-filled) {noun} {point}",
    (f, how, cell) => isCell(cell, f.next?.cell) && isVacant(f, how, cell),
  ),
  claim(
    "blocked ahead by {point}",
    (f, cell) => f.isSolid(cell) && f.direction.some((_, axis) => isAhead(f, cell, axis)),
  ),
  claim(
    "at t = {number} it changes to the {noun} {point}",
    (f, t, cell) =>
      shows(t, f.next.t) && isCell(cell, f.next.cell) && f.isHere(cell) && f.isHere(f.step.cell.join(", ")),
  ),
  claim(
    String.raw`leads into {point}, which is solid: a hit\.(?: Going round by the (empty|part-filled) {point})?`,
    (f, solid, how, round) =>
      f.isSolid(solid) &&
      leadsInto(f, solid) &&
      (!round ||
        (isVacant(f, how, round) &&
          f.isHere(round) &&
          isBeside(round, numbersIn(solid)) &&
          !f.steps.some(({ cell }) => isCell(round, cell)))),
  ),
  claim("{point} is (empty|part-filled), but", (f, cell, how) => isVacant(f, how, cell) && leadsInto(f, cell)),
  claim(
    "touches both the {face} face of (?:{noun} )?{point} and the {face} face of (?:{noun} )?{point}",
    (f, face, cell, otherFace, other) =>
      isCell(cell, f.result.cell) &&
      isSame(normalOf(face, f.world), f.result.normal) &&
      meetsFace(f, face, cell) &&
      meetsFace(f, otherFace, other) &&
      (face !== otherFace || cell !== other),
  ),
  claim("the latest axis wins: {axis}", ({ result }, axis) => result.normal[axisOf(axis)] !== 0),

  claim(
    "The path meets the {face} face of {noun} {point}",
    (f, face, cell) => isCell(cell, f.result.cell) && meetsFace(f, face, cell),
  ),
  claim(
    "a hair from 0 or 1",
    ({ step, hit }) =>
      hit?.t === 1 ||
      step.edges.some(({ t, s }) => [t, s].some((x) => x !== Math.round(x) && Math.abs(x - Math.round(x)) < 1e-9)),
  ),
  claim("{number} edges? here", ({ step }, count) => +count === step.edges.length),
  claim(
    String.raw`at t = {number} and s = {number}, [^.]*\. s counts from the edge's end at {point}`,
    (f, t, s, start) => {
      const [first, last] = f.hit.edge;
      const onEdge = first.map((x, axis) => x + f.hit.s * (last[axis] - x));
      const isTheHit = onEdge.every((x, axis) => Math.abs(x - f.result.position[axis]) < 1e-6);
      return shows(t, f.result.t) && shows(s, f.hit.s) && showsPoint(start, first) && isTheHit;
    },
  ),
];
