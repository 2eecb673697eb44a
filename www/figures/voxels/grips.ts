/** From and To on the 3D stage: a dot that slides on a plane, and an arrow for each axis. */

import { sweep_point } from "../../../js/core.js";
import { snapped } from "../../model/lattice.js";
import { AXES } from "../../../common/numerals.js";
import type { Snap } from "../../../common/scene/scene.js";
import { along, cross, distance, dot, same, type Vec } from "../../../common/scene/vec.js";
import type { World } from "../../model/world.js";
import { drawHandles, pathMarks } from "../../stage/handles.js";
import { type Projection, unitVector } from "../../stage/projection.js";
import type { Sketch } from "./sketch.js";

const ENDS = ["from", "to"] as const;
type End = (typeof ENDS)[number];
export type Ends = Readonly<Record<End, Vec>>;
export const END_NAMES = { from: "From", to: "To" };

const arrowLength = (view: Projection): number => (view.isSmall ? 38 : 46);
/** An arrow that points at the eye cannot be dragged along. */
const LEAST_HEADING = 0.25;

export interface Grip {
  end: End;
  /** The axes that it moves on: one for an arrow, two for the dot. */
  axes: readonly number[];
  pixel: Vec;
}

/** The dot slides level, unless the view is too flat for that. */
function planeAxes({ toward }: Projection): number[] {
  if (Math.abs(toward[1]) > LEAST_HEADING) return [0, 2];
  return Math.abs(toward[0]) > Math.abs(toward[2]) ? [1, 2] : [0, 1];
}

const foreshortening = (view: Projection, axis: number): number => Math.hypot(...view.heading(unitVector(axis)));

export function gripsOf(ends: Ends, view: Projection): Grip[] {
  return ENDS.flatMap((end) => {
    const pixel = view.toScreen(ends[end]);
    const arrows = [0, 1, 2]
      .filter((axis) => foreshortening(view, axis) > LEAST_HEADING)
      .map((axis) => ({
        end,
        axes: [axis],
        pixel: along(pixel, view.heading(unitVector(axis)), (arrowLength(view) - 5) / foreshortening(view, axis)),
      }));
    return [...arrows, { end, axes: planeAxes(view), pixel }];
  });
}

/** The nearest grip in reach. Of two in one place it is the later, which is drawn on top. */
export function gripAt(grips: readonly Grip[], pixel: Vec, reach: number): Grip | undefined {
  const away = (grip: Grip): number => distance(grip.pixel, pixel);
  return grips
    .filter((grip) => away(grip) <= reach)
    .sort((a, b) => away(b) - away(a))
    .at(-1);
}

/** Where `start` gets to when it is dragged by `shift` pixels. The other axes keep their numbers. */
export function dragged(start: Vec, axes: readonly number[], shift: Vec, view: Projection, snap: Snap, unit: Vec): Vec {
  const [a, b] = axes.map((axis) => view.heading(unitVector(axis)));

  const distances =
    axes.length === 1 ? [dot(shift, a) / dot(a, a)] : [cross(shift, b) / cross(a, b), cross(a, shift) / cross(a, b)];
  const { scale } = view.camera;
  const moved = axes.reduce((point, axis, at) => along(point, unitVector(axis), distances[at] / scale), start);
  const rounded = snapped(moved, snap, { unit, origin: [0, 0, 0] }, 1 / scale);
  return start.map((x, axis) => (axes.includes(axis) ? rounded[axis] + 0 : x));
}

/** The ground under a point, or the surface over one that is buried. */
function plumb(world: World, point: Vec): Vec {
  const [[, bottom], [, top]] = world.bounds();
  const down = sweep_point(world.solids, point, point.with(1, Math.min(bottom, point[1])));
  if (down.kind !== "inside" && point[1] >= bottom) return down.position;
  const fromAbove = sweep_point(world.solids, point.with(1, top), point);
  return fromAbove.kind === "hit" ? fromAbove.position : point;
}

/** Without a plumb line, a point's depth cannot be seen. */
export function drawPlumbLine(sketch: Sketch, world: World, point: Vec): void {
  const foot = plumb(world, point);
  if (same(foot, point)) return;
  const style = { stroke: "ink", width: 1, alpha: 0.6 } as const;
  sketch.line(point, foot, { ...style, dash: [2, 3] }, true);
  for (const arm of [unitVector(0), unitVector(2)]) {
    const reach = 6 / sketch.view.camera.scale;
    sketch.line(along(foot, arm, -reach), along(foot, arm, reach), style, true);
  }
}

/** `active` is the grip under the pointer, or in its hold. */
export function drawArrows(sketch: Sketch, ends: Ends, active?: Grip): void {
  const { view } = sketch;
  for (const { end, axes } of gripsOf(ends, view).filter((grip) => grip.axes.length === 1)) {
    const [axis, tail] = [axes[0], view.toScreen(ends[end])];
    const lit = active?.end === end && active.axes.includes(axis);
    if (lit) {
      const [a, b] = [-4000, 4000].map((pixels) => along(tail, view.heading(unitVector(axis)), pixels));
      sketch.flat.line(a, b, { stroke: AXES[axis], width: 1, alpha: 0.5 }, true);
    }
    const span = [10, arrowLength(view) / foreshortening(view, axis)];
    sketch.pointer(tail, unitVector(axis), span, { stroke: AXES[axis], width: lit ? 3.5 : 2 });
  }
}

export function drawEnds({ flat, view }: Sketch, ends: Ends): void {
  const [from, to] = ENDS.map((end) => view.toScreen(ends[end]));
  const marks = pathMarks(from, to).map((mark) => ({ ...mark, radius: 7 }));
  drawHandles(flat, marks);
}
