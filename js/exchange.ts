/** The memory shared with the core module. `wasm/core/src/layout.rs` is the table of what lies where. */

import instantiate, { exchange_address, exchange_length, set_asker, take_refusal } from "../wasm/core/pkg/core.js";
import { askerFor, takeFailure } from "./asking.js";
import { loader, notLoaded } from "./load.js";
import type { Face } from "./types.js";

export const FACES: readonly Face[] = ["-x", "+x", "-y", "+y", "-z", "+z"];

const REFUSED = -1;

let memory: WebAssembly.Memory | undefined;
// All three are emptied whenever the module's memory grows. Reading a byte shows that sooner than a `length` does.
let firstByte = new Uint8Array(0);
let buffer: Float64Array = new Float64Array(0);
let everything: Float64Array = buffer;

/** @internal */
export const loadCore = loader("core", async (module_or_path) => {
  ({ memory } = await instantiate({ module_or_path }));
  set_asker(askerFor(memory));
});

function renewViews(): void {
  if (!memory) throw notLoaded();
  buffer = new Float64Array(memory.buffer, exchange_address(), exchange_length());
  everything = new Float64Array(memory.buffer);
  firstByte = new Uint8Array(memory.buffer, 0, 1);
}

/** The buffer for arguments and results, valid until the next call into the module. */
export function exchange(): Float64Array {
  if (firstByte[0] === undefined) renewViews();
  return buffer;
}

/** All of the module's memory, where lists of results lie. Call `exchange` first. */
export const heap = (): Float64Array => everything;

/** A query's status, unless the query was refused or a view's `is_solid` threw. */
export function accepted(status: number): number {
  if (status < 0) throw failureOf(status);
  return status;
}

export function failureOf(status: number, where = ""): unknown {
  return status === REFUSED ? new RangeError(take_refusal() + where) : takeFailure();
}
