/** Drawing a free wall. Its vertices wait in a draft until they make a shape that the core accepts. */

import { signal } from "@preact/signals";
import { plainMessageOf } from "../../../common/errors.js";
import { latticeOf, snapped } from "../../model/lattice.js";
import { oneWayLines } from "../../model/one-way.js";
import { perFigure, type Store } from "../../model/store.js";
import { MOST_WALLS, type Wall } from "../../../common/scene/terrain.js";
import { distance, minus, plus, same, type Vec } from "../../../common/scene/vec.js";
import { wallsNear } from "../../model/wall-bounds.js";
import type { World } from "../../model/world.js";
import type { Figure } from "../../stage/figure.js";
import type { Drag } from "../../stage/pointers.js";
import { tileViewportOf } from "../../stage/viewport.js";
import { brushOf } from "./brush.js";

/** In pixels. A click this near a vertex means that vertex. */
const VERTEX_RADIUS = 12;
export const LEAST_VERTICES = { line: 2, polygon: 3 };

interface Draft {
  /** Of the picture that it belongs to. */
  framing: number;
  /** In the grid's coordinates, as a wall's are. */
  points: readonly Vec[];
  /** Why it could not be finished. It goes with the next change to the draft. */
  problem?: string;
}

const draftOf = perFigure(() => signal<Draft | undefined>(undefined));

function currentDraft(store: Store): Draft | undefined {
  const draft = draftOf(store).value;
  return draft?.framing === store.framing.value ? draft : undefined;
}

export const draftPoints = (store: Store): readonly Vec[] => currentDraft(store)?.points ?? [];
export const draftProblem = (store: Store): string | undefined => currentDraft(store)?.problem;

export function setDraft(store: Store, points: readonly Vec[], problem?: string): void {
  draftOf(store).value = { framing: store.framing.value, points, problem };
}

export function setWalls({ scene, change }: Store, walls: readonly Wall[], gesture?: unknown): void {
  if (walls.length > MOST_WALLS) throw new RangeError("A scene holds at most 100,000 walls.");
  change({ tiles: { ...scene.value.tiles, walls } }, { gesture });
}

/** Makes the draft a wall. If that is refused, the draft stays and says why. */
export function finishWall(store: Store): void {
  const [brush, points, world] = [brushOf(store).value, draftPoints(store), store.world.value];
  if (brush.tool !== "wall" || points.length === 0) return;
  const least = LEAST_VERTICES[brush.form];
  if (points.length < least) return setDraft(store, points, `A ${brush.form} needs at least ${least} vertices`);
  const drawn = brush.isOneWay ? oneWayLines(points, world.up) : [{ kind: brush.form, points }];
  try {
    setWalls(store, [...(world.tiles.walls ?? []), ...drawn]);
    setDraft(store, []);
  } catch (error) {
    setDraft(store, points, plainMessageOf(error).replace(/^Wall \d+/, `The ${brush.form}`));
  }
}

/** How far a vertex reaches, in the scene's units. */
const reachIn = (store: Store): number => VERTEX_RADIUS / tileViewportOf(store).view.camera.scale;

/** The vertex for a press at a point of the scene: that of a wall within reach, or else the snapped point. */
function vertexNear(store: Store, point: Vec): Vec {
  const [world, reach] = [store.world.value, reachIn(store)];
  const [pressed, { walls = [] }] = [world.toGrid(point), world.tiles];
  const joined = wallsNear(walls, minus(pressed, [reach, reach]), plus(pressed, [reach, reach]))
    .flatMap((index) => walls[index].points)
    .filter((vertex) => distance(vertex, pressed) < reach)
    .sort((a, b) => distance(a, pressed) - distance(b, pressed));
  return joined.at(0) ?? world.toGrid(snapped(point, store.scene.value.snap, latticeOf(world), reach / VERTEX_RADIUS));
}

/** A click on the draft's last vertex finishes it, and so does one on a polygon's first. */
export function addVertex(store: Store, point: Vec): void {
  const [points, brush] = [draftPoints(store), brushOf(store).value];
  const [pressed, vertex] = [store.world.value.toGrid(point), vertexNear(store, point)];
  const isAt = (other?: Vec): boolean => !!other && (same(other, vertex) || distance(other, pressed) < reachIn(store));
  const closes = brush.tool === "wall" && brush.form === "polygon" && isAt(points.at(0));
  if (!closes && !isAt(points.at(-1))) setDraft(store, [...points, vertex]);
  else if (points.length > 1) finishWall(store);
}

/** When the first click of a double click has finished a wall, the second must not begin another. */
export function dropStrayVertex(store: Store): void {
  if (draftPoints(store).length === 1) setDraft(store, []);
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

export function drawDraft(figure: Figure, world: World, draft: readonly Vec[], isClosed: boolean): void {
  const points = draft.map((point) => world.toScene(point));
  points.slice(1).forEach((point, at) => figure.line(points[at], point, { stroke: "ink", width: 2 }));
  if (isClosed && points.length > 2) figure.line(points[points.length - 1], points[0], { stroke: "ink", dash: [4, 4] });
  for (const point of points) figure.marker(point, "square", 4, { fill: "paper", stroke: "ink", width: 2 });
}
