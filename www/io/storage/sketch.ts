/** A stored scene's thumbnail, as a few numbers, so that it takes the colours of the theme that it is shown in. */

import { isSolidAt } from "../../../common/scene/cells.js";
import { formatCount, SHORT_NUMERALS } from "../../../common/numerals.js";
import { type Query, queryOf } from "../../model/query.js";
import { type Scene, showsSegments, showsTiles } from "../../../common/scene/scene.js";
import { kindAt } from "../../../common/scene/shaped.js";
import { isOnSolidLayer } from "../../../common/scene/terrain.js";
import { boundsOf, minus, type Vec } from "../../../common/scene/vec.js";

export const SKETCH_SIZE = [48, 32];

/** In the thumbnail's pixels, with y down. */
export interface Sketch {
  /** Solid rectangles, each as left, top, width and height. */
  boxes: Vec[];
  /** The path or the segments, each as x and y of both ends. */
  lines: Vec[];
}

/** The way from a scene's x and y to the thumbnail's, such that `points` fit. */
function fitted(points: readonly Vec[], yUp: boolean): (point: Vec) => Vec {
  const [low, high] = boundsOf(points);
  const scale = Math.min(...SKETCH_SIZE.map((side, axis) => (side - 4) / (high[axis] - low[axis] || 1)));
  return (point) =>
    SKETCH_SIZE.map(
      (side, axis) => side / 2 + (point[axis] - (low[axis] + high[axis]) / 2) * scale * (axis && yUp ? -1 : 1),
    );
}

/** A large world is sampled. A 3D one is seen from the front, by its middle slice. */
function sketchOfGrid({ tiles, offset, y_up, from, to }: Query): Sketch {
  const { size, first_cell, tile_size } = tiles;
  const corner = (cell: Vec): Vec => cell.map((k, axis) => (first_cell[axis] + k) * tile_size[axis] + offset[axis]);
  const place = fitted([corner([0, 0]), corner(size.slice(0, 2))], y_up);
  const [across, down] = SKETCH_SIZE.map((side, axis) => Math.ceil(size[axis] / side));
  const slice = size.length === 3 ? (size[2] >> 1) * size[1] : 0;
  const boxes: Vec[] = [];
  for (let y = 0; y < size[1]; y += down) {
    for (let x = 0, start = 0; x < size[0] + across; x += across) {
      const kind = kindAt(tiles.shaped, [first_cell[0] + x, first_cell[1] + y]);
      if (x < size[0] && (isSolidAt(tiles, (slice + y) * size[0] + x) || kind?.shapes.some(isOnSolidLayer))) continue;
      const [low, high] = boundsOf([place(corner([start, y])), place(corner([x, y + down]))]);
      if (x > start) boxes.push([...low, ...minus(high, low)].map((at) => Math.round(at * 10) / 10));
      start = x + across;
    }
  }
  return { boxes, lines: [[...place(from), ...place(to)]] };
}

export function sketchOf(scene: Scene): Sketch {
  if (!showsSegments(scene)) return sketchOfGrid(queryOf(scene));
  const place = fitted(scene.segments.flat(), scene.y_up);
  return { boxes: [], lines: scene.segments.map((ends) => ends.flatMap(place)) };
}

/** What a scene is called until the user names it. */
export function titleOf(scene: Scene): string {
  if (showsSegments(scene)) return formatCount(scene.segments.length, "segment");
  const { from, to, body } = queryOf(scene);
  if (scene.level && showsTiles(scene)) return scene.level;
  const [start, end] = [from, to].map((point) => SHORT_NUMERALS.point(point));
  return `${body ? "Body" : "Point"} from ${start} to ${end}`;
}
