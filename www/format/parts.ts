/** Readers of the parts that every version of the scene file writes alike. They must go on reading version 1. */

import type { BodySetup, Scene, Segment } from "../model/scene.js";
import { boxShape, pointsShape, type Shape } from "../model/shape.js";
import type { Tiles } from "../model/tiles.js";
import type { Vec } from "../model/vec.js";
import { readGrid } from "./grid.js";
import type { Field } from "./json.js";

export const readPoint = (field: Field, dimension: number): Vec => field.items(dimension).map((x) => x.number());

function readBox(field: Field, dimension: number): Shape {
  const { min, max } = field.fields("min", "max");
  const box = { min: readPoint(min, dimension), max: readPoint(max, dimension) };
  if (box.min.some((x, axis) => x >= box.max[axis])) max.refuse('must be above "min" on each axis');
  return boxShape(box.min, box.max);
}

export function readBody(field: Field, dimension: number): BodySetup {
  const form = field.has("points") ? "points" : "box";
  const fields = field.fields(form, "skin", "step_height");
  return {
    shape:
      form === "box"
        ? readBox(fields.box, dimension)
        : pointsShape(fields.points.items(1, 4096).map((point) => readPoint(point, dimension))),
    skin: fields.skin.number(0),
    step_height: fields.step_height.number(0),
  };
}

export function readSegments(ends: Field, selected: Field): { segments: Segment[]; pair: [number, number] } {
  const segments = ends.items(2, 26).map((segment): Segment => {
    const [start, end] = segment.items(2);
    return [readPoint(start, 2), readPoint(end, 2)];
  });
  const [first, second] = selected.items(2).map((index) => index.whole(0, segments.length - 1));
  if (first === second) selected.refuse("must name two different segments");
  return { segments, pair: [first, second] };
}

export const LONGEST_CAPTION = 10_000;

/** The `view` object. Its choices are spelled out, because a stored name must not change with the page's. */
export function readView(field: Field, firstStep = 0): Pick<Scene, "tab" | "step" | "caption" | "snap" | "fan"> {
  const { tab, step, caption, snap, fan } = field.fields("tab", "step", "caption", "snap", "fan");
  return {
    tab: tab.oneOf(["sweep", "segments", "body", "3d", "compare"]),
    step: step.orNull((index) => index.whole(firstStep, 2 ** 31)),
    caption: caption.text(LONGEST_CAPTION),
    snap: snap.oneOf(["off", "corners", "halves"]),
    fan: fan.oneOf([true, false]),
  };
}

export interface World2d {
  from: Vec;
  to: Vec;
  y_up: boolean;
  offset: Vec;
  body: BodySetup;
  tiles: Tiles;
}

/** The fields of `world_2d` that every version has. `added` names those that the caller reads itself. */
export async function readWorld2d(field: Field, ...added: string[]): Promise<World2d> {
  const { from, to, up, offset, body, grid } = field
    .without(...added)
    .fields("from", "to", "up", "offset", "body", "grid");
  return {
    y_up: up.oneOf(["-y", "+y"]) === "+y",
    offset: readPoint(offset, 2),
    from: readPoint(from, 2),
    to: readPoint(to, 2),
    body: readBody(body, 2),
    tiles: await readGrid(grid, 2),
  };
}

export interface World3d {
  from: Vec;
  to: Vec;
  body: BodySetup | null;
  tiles: Tiles;
}

/** As `readWorld2d`, for `world_3d`. */
export async function readWorld3d(field: Field, ...added: string[]): Promise<World3d> {
  const { from, to, body, grid } = field.without(...added).fields("from", "to", "body", "grid");
  return {
    from: readPoint(from, 3),
    to: readPoint(to, 3),
    body: body.orNull((given) => readBody(given, 3)),
    tiles: await readGrid(grid, 3),
  };
}
