/** The vertices of the free walls, as handles. */

import { plainMessageOf } from "../../../common/errors.js";
import type { Store } from "../../model/store.js";
import type { Wall } from "../../../common/scene/terrain.js";
import { wallsNear } from "../../model/wall-bounds.js";
import type { Handle } from "../../stage/handles.js";
import type { View } from "../../stage/view.js";
import { notify } from "../../ui/notices.js";
import { LEAST_VERTICES, setWalls } from "./wall-tool.js";

/** With more than this in sight they would hide the level, so none shows until the user zooms in. */
const MOST_HANDLES = 96;

function withoutVertex(walls: readonly Wall[], index: number, vertex: number): readonly Wall[] {
  const wall = walls[index];
  if (wall.points.length <= LEAST_VERTICES[wall.kind]) return walls.toSpliced(index, 1);
  return walls.with(index, { ...wall, points: wall.points.toSpliced(vertex, 1) });
}

export function vertexHandles(store: Store, view: View): Handle[] {
  const world = store.world.value;
  const { walls = [] } = world.tiles;
  const [low, high] = view.visible().map((corner) => world.toGrid(corner));
  const near = wallsNear(walls, low, high);
  if (near.length > MOST_HANDLES) return [];
  const all = near.flatMap((index) =>
    walls[index].points.map((point, vertex) => ({ index, vertex, at: world.toScene(point) })),
  );
  const shown = all.length <= MOST_HANDLES ? all : all.filter(({ at }) => view.shows(view.toScreen(at)));
  if (shown.length > MOST_HANDLES) return [];
  return shown.map(({ index, vertex, at }) => ({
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
        setWalls(store, walls.with(index, moved), gesture);
      } catch (error) {
        // On its way, a vertex often passes places where the polygon would cross itself.
        notify(store, `${plainMessageOf(error)}, so the vertex stays where it was.`, "passing");
      }
    },
    remove: () => setWalls(store, withoutVertex(walls, index, vertex)),
  }));
}
