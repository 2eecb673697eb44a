/** A mover's text as a function to call. */

import { extentOf, type Shape } from "../../../common/scene/shape.js";
import type { World } from "../../model/world.js";
import { move } from "../routines/mover.js";
import moverText from "../routines/mover.js?raw";
import { type Mover, shapesOf, vector } from "./physics.js";

function uneditedMover(world: World, shape: Shape): Mover {
  const [shapes, [min, max]] = [shapesOf(world), extentOf(shape).map(vector)];
  const level: TileLevel = {
    tile: vector(world.tiles.tile_size),
    shapeAt: (column, row) => shapes[`${column},${row}`] ?? null,
  };
  return (from, to) => {
    const { position, grounded, bumped } = move(vector(from), vector(to), { min, max }, level);
    return Promise.resolve({ position: [position.x, position.y], grounded, bumped });
  };
}

/** The chapter opens on the mover as it stands. Any other text needs the sandbox, which is fetched only then. */
export function moverFrom(source: string, world: World, shape: Shape, signal: AbortSignal): Mover {
  if (source === moverText) return uneditedMover(world, shape);
  async function open(): Promise<Mover> {
    const { sandboxedMover } = await import("./sandboxed.js");
    signal.throwIfAborted();
    return sandboxedMover(source, world, shape, signal);
  }
  let opened: Promise<Mover> | undefined;
  return async (from, to) => (await (opened ??= open()))(from, to);
}
