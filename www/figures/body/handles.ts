/** The handles of a body: its two ends, and its corners or points. */

import { attempt } from "../../ui/notices.js";
import { minus, plus, same, type Shape, type Vec } from "../../model/scene.js";
import { scene } from "../../model/store.js";
import type { World } from "../../model/world.js";
import { type Handle, pathHandles, PER_TILE, withoutNoise } from "../../stage/handles.js";
import { flushOffset, flushPosition } from "../../model/flush.js";
import { extentAt, MOST_EDITED_POINTS, removePoint, setShape } from "./edits.js";

/** Below this many pixels across, a body is only dragged as a whole. */
const SMALLEST_EDITED_BODY = 18;
/** As a fraction of a tile. */
const THINNEST_DRAGGED_BOX = 1 / 16;

/** The nearest snap line's index, which is a half for half tiles, and the step to the next. */
function snapLine(world: World, axis: number, coordinate: number): [number, number] {
  const { snap } = scene.value;
  const parts = snap === "off" ? 1 : PER_TILE[snap];
  return [Math.round(((coordinate - world.offset[axis]) / world.tiles.tile_size[axis]) * parts) / parts, 1 / parts];
}

/** A body snaps by its sides, so that it lies flush with tiles. */
function sideStops(world: World, shape: Shape): Handle["stops"] {
  const sides = extentAt(shape, [0, 0]);
  return (axis, near) =>
    sides.flatMap((corner, end) => {
      const [index, step] = snapLine(world, axis, near + corner[axis]);
      return [-step, 0, step].map((by) => flushPosition(world, axis, index + by, corner[axis], end ? 1 : -1));
    });
}

/** The offset of a part that was dragged to `point`. An axis on which it has not moved keeps its number. */
function offsetOf(world: World, before: Vec, point: Vec, sides: Vec): Vec {
  const { from, snap } = scene.value;
  return point.map((x, axis) => {
    if (x === from[axis] + before[axis]) return before[axis];
    if (snap === "off") return withoutNoise(x - from[axis], Math.abs(x) + world.tiles.tile_size[axis]);
    return flushOffset(world, axis, snapLine(world, axis, x)[0], from[axis], sides[axis]);
  });
}

function cornerHandles(world: World, box: { min: Vec; max: Vec }): Handle[] {
  return (["min", "max"] as const).map((key) => {
    const [side, opposite] = key === "min" ? [-1, box.max] : [1, box.min];
    const limit = opposite.map((x, axis) => x + side * THINNEST_DRAGGED_BOX * world.tiles.tile_size[axis]);
    return {
      name: `Box ${key} corner handle`,
      at: plus(scene.value.from, box[key]),
      shape: "square",
      radius: 4,
      hollow: true,
      move: (point, gesture) => {
        const dragged = offsetOf(world, box[key], point, [side, side]);
        const corner = dragged.map((x, axis) => ((x - opposite[axis]) * side > 0 ? x : limit[axis]));
        setShape({ box: { ...box, [key]: corner } }, gesture);
      },
    };
  });
}

function pointHandles(world: World, points: readonly Vec[]): Handle[] {
  if (points.length > MOST_EDITED_POINTS) return [];
  return points.map((offset, index) => ({
    name: `Point ${index + 1} handle`,
    at: plus(scene.value.from, offset),
    radius: 5,
    move: (point, gesture) => {
      const sides = minus(point, scene.value.from).map((x) => (x < 0 ? -1 : 1));
      setShape({ points: points.with(index, offsetOf(world, offset, point, sides)) }, gesture);
    },
    remove: () => attempt(() => removePoint(points, index)),
  }));
}

export function bodyHandles(world: World): Handle[] {
  const { shape } = scene.value.body;
  const stops = sideStops(world, shape);
  // Their labels are drawn with the body, clear of its outline.
  const ends = pathHandles().map((end) => ({ ...end, caption: "", radius: 6, area: extentAt(shape, end.at), stops }));
  const [low, high] = extentAt(shape, [0, 0]);
  const across = Math.max(...minus(high, low), Math.min(...world.tiles.tile_size) / 2);
  // A corner that is the position itself leaves its place to From.
  const isApart = ({ at }: Handle): boolean => !same(at, scene.value.from);
  const parts = "box" in shape ? cornerHandles(world, shape.box).filter(isApart) : pointHandles(world, shape.points);
  return [
    ...ends,
    ...parts.map((part): Handle => ({ ...part, colour: "body", leastScale: SMALLEST_EDITED_BODY / across })),
  ];
}
