/** A point's sweep at one of its steps. */

import type { Box } from "../../../common/scene/blocks.js";
import type { Sweep } from "../../../js/core.js";
import { AXES, formatWhole } from "../../../common/numerals.js";
import { lineAhead, type SweepRun } from "../../model/sweep-run.js";
import { lerp, sideOfBox, type Vec } from "../../../common/scene/vec.js";
import { cornersOf } from "../../stage/projection.js";
import { drawPath, progress, shownStep, winners } from "../sweep/draw.js";
import { drawHops } from "../sweep/hops.js";
import type { Sketch } from "./sketch.js";
import { boxesIn, faceMet } from "./block-boxes.js";
import type { Glass, Subject } from "./subject.js";
import { timesAt } from "../steps/times.js";

/** This many steps before the current one are filled, and as many after it are kept in sight. */
const MOST_FILLED = 1000;
const MARKERS = ["square", "diamond", "circle"] as const;

/** The side by which the path would leave a step's voxel on `axis`. */
const exitOf = (run: SweepRun, index: number, axis: number): Box =>
  sideOfBox(run.world.corners(shownStep(run, index).cell), [0, 0, 0].with(axis, run.direction[axis]));

/** In 3D every solid has a cell, and a point meets only faces. */
const resultOf = (run: SweepRun): Sweep => run.result as Sweep;

const faceHit = ({ world }: SweepRun, hit: Sweep & { kind: "hit" }): Box =>
  faceMet(world, hit, [hit.position, hit.position]);

/** Where the path would cross the next plane of each axis, and which comes first. */
function drawCandidates(sketch: Sketch, run: SweepRun, index: number, isHit: boolean): void {
  const { from, to, direction } = run;
  const { cell, t_max } = shownStep(run, index);
  const first = winners(run, index);
  const times = timesAt(run, Math.max(index, 0));
  // In a small picture, the hit's own mark and label stand for the crossing that it stops.
  const told = isHit && sketch.view.isSmall && first.length === 1 ? first[0] : undefined;
  const moving = [0, 1, 2].filter((axis) => direction[axis] !== 0 && axis !== told);
  for (const axis of isHit ? [] : first) sketch.outline(exitOf(run, index, axis), { stroke: AXES[axis], width: 2.5 });
  for (const axis of moving) {
    const [colour, wins] = [AXES[axis], first.includes(axis)];
    const crossing = lerp(from, to, t_max[axis]).with(axis, lineAhead(run, cell, axis));
    if (t_max[axis] > 1) sketch.line(to, crossing, { stroke: "muted", width: 1, dash: [2, 4] }, true);
    // Tied marks lie on one another, the largest first.
    const radius = wins ? (isHit ? 8 : 6.5) + 3.5 * (first.length - 1 - first.indexOf(axis)) : 5;
    const style = { fill: wins ? colour : "paper", stroke: wins ? "paper" : colour, width: wins ? 1.5 : 2 } as const;
    sketch.marker(crossing, MARKERS[axis], radius, style);
    // A crossing out of sight is labelled on its plane instead.
    const inSight = sketch.flat.view.shows(sketch.view.toScreen(crossing));
    const anchor = inSight ? crossing : lerp(...exitOf(run, index, axis), 0.5);
    sketch.label(anchor, `tMax.${colour} = ${times[axis]}`, { colour, strong: wins && !isHit, rank: wins ? 2 : 1.5 });
  }
}

function draw(sketch: Sketch, run: SweepRun, index: number): void {
  const [{ world, steps, from, to }, result] = [run, resultOf(run)];
  const finished = index >= steps.length - 1;
  const hit = finished && result.kind === "hit" ? result : undefined;
  if (steps.length > 0)
    sketch.outline(world.corners(shownStep(run, index).cell), { stroke: "visited-ink", width: 2 }, false);
  for (const box of result.kind === "inside" ? boxesIn(world, result.cell) : [])
    sketch.outline(box, { stroke: "hit", width: 3 });
  if (hit) sketch.contact(world, faceHit(run, hit), hit.normal, hit.position);
  const onScreen = (point: Vec): Vec => sketch.view.toScreen(point);
  // Among the voxels, three series of hops are too much for the finished picture.
  if (!finished) drawHops(sketch.flat, run, index, [from, to].map(onScreen));
  drawPath(sketch.flat, onScreen(from), onScreen(progress(run, index)), onScreen(to));
  if (steps.length > 0) drawCandidates(sketch, run, index, !!hit && !run.truncated);
  if (!hit) return;
  sketch.marker(hit.position, "circle", 5, { fill: "hit", stroke: "paper", width: 1.5 });
  const text = `${world.faceName(hit.face)} face, t = ${run.numerals.time(hit.t)}`;
  sketch.label(hit.position, text, { colour: "hit", strong: true, rank: 3, lean: [0, 1, 0] });
}

export function sweepSubject(run: SweepRun, index: number): Subject {
  const [{ world, steps }, result] = [run, resultOf(run)];
  const current = Math.max(index, 0);
  const start = Math.max(0, current - MOST_FILLED);
  const glass: Glass[] = steps.slice(start, current + 1).map(({ cell }, at) => ({
    box: world.corners(cell),
    colour: "current",
    edge: "visited-ink",
    alpha: start + at === current ? 0.65 : 0.42,
  }));
  const finished = index >= steps.length - 1;
  if (finished && result.kind === "hit") glass.push({ box: faceHit(run, result), colour: "hit", alpha: 0.6 });
  for (const box of result.kind === "inside" ? boxesIn(world, result.cell) : [])
    glass.push({ box, colour: "hit", alpha: 0.35 });
  for (const axis of finished ? [] : winners(run, index)) {
    glass.push({ box: exitOf(run, index, axis), colour: AXES[axis], alpha: 0.3 });
  }
  const seen =
    result.kind === "inside" ? [result.cell] : steps.slice(start, current + MOST_FILLED).map(({ cell }) => cell);
  return {
    seen,
    glass,
    draw: (sketch) => draw(sketch, run, index),
    cell: seen[current - start],
    reach: [seen[0], seen[seen.length - 1]].flatMap((cell) => cornersOf(world.corners(cell))),
    facing: result.kind === "hit" ? result.normal : undefined,
    note: start > 0 ? `Only the last ${formatWhole(MOST_FILLED)} visited voxels are filled.` : undefined,
  };
}
