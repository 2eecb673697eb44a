/** The outline that sets walls apart from a level's art. */

import { isSolidAt } from "../../common/scene/cells.js";
import type { Vec } from "../../common/scene/vec.js";
import type { World } from "../model/world.js";
import type { Figure } from "./figure.js";

/** Ink on a rim of paper, so that one of the two stands out from any art. `paths` are in pixels. */
export function drawOutline(figure: Figure, paths: Vec[][], alpha = 1): void {
  figure.pen.paths(paths, false, figure.ink({ stroke: "paper", width: 4, alpha: 0.8 * alpha }));
  figure.pen.paths(paths, false, figure.ink({ stroke: "ink", width: 1.5, alpha }));
}

/** The edges between full tiles and open ones, for the cells from `low` up to `end`, in the scene's coordinates. Edges in a row are one line. */
export function edgesOfFullTiles(world: World, [low, end]: readonly [Vec, Vec]): Vec[][] {
  const { tiles } = world;
  function isSolid(x: number, y: number): boolean {
    const [column, row] = [x - tiles.first_cell[0], y - tiles.first_cell[1]];
    const isWithin = column >= 0 && row >= 0 && column < tiles.size[0] && row < tiles.size[1];
    return isWithin ? isSolidAt(tiles, row * tiles.size[0] + column) : tiles.outside === "solid";
  }
  const edges: Vec[][] = [];
  for (const axis of [0, 1]) {
    const other = 1 - axis;
    for (let line = low[axis]; line <= end[axis]; line++) {
      const pointAt = (along: number): Vec => [0, 1].map((each) => world.line(each, each === axis ? line : along));
      const isEdge = (along: number): boolean =>
        axis === 0
          ? isSolid(line - 1, along) !== isSolid(line, along)
          : isSolid(along, line - 1) !== isSolid(along, line);
      for (let along = low[other]; along < end[other]; along++) {
        const first = along;
        while (along < end[other] && isEdge(along)) along++;
        if (along > first) edges.push([pointAt(first), pointAt(along)]);
      }
    }
  }
  return edges;
}
