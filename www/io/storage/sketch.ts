/** A stored scene's thumbnail, as a few numbers, so that it takes the colours of the theme that it is shown in. */

import { blockAt } from "../../../common/scene/blocks.js";
import { isSolidAt } from "../../../common/scene/cells.js";
import { formatCount, SHORT_NUMERALS } from "../../../common/numerals.js";
import { OPENING_SCENE } from "../../../common/scene/opening.js";
import { type Query, queryOf } from "../../model/query.js";
import { isRecording, lastFrameOf, type Recording, sceneOfRecording } from "../../model/recording.js";
import { type Scene, showsSegments, showsTiles, type TabId } from "../../../common/scene/scene.js";
import { kindAt } from "../../../common/scene/shaped.js";
import { isOnSolidLayer } from "../../../common/scene/terrain.js";
import { boundsOf, minus, plus, type Vec } from "../../../common/scene/vec.js";
import { cornersOfWalls } from "../../model/wall-bounds.js";

export const SKETCH_SIZE = [48, 32];
/** Of a level's free walls, and of a run's path. */
const MOST_LINES = 150;

/** In the thumbnail's pixels, with y down. */
export interface Sketch {
  /** Solid rectangles, each as left, top, width and height. */
  boxes: Vec[];
  /** The path or the segments, each as x and y of both ends. */
  lines: Vec[];
  /** The edges of free walls, in the same way. */
  walls?: Vec[];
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

/** At most about `MOST_LINES` of the items, spread evenly. */
const thinned = <Item>(items: readonly Item[]): Item[] =>
  items.filter((_, at) => at % Math.ceil(items.length / MOST_LINES) === 0);

const linesThrough = (pixels: readonly Vec[]): Vec[] =>
  pixels.slice(1).map((end, at) => [...pixels[at], ...end].map((x) => Math.round(x * 10) / 10));

/** A large world is sampled. A 3D one is seen from the front, by its middle slice. */
function sketchOfGrid({ tiles, offset, y_up }: Query, path: readonly Vec[]): Sketch {
  const { size, first_cell, tile_size } = tiles;
  const walls = thinned(tiles.walls ?? []);
  const corner = (cell: Vec): Vec => cell.map((k, axis) => (first_cell[axis] + k) * tile_size[axis] + offset[axis]);
  const around = cornersOfWalls(walls).map((point) => plus(point, offset));
  const place = fitted([corner([0, 0]), corner(size.slice(0, 2)), ...around], y_up);
  const [across, down] = SKETCH_SIZE.map((side, axis) => Math.ceil(size[axis] / side));
  const slice = size.length === 3 ? (size[2] >> 1) * size[1] : 0;
  const boxes: Vec[] = [];
  for (let y = 0; y < size[1]; y += down) {
    for (let x = 0, start = 0; x < size[0] + across; x += across) {
      const kind = kindAt(tiles.shaped, [first_cell[0] + x, first_cell[1] + y]);
      const isShaped =
        kind?.shapes.some(isOnSolidLayer) ?? blockAt(tiles.blocks, plus(first_cell, [x, y, size[2] >> 1]));
      if (x < size[0] && (isSolidAt(tiles, (slice + y) * size[0] + x) || isShaped)) continue;
      const [low, high] = boundsOf([place(corner([start, y])), place(corner([x, y + down]))]);
      if (x > start) boxes.push([...low, ...minus(high, low)].map((at) => Math.round(at * 10) / 10));
      start = x + across;
    }
  }
  const edges = walls.flatMap(({ kind, points }) =>
    linesThrough((kind === "polygon" ? [...points, points[0]] : points).map((point) => place(plus(point, offset)))),
  );
  return { boxes, lines: linesThrough(path.map(place)), walls: thinned(edges) };
}

/** `title` is what an entry is called until the user names it. */
export interface Summary {
  title: string;
  sketch: Sketch;
}

function summaryOfRun(recording: Recording): Summary {
  const { course, after } = lastFrameOf(recording);
  const path = [...thinned(recording.frames).map(({ from }) => from), after.position];
  return {
    title: `Run of ${formatCount(recording.frames.length, "frame")}${course.level && ` in ${course.level}`}`,
    sketch: sketchOfGrid(queryOf({ ...OPENING_SCENE, ...sceneOfRecording(recording) }), path),
  };
}

function summaryOfScene(scene: Scene): Summary {
  if (showsSegments(scene)) {
    const place = fitted(scene.segments.flat(), scene.y_up);
    const lines = scene.segments.map((ends) => ends.flatMap(place));
    return { title: formatCount(scene.segments.length, "segment"), sketch: { boxes: [], lines } };
  }
  const query = queryOf(scene);
  const [start, end] = [query.from, query.to].map((point) => SHORT_NUMERALS.point(point));
  const title = (showsTiles(scene) && scene.level) || `${query.body ? "Body" : "Point"} from ${start} to ${end}`;
  return { title, sketch: sketchOfGrid(query, [query.from, query.to]) };
}

/** The scene on a tab that shows what was made on `madeOn`, although its last edit may have been to something else. */
export function showingWork(scene: Scene, madeOn?: TabId): Scene {
  if (!madeOn || madeOn === "segments") return scene;
  const showsIt = madeOn === "3d" ? scene.tab === "3d" : showsTiles(scene);
  return showsIt ? scene : { ...scene, tab: madeOn === "compare" ? "sweep" : madeOn, step: null };
}

export const summaryOf = (content: Scene | Recording, madeOn?: TabId): Summary =>
  isRecording(content) ? summaryOfRun(content) : summaryOfScene(showingWork(content, madeOn));
