/**
 * Answers the core's questions about the cells of a `GridView`, or of a `Terrain` with `value_at`.
 *
 * An exception must not unwind through WebAssembly, which would lose its stack and memory. So it is caught and kept
 * here, the query is told to give up, and the exception is thrown again when the query has returned.
 */

import { valueOf } from "./checks.js";

export type IsSolid = (x: number, y: number, z: number) => unknown;

const FAILED = -1;
/** Each query that waits for an `is_solid` holds some of WebAssembly's small stack. */
const MOST_NESTED = 64;

let current: IsSolid;
let nested = 0;
let failure: unknown;

/** Whether some query is waiting for an answer. */
export const isAsking = (): boolean => nested > 0;

/** Names the view that the next query is about. */
export function askNext(is_solid: IsSolid): void {
  if (nested >= MOST_NESTED) throw new RangeError(`\`is_solid\` has ${MOST_NESTED} queries of views nested in it`);
  current = is_solid;
}

/** What `wasm/core/src/view.rs` calls. @internal */
export function askerFor(memory: WebAssembly.Memory): object {
  let words = new Int32Array(0);

  function firstSolid(is_solid: IsSolid, address: number, count: number, dimension: number): number {
    for (let index = 0, at = address >>> 2; index < count; index++, at += dimension) {
      // The array is emptied whenever the module's memory grows, as `is_solid` can make it do.
      if (words.length === 0) words = new Int32Array(memory.buffer);
      const solid = is_solid(words[at], words[at + 1], dimension === 3 ? words[at + 2] : 0);
      if (!solid) continue;
      if (solid instanceof Promise) throw new TypeError("`is_solid` must answer at once, not with a promise");
      return index;
    }
    return count;
  }

  return {
    first_solid(address: number, count: number, dimension: number): number {
      const is_solid = current;
      nested++;
      try {
        return firstSolid(is_solid, address, count, dimension);
      } catch (error) {
        failure = error;
        return FAILED;
      } finally {
        nested--;
        // `is_solid` may have queried another view.
        current = is_solid;
      }
    },

    value_at(x: number, y: number, z: number): number {
      const value_at = current;
      nested++;
      try {
        // A chunk that is not loaded gives `undefined`, which a view reads as empty too.
        const value = value_at(x, y, z) ?? 0;
        return typeof value === "number" && value === value >>> 0
          ? value
          : valueOf(`value_at(${x}, ${y}, ${z})`, value);
      } catch (error) {
        failure = error;
        return FAILED;
      } finally {
        nested--;
        current = value_at;
      }
    },
  };
}

/** What `is_solid` threw. */
export function takeFailure(): unknown {
  const thrown = failure;
  failure = undefined;
  return thrown;
}
