/** What a trail is replayed with: the open tab's world, and its body or a point. */

import type { BodySetup } from "../../../common/scene/scene.js";
import { boxWithin, isRound, pointsShape, type Shape } from "../../../common/scene/shape.js";
import { runMove } from "../../model/move-run.js";
import type { Store } from "../../model/store.js";
import type { Trail } from "../../../common/scene/trail.js";
import type { World } from "../../model/world.js";

export function worldOf({ scene, world, voxelWorld }: Store): World {
  return (scene.value.tab === "3d" ? voxelWorld : world).value;
}

/** A log does not say when the player meant to drop, so one-way shapes count only if the user says that nobody can. */
export const judgedWorld = (world: World, { platformsHold }: Trail): World => world.dropping(!platformsHold);

/** `null` for a point. */
export function bodyOf({ scene, voxels }: Store): BodySetup | null {
  const { tab, body } = scene.value;
  return tab === "3d" ? voxels.value.body : tab === "body" ? body : null;
}

/** The judge knows boxes and points. What is a fault of a box within a round body is one of that body too. */
export function shapeOf(body: BodySetup | null, dimension: number): Shape {
  if (!body) return pointsShape([Array<number>(dimension).fill(0)]);
  return isRound(body.shape) ? boxWithin(body.shape) : body.shape;
}

/** The body's step height, which the core works out if it is automatic. */
export function stepHeightOf(world: World, body: BodySetup | null): number {
  const zero = world.offset.map(() => 0);
  return body ? (body.step_height ?? runMove(world, body, zero, zero).step_height) : 0;
}
