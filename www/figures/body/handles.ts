/** The handles of a body: its two ends, and its corners, its points or its radius. */

import { flushWith } from "../../model/flush.js";
import { latticeOf, sideStops, snapLine } from "../../model/lattice.js";
import {
  axisOfSpine,
  ballShape,
  capsuleAround,
  capsuleShape,
  extentAt,
  extentOf,
  isRound,
  pointsShape,
  type RoundShape,
  type Shape,
  spineOf,
} from "../../../common/scene/shape.js";
import type { Store } from "../../model/store.js";
import { lerp, minus, plus, same, tidy, type Vec, withoutNoise } from "../../../common/scene/vec.js";
import { type Handle, pathHandles } from "../../stage/handles.js";
import { MOST_EDITED_POINTS, removePoint, setShape } from "./edits.js";

/** Below this many pixels across, a body is only dragged as a whole. */
const SMALLEST_EDITED_BODY = 18;
/** As a fraction of a tile. */
const THINNEST_DRAGGED_BOX = 1 / 16;

/** The offset of a part that was dragged to `point`. An axis on which it has not moved keeps its number. */
function offsetOf({ scene, world }: Store, before: Vec, point: Vec, sides: Vec): Vec {
  const [{ from, snap }, lattice] = [scene.value, latticeOf(world.value)];
  return point.map((x, axis) => {
    if (x === from[axis] + before[axis]) return before[axis];
    if (snap === "off") return withoutNoise(x - from[axis], Math.abs(x) + lattice.unit[axis]);
    return flushWith(lattice, axis, snapLine(lattice, snap, axis, x)[0], from[axis], sides[axis]);
  });
}

function cornerHandles(store: Store, box: { min: Vec; max: Vec }): Handle[] {
  const { from, tiles } = store.scene.value;
  const handles = (["min", "max"] as const).map((key): Handle => {
    const [side, opposite] = key === "min" ? [-1, box.max] : [1, box.min];
    const limit = opposite.map((x, axis) => x + side * THINNEST_DRAGGED_BOX * tiles.tile_size[axis]);
    return {
      name: `Box ${key} corner handle`,
      at: plus(from, box[key]),
      shape: "square",
      radius: 4,
      hollow: true,
      move: (point, gesture) => {
        const dragged = offsetOf(store, box[key], point, [side, side]);
        const corner = dragged.map((x, axis) => ((x - opposite[axis]) * side > 0 ? x : limit[axis]));
        setShape(store, { kind: "box", box: { ...box, [key]: corner } }, gesture);
      },
    };
  });
  // A corner that is the position itself leaves its place to From.
  return handles.filter(({ at }) => !same(at, from));
}

function pointHandles(store: Store, points: readonly Vec[]): Handle[] {
  if (points.length > MOST_EDITED_POINTS) return [];
  const { from } = store.scene.value;
  return points.map((offset, index) => ({
    name: `Point ${index + 1} handle`,
    at: plus(from, offset),
    radius: 5,
    move: (point, gesture) => {
      const sides = minus(point, from).map((x) => (x < 0 ? -1 : 1));
      setShape(store, pointsShape(points.with(index, offsetOf(store, offset, point, sides))), gesture);
    },
    remove: () => removePoint(store, points, index),
  }));
}

/** One on the rim sets the radius. A capsule has another at its far end, which sets its length. */
function roundHandles(store: Store, shape: RoundShape): Handle[] {
  const { from, tiles } = store.scene.value;
  const { a, b, radius } = spineOf(shape);
  const along = axisOfSpine(shape);
  const [middle, least] = [lerp(a, b, 0.5), THINNEST_DRAGGED_BOX * Math.min(...tiles.tile_size)];
  /** A handle `reach` from the middle along an axis. `shapeWith` makes the shape for another reach. */
  function handle(name: string, axis: number, reach: number, shapeWith: (reach: number) => Shape): Handle {
    const offset = middle.with(axis, middle[axis] + reach);
    function move(point: Vec, gesture: unknown): void {
      const dragged = offsetOf(store, offset, point, [1, 1])[axis];
      if (dragged !== offset[axis]) setShape(store, shapeWith(Math.max(tidy(dragged - middle[axis]), least)), gesture);
    }
    return { name, at: plus(from, offset), shape: "square", radius: 4, hollow: true, move };
  }
  if (shape.kind === "ball") return [handle("Radius handle", 0, radius, (reach) => ballShape(a, reach))];
  const halfLength = Math.abs(b[along] - a[along]) / 2 + radius;
  return [
    handle("Radius handle", 1 - along, radius, (reach) => capsuleShape(a, b, reach)),
    handle("Length handle", along, halfLength, (reach) => capsuleAround(middle, along, reach, radius)),
  ];
}

function partHandles(store: Store, shape: Shape): Handle[] {
  if (isRound(shape)) return roundHandles(store, shape);
  return shape.kind === "box" ? cornerHandles(store, shape.box) : pointHandles(store, shape.points);
}

/** `shownAt` is where the filled body is drawn. Dragging it there moves To. */
export function bodyHandles(store: Store, shownAt: Vec): Handle[] {
  const [{ body, snap }, lattice] = [store.scene.value, latticeOf(store.world.value)];
  const { shape } = body;
  const stops = sideStops(lattice, snap, shape);
  const ends = pathHandles(store).map((end, index): Handle => {
    const areas = (index === 0 ? [end.at] : [end.at, shownAt]).map((position) => extentAt(shape, position));
    // Their labels are drawn with the body, clear of its outline.
    return { ...end, caption: "", radius: 6, areas, stops };
  });
  const [low, high] = extentOf(shape);
  const leastScale = SMALLEST_EDITED_BODY / Math.max(...minus(high, low), Math.min(...lattice.unit) / 2);
  return [...ends, ...partHandles(store, shape).map((part): Handle => ({ ...part, colour: "body", leastScale }))];
}
