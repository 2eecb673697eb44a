/**
 * What a query needs of a grid, view or terrain. None of it is in the published types, where it would bring in wasm-bindgen's
 * declarations and their need for the DOM.
 */

import type { WorldHandle } from "../wasm/core/pkg/core.js";
import { askNext, isAsking, type IsSolid } from "./asking.js";

const freed = () => new TypeError("`grid` has been freed");
const notAGrid = () => new TypeError("`grid` must be a Grid, a GridView, a Terrain or a Space");

/** @internal */
export class State {
  #handle: WorldHandle | undefined;
  /** For a `Space`, the key of its items in the core. */
  space = 0;

  constructor(
    handle: WorldHandle,
    readonly dimension: number,
    /** Whether it is a terrain, whose results also name values, shapes and edges. */
    readonly hasShapes = false,
    /** Only a view has this. For a terrain over the caller's world, it is `value_at`. */
    readonly is_solid?: IsSolid,
  ) {
    this.#handle = handle;
  }

  get isFreed(): boolean {
    return this.#handle === undefined;
  }

  /**
   * The world for the very next call into the core. Ask for it after reading the arguments, since a getter among them
   * may free the grid or query another view.
   */
  get handle(): WorldHandle {
    const handle = this.#handle;
    if (handle === undefined) throw freed();
    if (this.is_solid !== undefined) askNext(this.is_solid);
    return handle;
  }

  free(): void {
    // A view that may be in the middle of a query is left to the garbage collector.
    if (!(this.is_solid && isAsking())) this.#handle?.free();
    this.#handle = undefined;
  }
}

const STATE = Symbol("gridsweep");

/**
 * A private field of the grid could not be read through a `Proxy`, as in Vue's or MobX's stores. This is a function
 * because such stores wrap the objects that they meet in proxies too, and leave functions alone.
 * @internal
 */
export function attachState(grid: object, state: State): void {
  Object.defineProperty(grid, STATE, { value: () => state });
}

/** Whether a value is a grid, view, terrain or space. @internal */
export const hasState = (value: unknown): boolean => STATE in Object(value);

/** The state of a grid, freed or not. @internal */
export function findState(grid: object): State {
  const state = (grid as { [STATE]?: () => State } | undefined)?.[STATE]?.();
  if (state === undefined) throw notAGrid();
  return state;
}

/** The state of a grid that is still in use. @internal */
export function stateOf(grid: object): State {
  const state = findState(grid);
  if (state.isFreed) throw freed();
  return state;
}
