import type { Face, MoveOptions } from "./types.js";

/** What an item is. Its move options are its own defaults, also when it is carried or pushed. */
export interface ItemOptions extends MoveOptions {
  /**
   * An actor, the default, moves as by `move_body` and stops other actors. A solid goes through the world, and pushes
   * and stops actors. A trigger goes through everything, and stops nothing.
   */
  kind?: "actor" | "solid" | "trigger" | undefined;
  /** A 32-bit mask. The default is 1. */
  layers?: number | undefined;
  /** For a solid that stops only what comes from one side, the way that this side looks. */
  one_way?: Face | undefined;
  /** Whether other actors can push this actor sideways. */
  pushable?: boolean | undefined;
}

/** A hit, contact or overlap in a space. `item` is `null` for the world's own solids, and `cell` for an item. */
export type OrItem<Part> = Part extends { cell: unknown }
  ? Omit<Part, "cell"> & { cell: number[] | null; item: number | null }
  : Part;

/** A query's result in a space, given that in its world. */
export type AmongItems<Result> = Result extends { contacts: (infer Contact)[] }
  ? Omit<Result, "contacts" | "crossed"> & { contacts: OrItem<Contact>[]; crossed: Crossed[] }
  : Result extends { result: infer Sweep }
    ? Omit<Result, "result"> & { result: OrItem<Sweep> }
    : Result extends { kind: Uint8Array }
      ? Result & { /** An id, or 0. */ item: Float64Array }
      : OrItem<Result>;

/** A trigger, or a sensed item, tile or free shape, that a body overlapped on its route. */
export interface Crossed {
  item: number | null;
  cell: number[] | null;
  value: number | null;
  shape: number | null;
  /** The actor that crossed it, or `null` for the body of a `move_body`. */
  by: number | null;
}

/** What an item's move did to the others. */
export interface Consequences {
  /** The item that an actor stands on now. */
  floor: number | null;
  /** The actors that it took along, because they stood on it or on one that moved. */
  carried: number[];
  /** The actors that were pushed out of the way. */
  pushed: number[];
  /** The actors that could not get out of a solid's way, and so stopped it. */
  crushed: number[];
}
