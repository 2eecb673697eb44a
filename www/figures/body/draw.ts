/** The picture of a body's move at one of its legs. */

import type { Contact } from "../../../js/core.js";
import type { Leg } from "../../../js/internals.js";
import { firstLeg, isCrushed } from "../../model/frame.js";
import type { World } from "../../model/world.js";
import { axisOf, groundedBy, isTooSteep, legName, type Met, type MoveRun } from "../../model/move-run.js";
import { extentAt, isRound, pointsShape, type Shape, spineOf } from "../../../common/scene/shape.js";
import {
  along,
  around,
  boundsOf,
  clamp,
  distance,
  dot,
  lerp,
  minus,
  plus,
  same,
  sideOfBox,
  type Vec,
} from "../../../common/scene/vec.js";
import { type Figure, type LabelOptions, rectangle, type Style } from "../../stage/figure.js";
import { coreOf, outlineAt, roundedHull } from "../../stage/outlines.js";
import { drawEdgeContact, drawPart, sideOfItem } from "../terrain/draw.js";
import { surfaceName } from "../terrain/names.js";
import { MOST_EDITED_POINTS } from "./edits.js";

/** A body with fewer pixels across gets a ring, so that it can be found. */
const SMALLEST_SEEN_BODY = 6;

/** A walk over hills has many short legs. Past this many, only the current one is named. */
const MOST_NAMED_LEGS = 4;

/** A small picture has fewer and shorter labels; the panel says the rest. */
const isNarrow = ({ view }: Figure): boolean => view.size[0] < 560;

const POINT = pointsShape([[0, 0]]);

/** Among grown walls, the body is drawn as a point. */
export const shownShape = ({ body }: MoveRun, isPoint: boolean): Shape => (isPoint ? POINT : body.shape);

/** The part of a leg on which the body may be in sight. A canvas cannot fill a shape of any size. */
function nearView({ view }: Figure, shape: Shape, from: Vec, to: Vec): Vec[] | undefined {
  const [[low, high], [min, max]] = [view.visible(), extentAt(shape, [0, 0])];
  let [start, end] = [0, 1];
  for (const axis of [0, 1].filter((moving) => from[moving] !== to[moving])) {
    const times = [low[axis] - max[axis], high[axis] - min[axis]].map(
      (x) => (x - from[axis]) / (to[axis] - from[axis]),
    );
    [start, end] = [Math.max(start, Math.min(...times)), Math.min(end, Math.max(...times))];
  }
  return start <= end ? [lerp(from, to, start), lerp(from, to, end)] : undefined;
}

/** All that the body has passed through: an area, or for points only lines. */
export function drawSwept(figure: Figure, run: MoveRun, index: number, isPoint = false): void {
  const [shape, { legs }] = [shownShape(run, isPoint), run];
  legs.slice(0, index + 1).forEach(({ kind, from, reached }, at) => {
    // A look ahead does not move the body.
    const part = kind !== "skin" && !same(from, reached) && nearView(figure, shape, from, reached);
    if (!part) return;
    const colour = at === index && index < legs.length - 1 ? "current" : "visited";
    if (shape.kind !== "points") {
      figure.polygon(outlineAt(figure, shape, ...part), { fill: colour });
      return;
    }
    const tracks = shape.points.map((point) => part.map((end) => figure.view.toScreen(plus(end, point))));
    figure.pen.paths(tracks, false, figure.ink({ stroke: "current", width: 5 }));
  });
}

const LOOKS = {
  start: { stroke: "body", width: 2 },
  passed: { stroke: "body", width: 1, alpha: 0.8 },
  faint: { stroke: "body", width: 1, dash: [2, 3] },
  wanted: { stroke: "ink", width: 1.25, dash: [5, 4], alpha: 0.75 },
  present: { stroke: "body", width: 3 },
  stuck: { stroke: "hit", width: 3 },
} satisfies Record<string, Style>;

export function drawBody(figure: Figure, shape: Shape, position: Vec, look: keyof typeof LOOKS): void {
  const style: Style = LOOKS[look];
  const filled = look === "present" || look === "stuck";
  const extent = extentAt(shape, position);
  if (shape.kind === "box") {
    if (filled) figure.boxes([extent], { fill: style.stroke, alpha: 0.3 });
    figure.boxes([extent], style);
  } else if (isRound(shape)) {
    const outline = outlineAt(figure, shape, position);
    if (filled) figure.polygon(outline, { fill: style.stroke, alpha: 0.3 });
    figure.polygon(outline, style);
  } else if (shape.points.length > MOST_EDITED_POINTS) {
    const speck = [1, 1].map((pixels) => pixels / figure.view.camera.scale);
    const specks = shape.points.map((point) => around(plus(position, point), speck));
    figure.boxes(specks, { fill: style.stroke, alpha: style.alpha });
  } else {
    const points = shape.points.map((point) => plus(position, point));
    // The thread between points is not solid, and must not look it.
    const thread = { stroke: style.stroke, dash: [2, 4] };
    points.forEach((point, at) => figure.line(point, points[(at + 1) % points.length], thread, true));
    const dot: Style = { stroke: style.stroke, fill: filled ? style.stroke : "paper", width: 1.5 };
    for (const point of points) figure.marker(point, "circle", filled ? 5 : 3, dot);
  }
  if (filled && Math.max(...minus(extent[1], extent[0])) * figure.view.camera.scale < SMALLEST_SEEN_BODY) {
    figure.marker(lerp(...extent, 0.5), "circle", 10, { stroke: style.stroke, width: 2 });
  }
}

/** Labels the body from the side given by `lean`. Unless it is only an outline, other labels keep off it. */
export function labelBody(
  figure: Figure,
  shape: Shape,
  position: Vec,
  text: string,
  { outline, ...options }: LabelOptions & { lean: Vec; outline?: boolean },
): void {
  const [low, high] = extentAt(shape, position);
  const [[left, top], [right, bottom]] = boundsOf([low, high].map((corner) => figure.view.toScreen(corner)));
  const anchor = lerp(...sideOfBox([low, high], options.lean), 0.5);
  const edgeShows = figure.view.shows(figure.view.toScreen(anchor));
  if (edgeShows && !outline) figure.layout.reserve([left, top, right, bottom]);
  figure.label(edgeShows ? anchor : position, text, options);
}

/** The middle of the part of a face that the body touches. */
function touchPoint(world: World, shape: Shape, contact: Contact, position: Vec): Vec {
  const [low, high] = world.corners(contact.cell);
  const [axis, across] = [axisOf(contact), 1 - axisOf(contact)];
  const plane = (contact.normal[axis] > 0 ? high : low)[axis];
  const onFace = (point: Vec): Vec =>
    point.with(axis, plane).with(across, clamp(point[across], low[across], high[across]));
  if (shape.kind !== "points") {
    const [a, b] = boundsOf(coreOf(shape).corners).map((end) => onFace(plus(position, end)));
    return lerp(a, b, 0.5);
  }
  const away = (point: Vec): number => distance(point, onFace(point));
  const points = shape.points.map((point) => plus(position, point));
  return onFace(points.reduce((best, point) => (away(point) < away(best) ? point : best)));
}

/** The middles of a box's sides, and then its corners. */
function rimOf(box: readonly Vec[]): Vec[] {
  const corners = rectangle(box[0], box[1]);
  return [...corners.map((corner, at) => lerp(corner, corners[(at + 1) % 4], 0.5)), ...corners];
}

/** The points of a body that may be the one that touches a surface with this normal. */
function partsAt(shape: Shape, position: Vec, normal: Vec): Vec[] {
  if (shape.kind === "box") return rimOf(extentAt(shape, position));
  if (shape.kind === "points") return shape.points.map((point) => plus(position, point));
  const { a, b, radius } = spineOf(shape);
  return [lerp(a, b, 0.5), a, b].map((point) => along(plus(position, point), normal, -radius));
}

/** Lights a face, and draws its normal from where the body touches it. Returns that place. */
function drawFaceContact(figure: Figure, world: World, shape: Shape, contact: Contact, position: Vec): Vec {
  const touch = touchPoint(world, shape, contact, position);
  const room = Math.abs(touch[axisOf(contact)] - position[axisOf(contact)]) * figure.view.camera.scale;
  // The normal points into the body, and should stop short of its handle.
  figure.face(world, contact, touch, room > 28 ? Math.min(room - 12, 36) : 18);
  return touch;
}

/** Lights what a shape at `position` has met, and draws its normal. Returns where the two touch. */
export function drawContact(figure: Figure, world: World, shape: Shape, contact: Met, position: Vec): Vec {
  const { cell, face, normal } = contact;
  const parts = partsAt(shape, position, normal);
  const edge = contact.edge ?? (face && sideOfItem(world, contact));
  if (edge) return drawEdgeContact(figure, { edge, normal }, parts, 26);
  if (cell && face)
    return drawFaceContact(figure, world, shape, { cell: [...cell], face, normal: [...normal] }, position);
  // Two round things touch in a point: the one that is farthest against the normal.
  const deepest = parts.reduce((best, part) => (dot(part, normal) < dot(best, normal) ? part : best));
  return drawTouch(figure, deepest, normal);
}

function drawTouch(figure: Figure, point: Vec, normal: Vec): Vec {
  figure.arrow(point, along(point, normal, 26 / figure.view.camera.scale), { stroke: "hit", width: 2.5 });
  figure.marker(point, "circle", 4, { fill: "hit" });
  return point;
}

/** A corner, and at its own step the circle that the body's centre cannot enter. */
function drawCorner(figure: Figure, corner: NonNullable<Leg["corner"]>, normal: Vec, isCurrent: boolean): Vec {
  const { point, radius } = corner;
  if (isCurrent) figure.polygon(roundedHull(figure, [point], radius), { stroke: "hit", width: 1.5, dash: [5, 4] });
  return drawTouch(figure, point, normal);
}

export function drawContacts(figure: Figure, run: MoveRun, index: number, labelled = true): void {
  const { world, body, legs } = run;
  const shown = legs.slice(0, index + 1);
  const latest = shown.findLast(({ contact }) => contact);
  for (const leg of shown) {
    for (const { edge } of leg.passed) figure.line(...edge, { stroke: "second", width: 3, dash: [6, 4] });
    const { contact, reached } = leg;
    if (!contact) continue;
    const touch = leg.corner
      ? drawCorner(figure, leg.corner, contact.normal, labelled && leg === legs[index])
      : drawContact(figure, world, body.shape, contact, reached);
    if (!labelled || (leg !== latest && shown.length > MOST_NAMED_LEGS)) continue;
    const role = isTooSteep(world, contact) ? "too steep" : contact.surface;
    const text =
      (leg.corner ? "corner" : surfaceName(world, contact)) + (isNarrow(figure) && contact.face ? "" : `: ${role}`);
    figure.label(touch, text, {
      colour: "hit",
      strong: leg === legs[index],
      rank: 3,
      lean: contact.normal.map((n) => -n),
    });
  }
}

function drawLegs(figure: Figure, run: MoveRun, index: number, shape: Shape): void {
  const { legs, from, to } = run;
  figure.arrow(from, to, { stroke: "ink", width: 1.25, dash: [6, 5], alpha: 0.75 }, 9);
  legs.slice(0, index + 1).forEach((leg, at) => {
    if (same(leg.from, leg.end)) return;
    if (!same(leg.end, legs[index].end)) drawBody(figure, shape, leg.end, "passed");
    figure.arrow(leg.from, leg.end, { stroke: "ink", width: 2.5 }, 5);
    figure.marker(leg.end, "circle", 3.5, { fill: "ink" });
    const pixels = distance(leg.end, leg.from) * figure.view.camera.scale;
    const isNamed = legs.length > 1 && (at === index || index < MOST_NAMED_LEGS);
    if (isNamed && pixels > (isNarrow(figure) ? 80 : 40))
      figure.label(lerp(leg.from, leg.end, 0.5), `${firstLeg(run) + at + 1} ${legName(run, at)}`, {
        colour: "visited-ink",
      });
  });
}

function drawStuck(figure: Figure, { world, body, from }: MoveRun, lean: Vec): void {
  const found = world.sweepBody(body.shape, from, from);
  if (found.kind === "inside") drawPart(figure, world, found, { stroke: "hit", width: 2, dash: [5, 4] });
  drawBody(figure, body.shape, from, "stuck");
  labelBody(figure, body.shape, from, "From: inside a solid", { colour: "hit", strong: true, rank: 4, lean });
}

/** `index` is that of a leg. */
export function drawMove(figure: Figure, run: MoveRun, index: number, isPoint = false): void {
  const { world, legs, from, to } = run;
  const [shape, asked] = [shownShape(run, isPoint), run.frame ?? run];
  const [up, down] = [1, -1].map((sign) => [0, world.yUp ? sign : -sign]);
  const position = legs.length > 0 ? legs[index].end : from;
  const arrived = !run.result.inside && same(position, to);

  const wasMoved = !same(asked.from, from);
  if (!arrived) drawBody(figure, shape, to, "wanted");
  if (wasMoved) {
    drawBody(figure, shape, from, "passed");
    drawBody(figure, shape, asked.to, "faint");
  }
  if (!same(position, asked.to) && !(wasMoved && same(asked.from, asked.to))) {
    const lean = (asked.to[1] - position[1]) * up[1] > 0 ? up : down;
    labelBody(figure, shape, asked.to, "To", { outline: true, rank: 1, lean });
  }
  drawLegs(figure, run, index, shape);
  if (run.result.inside) {
    drawStuck(figure, run, up);
    return;
  }
  drawBody(figure, shape, asked.from, "start");
  labelBody(figure, shape, asked.from, "From", { rank: 2, lean: up });
  if (run.gaveUp) return;
  drawBody(figure, shape, position, "present");
  drawContacts(figure, run, index);
  // The point meets the grown wall where the body's position is.
  for (const { contact, reached } of isPoint ? legs.slice(0, index + 1) : [])
    if (contact) drawTouch(figure, reached, contact.normal);

  const grounded = legs.length > 0 ? groundedBy(run, index) : run.result.grounded;
  const place =
    index < legs.length - 1 ? `After step ${firstLeg(run) + index + 1}` : arrived && !wasMoved ? "At To" : "End";
  const crushed = isCrushed(run);
  const state = crushed ? "crushed" : !world.rules.top_down && (grounded ? "grounded" : "not grounded");
  const text = state ? `${place}, ${state}` : place;
  // The top is taken if the body came straight down, or is still near From.
  const cameFrom = legs.findLast((leg, at) => at <= index && !same(leg.from, leg.end))?.from ?? position;
  const [low, high] = extentAt(shape, position);
  const dropped = cameFrom[0] === position[0] && (cameFrom[1] - position[1]) * up[1] > 0;
  const wallOnRight = legs.some(({ contact }) => contact?.face === "-x");
  const lean = dropped || Math.abs(from[0] - position[0]) < high[0] - low[0] ? [wallOnRight ? -1 : 1, 0] : up;
  labelBody(figure, shape, position, text, {
    colour: crushed ? "hit" : "body",
    strong: grounded || crushed,
    rank: 4,
    lean,
  });
}
