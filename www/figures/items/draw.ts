/** Platforms, crates and coins in a picture. */

import { type Item, itemNumber, trackOf } from "../../../common/scene/items.js";
import { extentAt } from "../../../common/scene/shape.js";
import { lerp, same, sideOfBox, type Vec } from "../../../common/scene/vec.js";
import { normalOf } from "../../model/one-way.js";
import type { Figure } from "../../stage/figure.js";
import { outlineAt } from "../../stage/outlines.js";

/** In pixels. A smaller item has no room for its number. */
const SMALLEST_NUMBERED = 22;

/** The three kinds differ in more than colour: a crate has a brace, and a one-way platform one bold side. */
function drawItem(figure: Figure, { kind, shape, one_way }: Item, position: Vec): void {
  const [outline, [low, high]] = [outlineAt(figure, shape, position), extentAt(shape, position)];
  if (kind === "coin") return figure.polygon(outline, { fill: "fan", stroke: kind, width: 1.5 });
  figure.polygon(outline, { fill: "paper", alpha: 0.7 });
  figure.polygon(outline, { fill: kind, alpha: one_way ? 0.15 : 0.4 });
  figure.polygon(outline, { stroke: kind, width: one_way ? 1 : 2 });
  if (one_way) figure.line(...sideOfBox([low, high], normalOf(one_way)), { stroke: kind, width: 4 }, true);
  if (kind === "crate" && shape.kind === "box") figure.line(low, high, { stroke: kind, width: 1.5 }, true);
}

/** Where an item was, or is asked to go. */
export function drawGhost(figure: Figure, { kind, shape }: Item, position: Vec, isWanted = false): void {
  const look = isWanted ? { width: 1.5, dash: [5, 4] } : { width: 1 };
  figure.polygon(outlineAt(figure, shape, position), { stroke: kind, alpha: 0.8, ...look });
}

/** The line along which each platform goes in play. */
export function drawTracks(figure: Figure, items: readonly Item[]): void {
  for (const item of items.filter(({ kind }) => kind === "platform")) {
    const ends = trackOf(item);
    if (same(...ends)) continue;
    figure.line(...ends, { stroke: "platform", width: 1.5, dash: [2, 4] }, true);
    for (const end of ends) figure.marker(end, "circle", 2.5, { fill: "platform" });
  }
}

/** Where there are several of a kind, each has the number by which the steps name it. */
export function drawItems(figure: Figure, items: readonly Item[], places?: readonly Vec[]): void {
  items.forEach((item, index) => {
    const [place, number] = [places?.[index] ?? item.from, itemNumber(items, index)];
    drawItem(figure, item, place);
    const [low, high] = extentAt(item.shape, place);
    const width = (high[0] - low[0]) * figure.view.camera.scale;
    const isOneOfMany = number > 1 || items.some((other) => other !== item && other.kind === item.kind);
    if (!isOneOfMany || width < SMALLEST_NUMBERED) return;
    const [x, y] = figure.view.toScreen(lerp(low, high, 0.5));
    const [colour, inset] = item.kind === "coin" ? ["#1c2230", 0] : [figure.theme.ink, Math.min(width / 3, 18)];
    figure.pen.text(String(number), [x - inset, y], { colour, size: 11, bold: true });
  });
}
