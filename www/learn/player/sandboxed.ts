/** Runs a mover that the reader may have edited, in the Compare tab's sandbox. */

import { extentOf, type Shape } from "../../../common/scene/shape.js";
import type { World } from "../../model/world.js";
import { plainJob } from "../../tabs/compare/sandbox/harness.js";
import { CodeError, Sandbox } from "../../tabs/compare/sandbox/sandbox.js";
import { type Mover, shapesOf } from "./physics.js";

/** Of the parts of an answer that it does not know, the sandbox passes on only the names. So `bumped` is there or not. */
const caller = (world: World, name: string): string => `
const shapesOfLevel = ${JSON.stringify(shapesOf(world))};
function moveInLevel(from, to, box, { x, y }) {
  const shapeAt = (column, row) => shapesOfLevel[column + "," + row] ?? null;
  const { position, grounded, bumped } = ${name}(from, to, box, { tile: { x, y }, shapeAt });
  return { position, grounded, ...(bumped && { bumped }) };
}`;

/** The mover takes one call at a time, and throws a `CodeError` if the code gives no answer. */
export function sandboxedMover(source: string, world: World, shape: Shape, signal: AbortSignal, name = "move"): Mover {
  const sandbox = new Sandbox(plainJob(source + caller(world, name), "moveInLevel"), signal);
  const [[min, max], { tile_size }] = [extentOf(shape), world.tiles];
  return async (from, to) => {
    const [{ answer, note, line }] = await sandbox.run([{ from, to, tile_size, box: { min, max }, solids: [] }]);
    const { position, grounded, bumped } = Object(answer) as Record<string, unknown>;
    if (!Array.isArray(position) || !position.every(Number.isFinite))
      throw new CodeError(note ?? "its position is not two finite numbers", line);
    return { position: position as number[], grounded: !!grounded, bumped: !!bumped };
  };
}
