/** Drawing a free wall. Its vertices wait in a draft until they make a shape that the core accepts. */

import { signal } from "@preact/signals";
import { latticeOf, snapped } from "../../model/lattice.js";
import { perFigure, type Store } from "../../model/store.js";
import { MOST_WALLS, type Wall } from "../../../common/scene/terrain.js";
import { distance, same, type Vec } from "../../../common/scene/vec.js";
import type { Figure } from "../../stage/figure.js";
import type { Drag } from "../../stage/pointers.js";
import { tileViewportOf } from "../../stage/viewport.js";
import { brushOf } from "./brush.js";

/** In pixels. A click this near the draft's first or last vertex finishes it. */
const FINISH_RADIUS = 12;
export const LEAST_VERTICES = { line: 2, polygon: 3 };

/** The vertices are in the scene's coordinates, and belong to the picture with that `framing`. */
const draftOf = perFigure(() => signal<{ framing: number; points: readonly Vec[] } | undefined>(undefined));

export function draftPoints(store: Store): readonly Vec[] {
  const draft = draftOf(store).value;
  return draft?.framing === store.framing.value ? draft.points : [];
}

export function setDraft(store: Store, points: readonly Vec[]): void {
  draftOf(store).value = { framing: store.framing.value, points };
}

export function setWalls({ scene, change }: Store, walls: readonly Wall[], gesture?: unknown): void {
  if (walls.length > MOST_WALLS) throw new RangeError("A scene holds at most 100,000 walls.");
  change({ tiles: { ...scene.value.tiles, walls } }, { gesture });
}

/** Makes the draft a wall. Throws, and keeps the draft, if that is refused. */
export function finishWall(store: Store): void {
  const [brush, points, world] = [brushOf(store).value, draftPoints(store), store.world.value];
  if (brush.tool !== "wall" || points.length === 0) return;
  if (points.length < LEAST_VERTICES[brush.form])
    throw new RangeError(`A ${brush.form} needs at least ${LEAST_VERTICES[brush.form]} vertices.`);
  const wall: Wall = {
    kind: brush.form,
    points: points.map((point) => world.toGrid(point)),
    ...(brush.isOneWay && { one_way: world.up }),
  };
  setWalls(store, [...(world.tiles.walls ?? []), wall]);
  setDraft(store, []);
}

function vertexNear(store: Store, point: Vec): Vec {
  const { scale } = tileViewportOf(store).view.camera;
  return snapped(point, store.scene.value.snap, latticeOf(store.world.value), 1 / scale);
}

export function addVertex(store: Store, point: Vec): void {
  const points = draftPoints(store);
  const { scale } = tileViewportOf(store).view.camera;
  const vertex = vertexNear(store, point);
  const isAt = (other?: Vec): boolean =>
    !!other && (same(other, vertex) || distance(other, point) * scale < FINISH_RADIUS);
  const brush = brushOf(store).value;
  const closes = brush.tool === "wall" && brush.form === "polygon" && isAt(points.at(0));
  if (closes || isAt(points.at(-1))) finishWall(store);
  else setDraft(store, [...points, vertex]);
}

/** A click adds a vertex. A drag adds one where it ends, and draws a whole line if there was no draft. */
export function wallDrag(store: Store, start: Vec): Drag {
  const before = draftPoints(store);
  const fixed = before.length > 0 ? before : [vertexNear(store, start)];
  const brush = brushOf(store).value;
  const isWholeLine = before.length === 0 && brush.tool === "wall" && brush.form === "line";
  return {
    yieldsToScroll: true,
    tap: () => addVertex(store, start),
    move(pixel) {
      const vertex = vertexNear(store, tileViewportOf(store).view.toScene(pixel));
      setDraft(store, same(vertex, fixed[fixed.length - 1]) ? fixed : [...fixed, vertex]);
    },
    drop: () => isWholeLine && draftPoints(store).length === 2 && finishWall(store),
    cancel: () => setDraft(store, before),
  };
}

export function drawDraft(figure: Figure, points: readonly Vec[], isClosed: boolean): void {
  points.slice(1).forEach((point, at) => figure.line(points[at], point, { stroke: "ink", width: 2 }));
  if (isClosed && points.length > 2) figure.line(points[points.length - 1], points[0], { stroke: "ink", dash: [4, 4] });
  for (const point of points) figure.marker(point, "square", 4, { fill: "paper", stroke: "ink", width: 2 });
}
