/** The picture of a frame of play. */

import { drawBody, drawContacts, labelBody, shownShape } from "../../../figures/body/draw.js";
import { drawItemStep } from "../../../figures/body/picture.js";
import { drawItems, drawTracks } from "../../../figures/items/draw.js";
import { isCrushed, itemSteps } from "../../../model/frame.js";
import type { MoveRun } from "../../../model/move-run.js";
import type { RecordedFrame } from "../../../model/recording.js";
import type { Figure } from "../../../stage/figure.js";

/** Frames on each side of the one shown that leave a trail. */
const TRAIL = 90;

/** A dot for each frame, so their spacing shows the speed. Those yet to come are fainter. */
export function drawTrail(figure: Figure, frames: readonly RecordedFrame[], index: number): void {
  const first = Math.max(0, index - TRAIL);
  frames.slice(first, index + TRAIL).forEach(({ after }, count) => {
    const age = index - first - count;
    const alpha = age < 0 ? 0.25 : 0.85 * (1 - age / (TRAIL + 10));
    const pixel = figure.view.toScreen(after.position);
    if (figure.view.shows(pixel)) figure.pen.circle(pixel, 2, figure.ink({ fill: age < 0 ? "muted" : "body", alpha }));
  });
}

/** Labels would flicker at 60 frames a second, so they wait for a pause. */
export function drawFrame(figure: Figure, run: MoveRun, paused: boolean, isPoint: boolean): void {
  const { world, body, legs, frame, to, result } = run;
  const [shape, crushed] = [shownShape(run, isPoint), isCrushed(run)];
  if (frame) {
    drawTracks(figure, frame.items);
    drawItems(figure, frame.items, frame.ends);
  }
  if (paused) {
    for (const step of itemSteps(run)) drawItemStep(figure, run, step, false);
    drawBody(figure, shape, (frame ?? run).from, "passed");
    drawBody(figure, shape, to, "wanted");
  }
  if (isPoint) drawBody(figure, body.shape, result.position, "faint");
  drawBody(figure, shape, result.position, crushed ? "stuck" : "present");
  for (const leg of legs) figure.arrow(leg.from, leg.end, { stroke: "ink", width: 2 });
  drawContacts(figure, run, legs.length - 1, paused);
  if (!paused || (world.rules.top_down && !crushed)) return;
  const { grounded, position } = result;
  const options = { colour: "body", strong: grounded, rank: 4, lean: [0, world.yUp ? 1 : -1] } as const;
  labelBody(figure, body.shape, position, crushed ? "Crushed" : grounded ? "Grounded" : "Not grounded", options);
}
