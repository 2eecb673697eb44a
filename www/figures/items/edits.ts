/** Adding, changing and removing the scene's items. */

import { type Item, MOST_ITEMS, trackOf } from "../../../common/scene/items.js";
import { withItems } from "../../../common/scene/tiles.js";
import { minus, plus, type Vec } from "../../../common/scene/vec.js";
import type { Store } from "../../model/store.js";

export const itemsOf = ({ scene }: Store): readonly Item[] => scene.value.tiles.items ?? [];

export function setItems({ scene, change }: Store, items: readonly Item[], gesture?: unknown): void {
  if (items.length > MOST_ITEMS)
    throw new RangeError(`A scene holds at most ${MOST_ITEMS} platforms, crates and coins.`);
  change({ tiles: withItems(scene.value.tiles, items) }, { gesture });
}

export const setItem = (store: Store, index: number, item: Item, gesture?: unknown): void =>
  setItems(store, itemsOf(store).with(index, item), gesture);

export const removeItem = (store: Store, index: number): void => setItems(store, itemsOf(store).toSpliced(index, 1));

/** A platform with one end of its track elsewhere. One that was caught in mid-track goes from end to end again. */
export function withEnd(platform: Item, end: number, point: Vec): Item {
  const [from, to] = trackOf(platform).with(end, point);
  const moved = { ...platform, from, to };
  delete moved.track;
  return moved;
}

/** A crate or a coin in another place, with the same motion. */
export function placedAt(item: Item, from: Vec): Item {
  return { ...item, from, ...(item.to && { to: plus(from, minus(item.to, item.from)) }) };
}
