/** Changes to the 2D scene that several tabs offer. */

import { OPENING_SCENE } from "./opening.js";
import { type BodySetup, type Example, minus, plus, type Scene, type TabId, type Vec } from "./scene.js";
import { change, type ChangeOptions, scene } from "./store.js";

/** Points that the user typed or pasted. They keep their numbers when the tile size changes. */
const typedPoints = new WeakSet<Vec>();

/** Sets From, To or both to numbers that the user gave. */
export function typePath(ends: { from?: Vec; to?: Vec }, options?: ChangeOptions): void {
  change(ends, options);
  for (const point of Object.values(ends)) typedPoints.add(point);
}

/** The same body on tiles that are `ratio` times as large. */
export function scaledBody({ shape, skin, step_height }: BodySetup, ratio: Vec): BodySetup {
  const scale = (offset: Vec): Vec => scaled(offset, ratio);
  return {
    shape:
      "box" in shape
        ? { box: { min: scale(shape.box.min), max: scale(shape.box.max) } }
        : { points: shape.points.map(scale) },
    skin: tidy(skin * Math.min(...ratio)),
    step_height: tidy(step_height * ratio[1]),
  };
}

/** Drops the noise of a product, so that 1.4 tiles of 30 px are 42 px. */
export const tidy = (x: number): number => Number(x.toPrecision(15));
export const scaled = (point: Vec, ratio: Vec): Vec => point.map((x, axis) => tidy(x * ratio[axis]));

export function checkTileSize(tile_size: Vec): void {
  if (tile_size.some((size) => !(size >= 1e-6 && size <= 1e6))) throw new RangeError("Use a size from 1e-6 to 1e6.");
}

/** Dragged ends keep their place on the tiles, and typed ones keep their numbers. */
export function setTileSize(tile_size: Vec): void {
  const { tiles, offset, from, to, body } = scene.value;
  const ratio = tile_size.map((size, axis) => size / tiles.tile_size[axis]);
  const moved = (end: Vec): Vec => (typedPoints.has(end) ? end : plus(scaled(minus(end, offset), ratio), offset));
  const patch = { tiles: { ...tiles, tile_size }, from: moved(from), to: moved(to), body: scaledBody(body, ratio) };
  // The tile size goes first, so that a refusal names it and not what was scaled by it.
  checkTileSize(tile_size);
  change(patch, { reframe: true });
}

export function openExample(tab: TabId, example: Example, gesture?: unknown): void {
  const patch = example.scene();
  const { offset, y_up, fan, body } = OPENING_SCENE;
  const plainWorld: Partial<Scene> = patch.tiles
    ? { offset, y_up, fan, body: scaledBody(body, patch.tiles.tile_size) }
    : {};
  change(
    { ...plainWorld, tab, step: null, caption: example.notice, ...patch },
    { reframe: true, detour: true, gesture },
  );
}
