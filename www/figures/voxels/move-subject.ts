/** A body's move at one of its legs. */

import type { Box } from "../../../common/scene/blocks.js";
import { inTiles } from "../../../common/scene/tiles.js";
import { groundedBy, type MoveRun } from "../../model/move-run.js";
import { extentAt, extentOf, isRound } from "../../../common/scene/shape.js";
import { distance, lerp, minus, plus, same, type Vec } from "../../../common/scene/vec.js";
import { cornersOf } from "../../stage/projection.js";
import { cornerName } from "../terrain/names.js";
import type { Sketch } from "./sketch.js";
import { faceMet } from "./block-boxes.js";
import { drawRound, touchingPoint } from "./round-body.js";
import type { Glass, Subject } from "./subject.js";

/** The cut-away follows this many voxels of each leg, up to its end, by at most so many samples. */
const LONGEST_CUT = 256;
const MOST_SAMPLES = 4096;

const boxAt = ({ body }: MoveRun, position: Vec): Box => extentAt(body.shape, position);

/** The face that a leg ends at. A round body at an edge or a corner meets only a point. */
function placeMet(run: MoveRun, { contact, reached }: MoveRun["legs"][number]): Box | undefined {
  const [{ shape }, cell] = [run.body, contact?.cell];
  if (!contact || !cell) return undefined;
  if (contact.face || !isRound(shape)) return faceMet(run.world, { ...contact, cell }, boxAt(run, reached));
  const point = touchingPoint(shape, reached, contact.normal, lerp(...run.world.corners(cell), 0.5));
  return [point, point];
}

/** Roughly the cells that the body passes through. They only steer the cut-away. */
function sweptCells(run: MoveRun): Vec[] {
  const inVoxels = (point: Vec): Vec => inTiles(point, run.world.tiles);
  const [min, max] = extentOf(run.body.shape).map(inVoxels);
  const counts = minus(max, min).map((length) => Math.min(Math.ceil(length) + 1, 8));
  // Just inside the body, so that a floor which it only touches is left out.
  const [xs, ys, zs] = counts.map((count, axis) =>
    Array.from({ length: count }, (_, at) => lerp(min, max, (0.01 + 0.98 * at) / Math.max(count - 1, 1))[axis]),
  );
  const parts = xs.flatMap((x) => ys.flatMap((y) => zs.map((z) => [x, y, z])));
  const cells = new Map<string, Vec>();
  for (const leg of [{ from: run.from, end: run.from }, ...run.legs]) {
    const [from, end] = [inVoxels(leg.from), inVoxels(leg.end)];
    const length = Math.max(distance(end, from), 1);
    const followed = Math.min(length, LONGEST_CUT);
    const stops = Math.ceil(Math.min(2 * followed, MOST_SAMPLES / parts.length));
    for (let stop = 0; stop <= stops; stop++) {
      const position = lerp(end, from, (stop / stops) * (followed / length));
      for (const cell of parts.map((part) => plus(position, part).map(Math.floor))) cells.set(cell.join(), cell);
    }
  }
  return [...cells.values()];
}

function drawBody(sketch: Sketch, run: MoveRun, position: Vec, present: boolean): void {
  const { shape } = run.body;
  const colour = run.result.inside ? "hit" : "body";
  if (shape.kind !== "points") {
    const style = present ? { width: 2.5 } : { width: 1, dash: [4, 3] };
    if (isRound(shape))
      drawRound(sketch, shape, position, { stroke: colour, ...style, ...(present && { fill: colour }) });
    else sketch.outline(boxAt(run, position), { stroke: colour, ...style }, !present);
    return;
  }
  sketch.outline(boxAt(run, position), { stroke: colour, width: 1, alpha: present ? 0.6 : 0.3 }, !present);
  const { pen } = sketch.flat;
  const ink = sketch.flat.ink(present ? { fill: colour, stroke: "paper" } : { stroke: colour });
  for (const offset of shape.points) pen.circle(sketch.view.toScreen(plus(position, offset)), present ? 4 : 2.5, ink);
}

function draw(sketch: Sketch, run: MoveRun, index: number, position: Vec): void {
  const { world, from, to } = run;
  const legs = run.legs.slice(0, index + 1);
  const leg = legs.at(-1);
  sketch.line(from, to, { stroke: "muted", width: 1, dash: [6, 5] }, true);
  for (const start of legs.map((each) => each.from)) drawBody(sketch, run, start, false);
  if (leg && !same(leg.from, leg.end)) {
    const [before, after] = [leg.from, leg.end].map((at) => (isRound(run.body.shape) ? [] : cornersOf(boxAt(run, at))));
    before.forEach((corner, at) => sketch.line(corner, after[at], { stroke: "body", width: 1, alpha: 0.3 }, true));
    if (leg.contact) sketch.line(leg.end, leg.target, { stroke: "ink", width: 1.5, dash: [6, 5] }, true);
  }
  legs.forEach((each, at) => {
    const [{ contact }, current, box] = [each, at === index, placeMet(run, each)];
    if (!contact || !box) return;
    if (!contact.face) sketch.marker(box[0], "circle", 4, { fill: "hit", stroke: "paper", width: 1.5 });
    if (current) sketch.contact(world, box, contact.normal);
    else sketch.outline(box, { stroke: "hit", width: 1.5 });
    const text = contact.face ? `${world.faceName(contact.face)} face` : cornerName(contact);
    sketch.label(lerp(...box, 0.5), text, { colour: "hit", strong: current, rank: current ? 3 : 2, lean: [0, -1, 0] });
  });
  drawBody(sketch, run, position, true);
  for (const each of legs) {
    sketch.line(each.from, each.end, { stroke: "ink", width: each === leg ? 3 : 2 });
    sketch.marker(each.end, "circle", 4, { fill: "body", stroke: "paper", width: 1.5 });
  }
  const state = run.result.inside ? "inside" : groundedBy(run, index) ? "grounded" : undefined;
  if (state) sketch.label(position, state, { colour: run.result.inside ? "hit" : "body", rank: 1.5, lean: [0, 1, 0] });
}

export function moveSubject(run: MoveRun, index: number): Subject {
  const { world, legs, result } = run;
  const position = legs[index]?.end ?? run.from;
  const glass = legs.slice(0, index + 1).flatMap((leg, at): Glass[] => {
    const box = placeMet(run, leg);
    return box ? [{ box, colour: "hit", alpha: at === index ? 0.6 : 0.3 }] : [];
  });
  if (run.body.shape.kind === "box")
    glass.push({ box: boxAt(run, position), colour: result.inside ? "hit" : "body", alpha: 0.25 });
  return {
    seen: sweptCells(run),
    glass,
    draw: (sketch) => draw(sketch, run, index, position),
    cell: world.cellAt(position),
    facing: result.contacts.find(({ face }) => face !== world.up)?.normal,
    reach: [run.from, result.position].flatMap((at) => cornersOf(boxAt(run, at))),
  };
}
