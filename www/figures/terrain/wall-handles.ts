/** The handles of the free walls: their vertices, and the arrows that flip one-way lines. */

import { plainMessageOf } from "../../../common/errors.js";
import { flipped, normalOf, stillStopping } from "../../model/one-way.js";
import type { Store } from "../../model/store.js";
import type { Wall } from "../../../common/scene/terrain.js";
import { along, lerp, type Vec } from "../../../common/scene/vec.js";
import { wallsNear } from "../../model/wall-bounds.js";
import type { Figure } from "../../stage/figure.js";
import type { Handle } from "../../stage/handles.js";
import type { View } from "../../stage/view.js";
import { notify } from "../../ui/notices.js";
import { LEAST_VERTICES, setWalls } from "./wall-tool.js";

/** With more than this in sight they would hide the level, so none shows until the user zooms in. */
const MOST_HANDLES = 96;
/** In pixels: how far in front of a one-way line its arrow starts. */
const ARROW_LENGTH = 32;

function withoutVertex(walls: readonly Wall[], index: number, vertex: number): readonly Wall[] {
  const wall = walls[index];
  if (wall.points.length <= LEAST_VERTICES[wall.kind]) return walls.toSpliced(index, 1);
  return walls.with(index, { ...wall, points: wall.points.toSpliced(vertex, 1) });
}

/** Each by its wall's index and its own, and its place in the scene. */
function verticesInSight(store: Store, view: View): { index: number; vertex: number; at: Vec }[] {
  const world = store.world.value;
  const { walls = [] } = world.tiles;
  const [low, high] = view.visibleIn(world);
  const near = wallsNear(walls, low, high);
  if (near.length > MOST_HANDLES) return [];
  const all = near.flatMap((index) =>
    walls[index].points.map((point, vertex) => ({ index, vertex, at: world.toScene(point) })),
  );
  const shown = all.length <= MOST_HANDLES ? all : all.filter(({ at }) => view.shows(view.toScreen(at)));
  return shown.length > MOST_HANDLES ? [] : shown;
}

export function vertexHandles(store: Store, view: View): Handle[] {
  const world = store.world.value;
  const { walls = [] } = world.tiles;
  return verticesInSight(store, view).map(({ index, vertex, at }) => ({
    name: `Wall ${index + 1} vertex ${vertex + 1} handle`,
    at,
    colour: "muted",
    shape: "square",
    radius: 3.5,
    hollow: true,
    isMinor: true,
    move(point, gesture) {
      const moved = { ...walls[index], points: walls[index].points.with(vertex, world.toGrid(point)) };
      try {
        setWalls(store, walls.with(index, stillStopping(moved, world.up)), gesture);
      } catch (error) {
        // On its way, a vertex often passes places where the polygon would cross itself.
        notify(store, `${plainMessageOf(error)}, so the vertex stays where it was.`, "passing");
      }
    },
    remove: () => setWalls(store, withoutVertex(walls, index, vertex)),
  }));
}

/** The arrow of each one-way line in sight. It comes from the side that is stopped, and ends on the line's first edge. */
function arrowsInSight(store: Store, view: View): { index: number; tail: Vec; tip: Vec }[] {
  const world = store.world.value;
  const { walls = [] } = world.tiles;
  return [...new Set(verticesInSight(store, view).map(({ index }) => index))].flatMap((index) => {
    const { kind, points, one_way } = walls[index];
    if (kind !== "line" || !one_way) return [];
    // Off the middle, where a path or a label is likely to be.
    const tip = world.toScene(lerp(points[0], points[1], 0.3));
    return { index, tip, tail: along(tip, normalOf(one_way), ARROW_LENGTH / view.camera.scale) };
  });
}

export function flipHandles(store: Store, view: View): Handle[] {
  const { walls = [] } = store.scene.value.tiles;
  return arrowsInSight(store, view).map(({ index, tail }) => ({
    name: `Flip wall ${index + 1}`,
    at: tail,
    colour: "muted",
    radius: 6,
    press: () => setWalls(store, walls.with(index, flipped(walls[index]))),
  }));
}

/** What the wall tool shows of the other walls: the vertices that a new one can join, and the way that each stops. */
export function drawWallMarks(figure: Figure, store: Store): void {
  for (const { at } of verticesInSight(store, figure.view))
    figure.marker(at, "square", 3, { fill: "paper", stroke: "muted", width: 2 });
  for (const { tail, tip } of arrowsInSight(store, figure.view))
    figure.arrow(tail, tip, { stroke: "muted", width: 2 }, 2);
}
