/** The shaped tiles and the free walls. */

import { cached } from "../../common/cache.js";
import { forEachShaped } from "../../common/scene/shaped.js";
import { isOnSolidLayer, type Sensed, sensedAs, type TileKind, type Wall } from "../../common/scene/terrain.js";
import { boundsOf, lerp, minus, plus, type Vec } from "../../common/scene/vec.js";
import { normalOf } from "../model/one-way.js";
import { wallsNear } from "../model/wall-bounds.js";
import type { World } from "../model/world.js";
import { crossAt, type Figure, type Style } from "./figure.js";
import { drawOutline } from "./wall-outline.js";

/** In tiles: how far a tile's shape may reach beyond it. */
const FARTHEST_REACH = 16;
/** In pixels: how far behind a one-way edge its fringe is. */
const FRINGE = 4;
const MOST_RUNGS = 200;

/** Shapes are drawn a look at a time, in this order. */
const LOOKS = {
  water: { closed: true, style: { fill: "water", alpha: 0.42 } },
  waterLine: { closed: false, style: { stroke: "water", width: 3 } },
  solid: { closed: true, style: { fill: "solid" } },
  oneWayArea: { closed: true, style: { fill: "solid", alpha: 0.45 } },
  line: { closed: false, style: { stroke: "muted", width: 3 } },
  fringe: { closed: false, style: { stroke: "solid", width: 5, dash: [2, 4] } },
  ladder: { closed: true, style: { fill: "ladder", alpha: 0.14 } },
  ladderLine: { closed: false, style: { stroke: "ladder", width: 2 } },
  sensor: { closed: true, style: { fill: "sensor", alpha: 0.14 } },
  sensorLine: { closed: false, style: { stroke: "sensor", width: 2 } },
  hazard: { closed: true, style: { fill: "hazard", alpha: 0.3 } },
  hazardLine: { closed: false, style: { stroke: "hazard", width: 2 } },
} satisfies Record<string, { closed: boolean; style: Style }>;

const edgesOf = (points: readonly Vec[]): Vec[][] => points.map((end, at) => [points[(at || points.length) - 1], end]);

/** Its vertices the same way round as every other's, since a canvas leaves a hole where opposite ones overlap. */
const wound = cached(({ points }: Wall): readonly Vec[] => {
  const area = edgesOf(points).reduce((sum, [a, b]) => sum + (b[0] - a[0]) * (b[1] + a[1]), 0);
  return area < 0 ? points.toReversed() : points;
});

/** The lines that tell what a polygon is without its colour: rungs, a cross or its outline. `path` is in pixels. */
function marksOf(sensed: Sensed, path: readonly Vec[]): Vec[][] {
  const [[left, top], [right, bottom]] = boundsOf(path);
  if (sensed === "water") return [];
  if (sensed === "sensor") return edgesOf(path);
  if (sensed === "hazard")
    return crossAt(lerp([left, top], [right, bottom], 0.5), Math.min(right - left, bottom - top) / 5);
  const rails = [0.2, 0.8].map((share) => left + share * (right - left));
  const rungs = Math.min(Math.round((3 * (bottom - top)) / (right - left)), MOST_RUNGS);
  const heights = Array.from({ length: rungs }, (_, at) => top + ((at + 0.5) / rungs) * (bottom - top));
  return [...rails.map((x) => [top, bottom].map((y) => [x, y])), ...heights.map((y) => rails.map((x) => [x, y]))];
}

class Outlines {
  readonly #paths = new Map<keyof typeof LOOKS, Vec[][]>();

  constructor(
    readonly figure: Figure,
    readonly hasFringes: boolean,
  ) {}

  /** A vertex `u` is at the pixel `origin + u * scale`. */
  add(wall: Wall, [left, top]: Vec, [across, down]: Vec): void {
    const isClosed = wall.kind === "polygon";
    const path = (isClosed ? wound(wall) : wall.points).map(([x, y]) => [left + x * across, top + y * down]);
    const back = wall.one_way && minus([0, 0], normalOf(wall.one_way));
    const sensed = sensedAs(wall);
    if (sensed) {
      this.#push(isClosed ? sensed : `${sensed}Line`, path);
      if (isClosed && this.hasFringes) for (const mark of marksOf(sensed, path)) this.#push(`${sensed}Line`, mark);
    }
    if (!isOnSolidLayer(wall)) return;
    if (!back) return this.#push(isClosed ? "solid" : "line", path);
    if (isClosed) this.#push("oneWayArea", path);
    const shift = [back[0] * FRINGE, back[1] * FRINGE * Math.sign(down)];
    for (const edge of isClosed ? frontEdges(path, shift, down) : [path]) {
      this.#push("line", edge);
      if (!this.hasFringes || isClosed) continue;
      // Dashing all of a line that is far longer than the screen would hang.
      for (const [start, end] of edgesOf(edge).slice(1)) {
        const shown = this.figure.view.clip(plus(start, shift), plus(end, shift));
        if (shown) this.#push("fringe", shown);
      }
    }
  }

  #push(look: keyof typeof LOOKS, path: Vec[]): void {
    const paths = this.#paths.get(look) ?? [];
    if (paths.length === 0) this.#paths.set(look, paths);
    paths.push(path);
  }

  draw(alpha: number, isOutlined: boolean): void {
    for (const [look, { closed, style }] of Object.entries(LOOKS)) {
      const paths = this.#paths.get(look as keyof typeof LOOKS);
      const own = "alpha" in style ? style.alpha : 1;
      if (paths) this.figure.pen.paths(paths, closed, this.figure.ink({ ...style, alpha: own * alpha }));
      if (paths && isOutlined && (look === "solid" || look === "line")) {
        // A canvas is slow to close many paths, so each goes back to its start itself.
        drawOutline(this.figure, closed ? paths.map((path) => [...path, path[0]]) : paths, alpha);
      }
    }
  }
}

/** The sides of a one-way polygon to draw in bold. `path` is in pixels, and `down` is negative if y was flipped. */
function frontEdges(path: readonly Vec[], back: Vec, down: number): Vec[][] {
  return edgesOf(path).filter(([a, b]) => ((b[0] - a[0]) * back[1] - (b[1] - a[1]) * back[0]) * Math.sign(down) < 0);
}

function reachOf(kinds: readonly TileKind[]): number {
  const spills = kinds.some(({ shapes }) =>
    shapes.some(({ points }) => points.some((point) => point.some((u) => u < 0 || u > 1))),
  );
  return spills ? FARTHEST_REACH : 0;
}

/** `cells` bounds the cells in sight. Without it, only the free walls are drawn. */
export function drawShapes(
  figure: Figure,
  world: World,
  alpha: number,
  isOutlined: boolean,
  cells?: readonly [Vec, Vec],
): void {
  const { view } = figure;
  const { shaped, walls = [], tile_size } = world.tiles;
  const outlines = new Outlines(figure, Math.min(...tile_size) * view.camera.scale >= 12);
  if (shaped && cells) {
    const reach = reachOf(shaped.kinds);
    const visit = (x: number, y: number, kind: number): void => {
      const origin = [figure.gridLine(world, 0, x), figure.gridLine(world, 1, y)];
      const scale = [figure.gridLine(world, 0, x + 1) - origin[0], figure.gridLine(world, 1, y + 1) - origin[1]];
      for (const shape of shaped.kinds[kind].shapes) outlines.add(shape, origin, scale);
    };
    forEachShaped(shaped, visit, minus(cells[0], [reach, reach]), plus(cells[1], [reach, reach]));
  }
  const [low, high] = view.visibleIn(world);
  const origin = view.toScreen(world.offset);
  for (const index of wallsNear(walls, low, high)) outlines.add(walls[index], origin, view.scales);
  outlines.draw(alpha, isOutlined);
}
