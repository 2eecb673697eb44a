/** What the view shows of a trail. */

import { extentAt } from "../../../common/scene/shape.js";
import { frameCount, trailBounds } from "../../../common/scene/trail.js";
import { boundsOf, clamp, distance, type Vec } from "../../../common/scene/vec.js";
import type { Replayed } from "./draw.js";
import { isFault } from "./marks.js";

/** In tiles. */
const AROUND_FRAME = { least: 0.5, most: 1 };
const AROUND_TRAIL = 1;

/** The lowest and the highest corner of what Fit shows: a marked frame close up, and else all of the trail. */
export function focusOf({ trail, world, shown, marks }: Replayed): [Vec, Vec] {
  // Only the two together show how a trail misses the level.
  if (marks?.outside === frameCount(trail) && shown.isInRange)
    return boundsOf([...world.extent(), ...trailBounds(trail)]);
  const { start, end, target = end, shape, mark } = shown;
  const tiles = distance(start, end) / Math.min(...world.tiles.tile_size);
  const closeUp = clamp(4 * tiles, AROUND_FRAME.least, AROUND_FRAME.most);
  const [points, margin] = isFault(mark) ? [[start, end, target], closeUp] : [trailBounds(trail), AROUND_TRAIL];
  const [low, high] = boundsOf(points.flatMap((point) => extentAt(shape, point)));
  // A body that falls out of the world goes on for ever, and the level would be lost in the picture.
  const [first, last] = world.extent();
  const reach = Math.max(...last.map((x, axis) => x - first[axis]));
  const near = (point: Vec): Vec =>
    isFault(mark) ? point : point.map((x, axis) => clamp(x, first[axis] - reach, last[axis] + reach));
  const grown = (point: Vec, by: number): Vec => point.map((x, axis) => x + by * world.tiles.tile_size[axis]);
  return boundsOf([grown(near(low), -margin), grown(near(high), margin), ...(shown.isInRange ? [end] : [])]);
}
