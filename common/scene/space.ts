/** A scene's items in the core's `Space`. That holds nothing but their places, so one is made for each use. */

import { type Grid, type ItemOptions, type MoveOptions, Space, type Terrain } from "../../js/core.js";
import { freeing } from "../freeing.js";
import type { Item } from "./items.js";

/** The last argument of `space.add`. A crate has the body's floors. */
export function itemOptions({ kind, one_way }: Item, { up, max_slope }: MoveOptions): ItemOptions {
  if (kind === "platform") return { kind: "solid", ...(one_way && { one_way }) };
  if (kind === "coin") return { kind: "trigger" };
  return { pushable: true, ...(up && { up }), ...(max_slope !== undefined && { max_slope }) };
}

/** `ids` has the id of each item, in order. */
export function inSpace<Result>(
  world: Grid | Terrain,
  items: readonly Item[],
  options: MoveOptions,
  use: (space: Space, ids: number[]) => Result,
): Result {
  return freeing(new Space(world), (space) => {
    const ids = items.map((item) => space.add(item.shape, item.from, itemOptions(item, options)));
    return use(space, ids);
  });
}

/** A hit or a contact that names its item by its index, as the page does, and not by its id. */
export function byIndex<Part extends object | null>(part: Part, ids: readonly number[]): Part {
  return part && "item" in part && typeof part.item === "number" ? { ...part, item: ids.indexOf(part.item) } : part;
}
