/** The picture of a frame of play. */

import { lerp, minus, plus, type Shape, type Vec } from "../../scene/scene.js";
import type { World } from "../../scene/world.js";
import type { Figure } from "../../stage/figure.js";
import type { MoveRun } from "../../steps/move.js";
import { drawBody, drawContacts, labelBody } from "../draw.js";
import { extentAt } from "../shape.js";
import type { Frame } from "./physics.js";

/** Frames on each side of the one shown that leave a trail. */
const TRAIL = 90;
/** In tiles. A world that is larger is not shown whole. */
const LARGEST_WHOLE_VIEW = [32, 20];
const SIGHT = [10, 6];

export const isLarge = (world: World): boolean => world.tiles.size.some((n, axis) => n > LARGEST_WHOLE_VIEW[axis]);

/** What Fit shows: a small world whole, and else the body's surroundings. */
export function playFocus(world: World, shape: Shape, position: Vec): Vec[] {
  const { tile_size } = world.tiles;
  const [low, high] = extentAt(shape, position);
  const sight = tile_size.map((tile, axis) => tile * SIGHT[axis]);
  const [first, last] = world.bounds();
  const near = position.every((x, axis) => x > first[axis] - sight[axis] && x < last[axis] + sight[axis]);
  if (isLarge(world) || !near) return [minus(low, sight), plus(high, sight)];
  const margin = lerp([0, 0], tile_size, 0.5);
  return [minus(low, margin), plus(high, margin), minus(first, margin), plus(last, margin)];
}

/** A dot for each frame, so their spacing shows the speed. Those yet to come are fainter. */
export function drawTrail(figure: Figure, frames: readonly Frame[], index: number): void {
  const first = Math.max(0, index - TRAIL);
  frames.slice(first, index + TRAIL).forEach(({ position }, count) => {
    const age = index - first - count;
    const alpha = age < 0 ? 0.25 : 0.85 * (1 - age / (TRAIL + 10));
    const pixel = figure.view.toScreen(position);
    if (figure.view.shows(pixel)) figure.pen.circle(pixel, 2, figure.ink({ fill: age < 0 ? "muted" : "body", alpha }));
  });
}

/** Labels would flicker at 60 frames a second, so they wait for a pause. */
export function drawFrame(figure: Figure, run: MoveRun, paused: boolean): void {
  const { world, body, legs, from, to, result } = run;
  if (paused) {
    drawBody(figure, body.shape, from, "passed");
    drawBody(figure, body.shape, to, "wanted");
  }
  drawBody(figure, body.shape, result.position, "present");
  for (const leg of legs) figure.arrow(leg.from, leg.end, { stroke: "ink", width: 2 });
  drawContacts(figure, run, legs.length - 1, paused);
  if (!paused) return;
  const { grounded, position } = result;
  const options = { colour: "body", strong: grounded, rank: 4, lean: [0, world.yUp ? 1 : -1] } as const;
  labelBody(figure, body.shape, position, grounded ? "Grounded" : "Not grounded", options);
}
