/** The picture of a move at one of its steps, with the items around it. */

import { capitalised } from "../../../common/numerals.js";
import { extentAt } from "../../../common/scene/shape.js";
import { lerp, same, type Vec } from "../../../common/scene/vec.js";
import { type ItemStep, itemStepAt, legAt, placesAt } from "../../model/frame.js";
import type { MoveRun } from "../../model/move-run.js";
import type { Figure } from "../../stage/figure.js";
import { outlineAt } from "../../stage/outlines.js";
import type { Picture } from "../../stage/picture.js";
import { drawGhost, drawItems, drawTracks } from "../items/draw.js";
import { itemStepName } from "../steps/explain-items.js";
import { drawBody, drawContact, drawMove, drawSwept, labelBody, shownShape } from "./draw.js";
import { drawGrownWalls } from "./grown.js";

const shapeOf = ({ world, body }: MoveRun, who: number) => (world.items.at(who) ?? body).shape;

function stepsUpTo(run: MoveRun, index: number): ItemStep[] {
  return Array.from({ length: index + 1 }, (_, at) => itemStepAt(run, at)).filter((step) => step !== undefined);
}

/** A ring around each coin that has been crossed, and an arrow for each shift. */
export function drawItemStep(figure: Figure, run: MoveRun, step: ItemStep, isCurrent: boolean): void {
  if (step.kind === "crossed") {
    const [low, high] = extentAt(shapeOf(run, step.coin), step.places[step.coin]);
    const radius = ((high[0] - low[0]) / 2) * figure.view.camera.scale + 5;
    return figure.marker(lerp(low, high, 0.5), "circle", radius, { stroke: "coin", width: isCurrent ? 3 : 2 });
  }
  const { who, from, target, end, contact, places } = step;
  const cause = run.world.items.at(step.kind === "moved" ? who : step.by)?.kind ?? "body";
  figure.arrow(from, end, { stroke: cause, width: isCurrent ? 3 : 1.5 }, 5);
  if (isCurrent && !same(end, target)) figure.line(end, target, { stroke: cause, width: 1.25, dash: [6, 5] });
  if (contact && (isCurrent || itemStepName(step) === "crushed"))
    drawContact(figure, run.world.withPlaces(places), shapeOf(run, who), contact, end);
}

function labelItemStep(figure: Figure, run: MoveRun, step: ItemStep): void {
  const { world } = run;
  const [what, subject] = [itemStepName(step), step.kind === "crossed" ? step.coin : step.who];
  const by = "by" in step && (step.outcome === "free" || what === "crushed") ? ` by ${world.nameOf(step.by)}` : "";
  const name = capitalised(world.nameOf(subject).replace(/^the /, ""));
  const colour = what === "crushed" ? "hit" : (world.items.at(subject)?.kind ?? "body");
  const options = { colour, strong: true, rank: 5, lean: [0, world.yUp ? 1 : -1] } as const;
  labelBody(figure, shapeOf(run, subject), step.places[subject], `${name}: ${what}${by}`, options);
}

function drawFrame(figure: Figure, run: MoveRun, index: number, places: readonly Vec[]): void {
  const items = run.frame?.items ?? [];
  drawTracks(figure, items);
  items.forEach((item, at) => {
    if (!same(item.from, places[at])) drawGhost(figure, item, item.from);
    if (item.kind === "platform" && item.to && !same(item.to, places[at])) drawGhost(figure, item, item.to, true);
  });
  drawItems(figure, items, places);
  const current = itemStepAt(run, index);
  for (const step of stepsUpTo(run, index)) drawItemStep(figure, run, step, step === current);
  if (current) labelItemStep(figure, run, current);
}

/** The body while others move it, before its own move. */
function drawWaiting(figure: Figure, run: MoveRun, position: Vec, isPoint: boolean): void {
  const [shape, { from, to }] = [shownShape(run, isPoint), run.frame ?? run];
  if (!same(from, to)) drawBody(figure, shape, to, "wanted");
  drawBody(figure, shape, from, "start");
  labelBody(figure, shape, from, "From", { outline: true, rank: 2, lean: [0, run.world.yUp ? 1 : -1] });
  drawBody(figure, shape, position, "present");
}

/** With `grown`, the walls are grown by the body, which is then a point. */
export function moveDrawing(run: MoveRun, index: number, grown: boolean): Pick<Picture, "drawBelow" | "draw"> {
  const [leg, places, current] = [legAt(run, index), placesAt(run, index), itemStepAt(run, index)];
  const [{ shape }, position] = [run.body, places[places.length - 1]];
  const isPoint = grown && shape.kind !== "points";
  return {
    drawBelow(figure) {
      if (isPoint) drawGrownWalls(figure, run.world, shape, places);
      if (leg >= 0) drawSwept(figure, run, leg, isPoint);
      if (!current || current.kind === "crossed" || isPoint) return;
      const moved = shapeOf(run, current.who);
      if (moved.kind !== "points")
        figure.polygon(outlineAt(figure, moved, current.from, current.end), { fill: "current" });
    },
    draw(figure) {
      drawFrame(figure, run, index, places);
      if (isPoint) for (const at of [(run.frame ?? run).from, position]) drawBody(figure, shape, at, "faint");
      if (leg >= 0) drawMove(figure, run, leg, isPoint);
      else drawWaiting(figure, run, position, isPoint);
    },
  };
}
