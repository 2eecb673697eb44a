import { inTiles } from "../../../common/scene/tiles.js";
import { placesAt, stepCount } from "../../model/frame.js";
import type { MoveRun } from "../../model/move-run.js";
import { extentAt } from "../../../common/scene/shape.js";
import { sceneMove, type Store } from "../../model/store.js";
import { minus, plus, type Vec } from "../../../common/scene/vec.js";
import type { Picture } from "../../stage/picture.js";
import { itemHandles } from "../items/handles.js";
import { pathFocus } from "../sweep/draw.js";
import { bodyHandles } from "./handles.js";
import { moveDrawing } from "./picture.js";

/** In tiles. A fast frame's To can be so far past a wall that showing it would hide all else. */
const FARTHEST_TARGET_SHOWN = 12;

/** The body at each place where the move takes it and at a nearby To, with a margin in tiles. */
export function moveFocus({ world, body, from, to, legs, result, frame }: MoveRun, tiles: number): Vec[] {
  const margin = world.tiles.tile_size.map((tile) => tile * tiles);
  const near = inTiles(minus(to, result.position), world.tiles).every((gap) => Math.abs(gap) <= FARTHEST_TARGET_SHOWN);
  return [frame?.from ?? from, from, ...(near ? [to] : []), ...legs.map((leg) => leg.end)].flatMap((position) => {
    const [low, high] = extentAt(body.shape, position);
    return [minus(low, margin), plus(high, margin)];
  });
}

/** The scene's move at its current step, with the handles of the body and the items. */
export function movePicture(store: Store): Picture {
  const run = sceneMove(store);
  const index = store.currentStep(stepCount(run));
  const places = placesAt(run, index);
  return {
    world: run.world,
    focus: () => [...pathFocus(run), ...moveFocus(run, 0.5)],
    handles: [...bodyHandles(store, places[places.length - 1]), ...itemHandles(store, places)],
    ...moveDrawing(run, index, store.scene.value.grown),
  };
}
