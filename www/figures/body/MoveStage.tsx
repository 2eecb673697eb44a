import type { ComponentChildren, JSX } from "preact";
import type { MoveRun } from "../../model/move-run.js";
import { extentAt } from "../../../common/scene/shape.js";
import { sceneMove, type Store } from "../../model/store.js";
import { minus, plus, type Vec } from "../../../common/scene/vec.js";
import type { Picture } from "../../stage/picture.js";
import { useStore } from "../../ui/store-context.js";
import { pathFocus } from "../sweep/draw.js";
import { TileStage } from "../terrain/TileStage.js";
import { drawMove, drawSwept } from "./draw.js";
import { bodyHandles } from "./handles.js";

/** In tiles. A fast frame's To can be so far past a wall that showing it would hide all else. */
const FARTHEST_TARGET_SHOWN = 12;

/** The body at each place where the move takes it and at a nearby To, with a margin in tiles. */
export function moveFocus({ world, body, from, to, legs, result }: MoveRun, tiles: number): Vec[] {
  const margin = world.tiles.tile_size.map((tile) => tile * tiles);
  const near = minus(to, result.position).every(
    (gap, axis) => Math.abs(gap) <= FARTHEST_TARGET_SHOWN * world.tiles.tile_size[axis],
  );
  return [from, ...(near ? [to] : []), ...legs.map((leg) => leg.end)].flatMap((position) => {
    const [low, high] = extentAt(body.shape, position);
    return [minus(low, margin), plus(high, margin)];
  });
}

/** The scene's move at its current leg, with the body's handles. */
export function movePicture(store: Store): Picture {
  const run = sceneMove(store);
  const index = store.currentStep(run.legs.length);
  return {
    world: run.world,
    handles: bodyHandles(store, run.legs.at(index)?.end ?? run.from),
    drawBelow: (figure) => drawSwept(figure, run, index),
    draw: (figure) => drawMove(figure, run, index),
  };
}

export function MoveStage({ children }: { children?: ComponentChildren }): JSX.Element {
  const store = useStore();
  const run = sceneMove(store);
  return (
    <TileStage picture={movePicture(store)} focus={() => [...pathFocus(run), ...moveFocus(run, 0.5)]}>
      {children}
    </TileStage>
  );
}
