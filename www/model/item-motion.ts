/** Where play asks each item to go in a frame: platforms to and fro, and crates down. */

import { type Item, itemNumber, trackOf, USUAL_PLATFORM_SPEED } from "../../common/scene/items.js";
import { distance, lerp, minus, same, type Vec } from "../../common/scene/vec.js";
import type { Course } from "./recording.js";

export const FRAMES_PER_SECOND = 60;
// Lengths are in tiles and times in seconds, so that play feels the same at any tile size.
export const GRAVITY = 50;
const FASTEST_FALL = 40;
/** How long a platform waits at each end, so that it can be boarded. */
const REST = 1;
/** A platform that a crush has held up goes at most this many times its speed, until it is on time again. */
const CATCHING_UP = 2;

/** An item between two frames. `fall` is a crate's speed downwards. */
export interface ItemState {
  readonly at: Vec;
  readonly fall: number;
}

/** All that a frame hands to the next about the items of its course. */
export interface ItemsState {
  /** The frames played since the items were set out. */
  readonly clock: number;
  /** `null` for a coin that was taken, or a crate that fell out of the world. */
  readonly states: readonly (ItemState | null)[];
}

export const setOut = (items: readonly Item[]): ItemsState => ({
  clock: 0,
  states: items.map(({ from }) => ({ at: from, fall: 0 })),
});

export const isShuttle = (item: Item): boolean =>
  item.kind === "platform" && item.speed !== 0 && !same(...trackOf(item));

function platformAim(item: Item, at: Vec, seconds: number, tile_size: Vec): Vec {
  const inTiles = (a: Vec, b: Vec): number => Math.hypot(...minus(a, b).map((x, axis) => x / tile_size[axis]));
  const [[start, end], { from, to = from, speed = USUAL_PLATFORM_SPEED }] = [trackOf(item), item];
  const travel = inTiles(start, end) / speed;
  // A scene that was copied from a frame has the platform on its way.
  const [done, isGoingBack] = [inTiles(start, from) / speed, distance(to, start) < distance(from, start)];
  const head = !item.track ? 0 : isGoingBack ? 2 * (REST + travel) - done : REST + done;
  const time = (head + seconds) % (2 * (REST + travel));
  const share = Math.min(time - REST, 2 * (REST + travel) - time) / travel;
  const due = share <= 0 ? start : share >= 1 ? end : lerp(start, end, share);
  const reach = (CATCHING_UP * speed) / FRAMES_PER_SECOND / inTiles(at, due);
  return reach >= 1 ? due : lerp(at, due, reach);
}

export const fallAfterFrame = ({ fall }: ItemState): number =>
  Math.min(fall + GRAVITY / FRAMES_PER_SECOND, FASTEST_FALL);

/** The items that are left, as the next frame begins. */
export function itemsInFrame({ tiles, y_up, rules }: Course, { clock, states }: ItemsState): Item[] {
  return (tiles.items ?? []).flatMap((item, index, all): Item | [] => {
    const state = states[index];
    if (!state) return [];
    const { at: from } = state;
    if (item.kind === "platform") {
      const to = isShuttle(item) ? platformAim(item, from, (clock + 1) / FRAMES_PER_SECOND, tiles.tile_size) : from;
      return { ...item, from, to, track: trackOf(item) };
    }
    const drop = (fallAfterFrame(state) / FRAMES_PER_SECOND) * tiles.tile_size[1] * (y_up ? -1 : 1);
    const falls = item.kind === "crate" && !rules.top_down;
    const number = itemNumber(all, index);
    return { kind: item.kind, shape: item.shape, number, from, ...(falls && { to: [from[0], from[1] + drop] }) };
  });
}
