/**
 * The walls grown by the body: every position at which the body would overlap one. The body meets a wall exactly when
 * its position, a point, meets these. It is only a picture.
 */

import { forEachShaped } from "../../../common/scene/shaped.js";
import type { Item } from "../../../common/scene/items.js";
import { extentOf, type SolidShape } from "../../../common/scene/shape.js";
import { SOLID_LAYER, type Wall } from "../../../common/scene/terrain.js";
import { fillingAt, inTiles } from "../../../common/scene/tiles.js";
import { lerp, minus, plus, type Vec } from "../../../common/scene/vec.js";
import { wallsNear } from "../../model/wall-bounds.js";
import type { World } from "../../model/world.js";
import { type Figure, rectangle } from "../../stage/figure.js";
import { coreOf, roundedHull } from "../../stage/outlines.js";

/** With more tiles in sight than this, the growth is too small to be worth the work. */
const MOST_GROWN_CELLS = 20_000;
const MOST_GROWN_PARTS = 4000;

/** A convex solid: the hull of `corners`, and all within `radius` of that. */
interface Part {
  corners: readonly Vec[];
  radius?: number;
  isOneWay?: boolean;
}

/** Each row's runs of full tiles, from the cell `first` to `last`. */
function fullTiles(world: World, first: Vec, last: Vec): Part[] {
  const parts: Part[] = [];
  for (let y = first[1]; y <= last[1]; y++) {
    for (let x = first[0], start = x; x <= last[0] + 1; x++) {
      if (x <= last[0] && fillingAt(world.tiles, [x, y]) === true) continue;
      if (x > start) parts.push({ corners: rectangle(world.corners([start, y])[0], world.corners([x - 1, y])[1]) });
      start = x + 1;
    }
  }
  return parts;
}

/** The walls and the tiles' shapes that the move sees, with their points in the scene. */
function shapesNear(world: World, first: Vec, last: Vec): Wall[] {
  const { shaped, walls = [] } = world.tiles;
  const placed = (wall: Wall, place: (point: Vec) => Vec): Wall => ({ ...wall, points: wall.points.map(place) });
  const [low, high] = [world.corners(first)[0], world.corners(last)[1]].map((corner) => world.toGrid(corner));
  const near = wallsNear(walls, low, high).map((index) => placed(walls[index], (point) => world.toScene(point)));
  function addTile(x: number, y: number, kind: number): void {
    const inTile = (point: Vec): Vec => plus([x, y], point).map((k, axis) => world.line(axis, k));
    near.push(...(shaped?.kinds[kind].shapes ?? []).map((shape) => placed(shape, inTile)));
  }
  forEachShaped(shaped, addTile, first, plus(last, [1, 1]));
  const { mask, drop } = world.rules;
  return near.filter(({ layers = SOLID_LAYER, one_way }) => (layers & mask) !== 0 && !(drop && one_way));
}

function edgesOf({ kind, points, one_way }: Wall): Part[] {
  const chain = kind === "polygon" ? [...points, points[0]] : points;
  return chain.slice(1).map((end, at) => ({ corners: [chain[at], end], isOneWay: !!one_way }));
}

function itemParts(world: World, places: readonly Vec[]): Part[] {
  const stops = ({ kind, one_way }: Item): boolean => kind !== "coin" && !(one_way && world.rules.drop);
  return world.items.flatMap((item, index) => {
    const { corners, radius } = coreOf(item.shape);
    const placed = corners.map((corner) => plus(places[index], corner));
    return stops(item) ? { corners: placed, radius, isOneWay: !!item.one_way } : [];
  });
}

/** `places` says where the world's items are. */
export function drawGrownWalls(figure: Figure, world: World, shape: SolidShape, places: readonly Vec[]): void {
  const [[low, high], [min, max], body] = [figure.view.visible(), extentOf(shape), coreOf(shape)];
  const [first, last] = [plus(low, min), plus(high, max)].map((corner) =>
    inTiles(world.toGrid(corner), world.tiles).map(Math.floor),
  );
  const fits = (last[0] - first[0] + 1) * (last[1] - first[1] + 1) <= MOST_GROWN_CELLS;
  const shapes = fits ? shapesNear(world, first, last) : [];
  const parts = fits ? [...fullTiles(world, first, last), ...shapes.flatMap(edgesOf), ...itemParts(world, places)] : [];
  if (!fits || parts.length > MOST_GROWN_PARTS)
    return figure.label(lerp(low, high, 0.5), "Zoom in to see the grown walls", { strong: true, rank: 5 });

  const grown = (wanted: boolean): Vec[][] =>
    parts
      .filter(({ isOneWay = false }) => isOneWay === wanted)
      .map(({ corners, radius = 0 }) => {
        const sums = corners.flatMap((corner) => body.corners.map((offset) => minus(corner, offset)));
        return roundedHull(figure, sums, radius + body.radius).map((point) => figure.view.toScreen(point));
      });
  for (const isOneWay of [true, false]) {
    const outlines = grown(isOneWay);
    // The fill covers all of the strokes but those around the union.
    figure.pen.paths(outlines, true, figure.ink({ stroke: "body", width: 3, dash: isOneWay ? [4, 4] : [] }));
    figure.pen.paths(outlines, true, figure.ink({ fill: isOneWay ? "paper" : "grown" }));
  }
  // A polygon's grown edges leave out its middle.
  for (const { points } of shapes.filter(({ kind, one_way }) => kind === "polygon" && !one_way)) {
    const middle = points.map((point) => minus(point, body.corners[0]));
    figure.polygon(middle, { fill: "grown", stroke: "grown", width: 3 });
  }
}
