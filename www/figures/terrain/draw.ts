/** Marks on the edges of a terrain. */

import type { EdgeTest } from "../../../js/core.js";
import { extentAt } from "../../../common/scene/shape.js";
import type { Met } from "../../model/move-run.js";
import type { SweepRun } from "../../model/sweep-run.js";
import { along, clamp, distance, dot, lerp, minus, sideOfBox, type Vec } from "../../../common/scene/vec.js";
import type { Part, World } from "../../model/world.js";
import { type Figure, NORMAL_LENGTH, type Style } from "../../stage/figure.js";
import { outlineAt } from "../../stage/outlines.js";
import { edgeLetter, edgesShown } from "./EdgeTable.js";

/** The point of an edge that is nearest to `point`, as a place for a mark. */
function nearestOn([a, b]: readonly Vec[], point: Vec): Vec {
  const direction = minus(b, a);
  return lerp(a, b, clamp(dot(minus(point, a), direction) / dot(direction, direction) || 0, 0, 1));
}

/** Lights a contact's edge, and draws its normal from the place nearest to one of `parts`. Returns that place. */
export function drawEdgeContact(
  figure: Figure,
  { edge: ends, normal }: { edge: readonly [Vec, Vec]; normal: Vec },
  parts: readonly Vec[],
  length = NORMAL_LENGTH,
): Vec {
  const touch = parts
    .map((part) => ({ at: nearestOn(ends, part), part }))
    .reduce((best, other) => (distance(other.at, other.part) < distance(best.at, best.part) ? other : best)).at;
  figure.line(...ends, { stroke: "hit", width: 5 });
  figure.arrow(touch, along(touch, normal, length / figure.view.camera.scale), { stroke: "hit", width: 2.5 });
  return touch;
}

/** The side of an item that looks along an upright normal, if the contact is with an item. */
export function sideOfItem(world: World, { item, normal }: Pick<Met, "item" | "normal">): [Vec, Vec] | undefined {
  const met = world.items.at(item ?? Infinity);
  return met?.shape.kind === "box" ? sideOfBox(extentAt(met.shape, met.from), normal) : undefined;
}

/** The edges that a step tests, lettered as in its table. */
export function drawEdgeTests(figure: Figure, { from, to }: SweepRun, edges: readonly EdgeTest[]): void {
  edgesShown(edges).forEach(({ edge: ends, t, outcome }, index) => {
    if (outcome !== "hit") figure.line(...ends, { stroke: "second", width: 2.5 });
    const isMet = t !== null && (outcome === "one_way" || outcome === "dropped" || outcome === "touch");
    if (isMet) figure.marker(lerp(from, to, t), "circle", 5, { fill: "paper", stroke: "second", width: 2 });
    if (distance(...ends) * figure.view.camera.scale < 24) return;
    const [dx, dy] = minus(ends[1], ends[0]);
    // Where s counts from. Every edge of a tile would be too many labels.
    if (outcome === "hit" || isMet) {
      const colour = outcome === "hit" ? "hit" : "second";
      figure.marker(ends[0], "circle", 4.5, { fill: "paper", stroke: colour, width: 2.5 });
      figure.label(ends[0], "s = 0", { colour, lean: [-dx, -dy], rank: 2.5 });
    }
    figure.label(lerp(...ends, 0.5), edgeLetter(index), {
      colour: outcome === "hit" ? "hit" : "second",
      lean: [dy, -dx],
      rank: 1.5,
    });
  });
}

/** Outlines the tile, the wall or the item that something starts in. */
export function drawPart(figure: Figure, world: World, { cell, shape, item }: Part, style: Style): void {
  const wall = world.tiles.walls?.[shape ?? -1]?.points.map((point) => world.toScene(point));
  const held = world.items.at(item ?? Infinity);
  if (held) figure.polygon(outlineAt(figure, held.shape, held.from), style);
  else if (cell) figure.cells(world, [cell], style);
  else if (wall) figure.polygon(wall, style);
}
