/** The palette's platforms, crate and coin. A new one lines up with the tiles, whatever Snap says. */

import type { JSX } from "preact";
import { type Item, USUAL_PLATFORM_SPEED } from "../../../common/scene/items.js";
import { ballShape, centredBox, extentOf, scaledShape, type SolidShape } from "../../../common/scene/shape.js";
import { inTiles } from "../../../common/scene/tiles.js";
import type { Vec } from "../../../common/scene/vec.js";
import { flushWith } from "../../model/flush.js";
import { latticeOf } from "../../model/lattice.js";
import type { Store } from "../../model/store.js";
import type { World } from "../../model/world.js";
import type { Drag } from "../../stage/pointers.js";
import { tileViewportOf } from "../../stage/viewport.js";
import type { Brush } from "../terrain/brush.js";
import { setItems } from "./edits.js";
import "./items.css";

// In tiles.
const PLATFORM = centredBox(2, 0.5);
const CRATE = centredBox(0.75, 0.75);
const COIN = ballShape([0, 0], 0.25);
/** How high a platform goes that was placed by a click. */
const USUAL_RISE = 3;

/** The position that puts a shape's middle at `column`, and its top or its bottom on the grid line `row`. */
function linedUp(world: World, shape: SolidShape, [column, row]: Vec, side: "top" | "bottom"): Vec {
  const isHigh = (side === "top") === world.yUp;
  const offset = extentOf(shape)[Number(isHigh)][1];
  return [world.line(0, column), flushWith(latticeOf(world), 1, row, offset, isHigh ? 1 : -1)];
}

/** Makes an item for a press at `start` that has been dragged to `end`, or that was a click. */
type Maker = (world: World, start: Vec, end?: Vec) => Item;

/** Its top is on a grid line at both ends, so that a body can walk on and off. */
function platform(isOneWay: boolean): Maker {
  return (world, start, end) => {
    const shape = scaledShape(PLATFORM, world.tiles.tile_size);
    function nearest(point: Vec): Vec {
      const [x, y] = inTiles(world.toGrid(point), world.tiles);
      return [Math.round(2 * x) / 2, Math.round(y)];
    }
    const first = nearest(start);
    const last = end ? nearest(end) : [first[0], first[1] + (world.yUp ? USUAL_RISE : -USUAL_RISE)];
    const [from, to] = [first, last].map((place) => linedUp(world, shape, place, "top"));
    return { kind: "platform", shape, from, to, ...(isOneWay && { one_way: world.up }), speed: USUAL_PLATFORM_SPEED };
  };
}

const crate: Maker = (world, start, end = start) => {
  const [shape, [x, y]] = [scaledShape(CRATE, world.tiles.tile_size), world.cellAt(end)];
  return { kind: "crate", shape, from: linedUp(world, shape, [x + 0.5, world.yUp ? y : y + 1], "bottom") };
};

const coin: Maker = (world, start, end = start) => {
  const from = world.cellAt(end).map((k, axis) => world.line(axis, k + 0.5));
  return { kind: "coin", shape: scaledShape(COIN, world.tiles.tile_size), from };
};

function placing(make: Maker, store: Store, start: Vec): Drag {
  const gesture = Symbol();
  function place(end?: Vec): void {
    const { items = [] } = store.sceneBefore(gesture).tiles;
    setItems(store, [...items, make(store.world.value, start, end)], gesture);
  }
  return {
    tap: () => place(),
    move: (pixel) => place(tileViewportOf(store).view.toScene(pixel)),
    cancel: () => store.cancelGesture(gesture),
  };
}

function brush(name: string, invitation: string, make: Maker, look: string, outline: string): Brush {
  const icon: JSX.Element = (
    <svg class={`kind-icon item-icon ${look}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={outline} />
    </svg>
  );
  return { tool: "place", name, icon, invitation, press: (store, start) => placing(make, store, start) };
}

const DRAG_ITS_WAY = "Drag from where it starts to where it goes.";
const UP_AND_DOWN = "M12 13V2M8 6l4-4 4 4";

export const ITEM_BRUSHES: readonly Brush[] = [
  brush("Moving platform", DRAG_ITS_WAY, platform(false), "platform", `M2 16h20v6H2Z${UP_AND_DOWN}`),
  brush(
    "Moving one-way platform",
    DRAG_ITS_WAY,
    platform(true),
    "platform",
    `M2 16h20M3 20h3m4 0h4m4 0h3${UP_AND_DOWN}`,
  ),
  brush("Crate", "Click a tile to put a crate there.", crate, "crate", "M4 4h16v16H4ZM4 4l16 16"),
  brush("Coin", "Click a tile to put a coin there.", coin, "coin", "M12 5a7 7 0 0 0 0 14 7 7 0 0 0 0-14Z"),
];
