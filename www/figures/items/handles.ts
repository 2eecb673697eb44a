/** The handles of the scene's items: a platform's two ends and its width, and each crate and coin. */

import { capitalised } from "../../../common/numerals.js";
import { type Item, itemName, trackOf } from "../../../common/scene/items.js";
import { boxShape, extentAt } from "../../../common/scene/shape.js";
import { plus, tidy, type Vec } from "../../../common/scene/vec.js";
import { latticeOf, sideStops } from "../../model/lattice.js";
import type { Store } from "../../model/store.js";
import type { Handle } from "../../stage/handles.js";
import { itemsOf, placedAt, removeItem, setItem, withEnd } from "./edits.js";

/** As a fraction of a tile. */
const NARROWEST_DRAGGED = 1 / 4;
/** In pixels. A narrower platform is only dragged as a whole. */
const NARROWEST_RESIZED = 48;

function widthHandles(store: Store, index: number, name: string): Handle[] {
  const item = itemsOf(store)[index];
  if (item.shape.kind !== "box") return [];
  const [{ min, max }, [start]] = [item.shape.box, trackOf(item)];
  const middle = (min[0] + max[0]) / 2;
  function move([x]: Vec, gesture: unknown): void {
    const half = Math.max(x - start[0] - middle, (NARROWEST_DRAGGED * store.scene.value.tiles.tile_size[0]) / 2);
    const shape = boxShape(min.with(0, tidy(middle - half)), max.with(0, tidy(middle + half)));
    setItem(store, index, { ...item, shape }, gesture);
  }
  const [at, leastScale] = [plus(start, [max[0], (min[1] + max[1]) / 2]), NARROWEST_RESIZED / (max[0] - min[0])];
  const look = { colour: item.kind, shape: "square", radius: 3.5, hollow: true, isMinor: true } as const;
  return [{ name: `${name} width handle`, at, leastScale, move, ...look }];
}

/** `places` says where each item is drawn. A crate can be dragged from there too. */
export function itemHandles(store: Store, places: readonly Vec[]): Handle[] {
  const [items, { snap }, lattice] = [itemsOf(store), store.scene.value, latticeOf(store.world.value)];
  return items.flatMap((item, index) => {
    const name = capitalised(itemName(items, index));
    const handle = (title: string, at: Vec, movedTo: (point: Vec) => Item, shownAt = at): Handle => ({
      name: `${title} handle`,
      at,
      colour: item.kind,
      radius: 3.5,
      areas: [at, shownAt].map((position) => extentAt(item.shape, position)),
      stops: item.kind === "coin" ? undefined : sideStops(lattice, snap, item.shape),
      move: (point, gesture) => setItem(store, index, movedTo(point), gesture),
      remove: () => removeItem(store, index),
    });
    if (item.kind !== "platform")
      return { ...handle(name, item.from, (point) => placedAt(item, point), places[index]), isUnmarked: true };
    const [start, end] = trackOf(item);
    return [
      handle(`${name} start`, start, (point) => withEnd(item, 0, point)),
      { ...handle(`${name} end`, end, (point) => withEnd(item, 1, point), places[index]), hollow: true },
      ...widthHandles(store, index, name),
    ];
  });
}
