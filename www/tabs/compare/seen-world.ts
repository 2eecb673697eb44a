/** The scene's world as routines see it: its full tiles, and the platforms and slopes that are ticked. */

import { featuresOf } from "../../../common/judge/cases.js";
import type { Feature } from "../../../common/judge/questions.js";
import { shapeOf } from "../../../common/judge/shapes.js";
import type { Scene } from "../../../common/scene/scene.js";
import { isOnSolidLayer, type TileKind } from "../../../common/scene/terrain.js";
import { hasTerrain, type Tiles, withoutTerrain } from "../../../common/scene/tiles.js";
import { perFigure, type Store } from "../../model/store.js";
import { WorldKeeper } from "../../model/world-keeper.js";
import type { World } from "../../model/world.js";

const seenFeatures = ({ compared, y_up }: Scene): Feature[] =>
  y_up ? [] : featuresOf(compared).filter((name) => name === "one-way" || name === "slopes");

const keptOf = perFigure((store) => {
  const kept = { keeper: new WorldKeeper(), seen: undefined as { of: Tiles; key: string; tiles: Tiles } | undefined };
  store.onDispose(() => kept.keeper.free());
  return kept;
});

export function seenWorld(store: Store): World {
  const [scene, kept] = [store.scene.value, keptOf(store)];
  const [{ tiles, offset }, features] = [scene, seenFeatures(scene)];
  if (features.length === 0 || !tiles.shaped) return store.world.value.fullTilesOnly;
  if (kept.seen?.of !== tiles || kept.seen.key !== String(features)) {
    const asSeen = (kind: TileKind): TileKind => (shapeOf(kind, features) ? kind : { ...kind, shapes: [] });
    const shaped = { ...tiles.shaped, kinds: tiles.shaped.kinds.map(asSeen) };
    kept.seen = { of: tiles, key: String(features), tiles: { ...withoutTerrain(tiles), art: tiles.art, shaped } };
  }
  return kept.keeper.update(kept.seen.tiles, offset, false);
}

/** A sentence on the scene's shapes that routines do not see, or "". */
export function unseenShapes({ scene }: Store): string {
  const [{ tiles }, features] = [scene.value, seenFeatures(scene.value)];
  if (!hasTerrain(tiles)) return "";
  if (features.length === 0 || !tiles.shaped)
    return "Routines see only the full tiles, so the faint shapes are left out here.";
  const isUnseen = (kind: TileKind): boolean => kind.shapes.some(isOnSolidLayer) && !shapeOf(kind, features);
  return tiles.walls?.length || tiles.shaped.kinds.some(isUnseen)
    ? "Shapes that routines do not see are hidden here."
    : "";
}
