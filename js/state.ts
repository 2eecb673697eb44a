/**
 * What a query needs of a grid. None of it is in the published types, where it would bring in wasm-bindgen's
 * declarations and their need for the DOM.
 */

import type { GridHandle } from "../wasm/core/pkg/core.js";

/** @internal */
export class State {
  #handle: GridHandle | undefined;

  constructor(
    handle: GridHandle,
    readonly dimension: number,
  ) {
    this.#handle = handle;
  }

  /** Ask for it after reading the arguments, since a getter among them may free the grid. */
  get handle(): GridHandle {
    if (!this.#handle) throw new TypeError("`grid` has been freed");
    return this.#handle;
  }

  free(): void {
    this.#handle?.free();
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

/** The state of a grid, freed or not. @internal */
export function findState(grid: object): State {
  const state = (grid as { [STATE]?: () => State } | undefined)?.[STATE]?.();
  if (!state) throw new TypeError("`grid` must be a Grid");
  return state;
}

/** The state of a grid that is still in use. @internal */
export function stateOf(grid: object): State {
  const state = findState(grid);
  void state.handle;
  return state;
}
