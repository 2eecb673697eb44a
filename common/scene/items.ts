/** The things in a 2D level that move or are collected. Their places are in the scene's coordinates. */

import type { Face } from "../../js/core.js";
import { extentAt, type SolidShape } from "./shape.js";
import type { Vec } from "./vec.js";

export const MOST_ITEMS = 100;

/** To the core, a platform is a solid, a crate is an actor that can be pushed, and a coin is a trigger. */
export type ItemKind = "platform" | "crate" | "coin";

export interface Item {
  readonly kind: ItemKind;
  readonly shape: SolidShape;
  /** Where it is as the frame begins. */
  readonly from: Vec;
  /** Where it is asked to go in that frame. Without this, it only moves if it is carried or pushed. */
  readonly to?: Vec;
  /** The way that a platform's stopping side looks, if only one side stops anything. */
  readonly one_way?: Face;
  /** A platform's, in tiles a second of play. */
  readonly speed?: number;
  /** The ends between which a platform goes in play, if those are not `from` and `to`. */
  readonly track?: readonly [Vec, Vec];
  /** In play, the number that it set out with, which it keeps when others are gone. No scene holds it. */
  readonly number?: number;
}

export const USUAL_PLATFORM_SPEED = 3;

export const trackOf = ({ from, to = from, track }: Item): readonly [Vec, Vec] => track ?? [from, to];

/** The lowest and the highest corner of an item at each end of its way. */
export const cornersOfItem = (item: Item): Vec[] => trackOf(item).flatMap((end) => extentAt(item.shape, end));

/** Each kind is counted by itself. */
export const itemNumber = (items: readonly Item[], index: number): number =>
  items[index].number ?? items.slice(0, index + 1).filter(({ kind }) => kind === items[index].kind).length;

/** "crate 2". */
export const itemName = (items: readonly Item[], index: number): string =>
  `${items[index].kind} ${itemNumber(items, index)}`;
