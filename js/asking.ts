/**
 * Answers the core's questions about the cells of a `GridView`.
 *
 * An exception must not unwind through WebAssembly, which would lose its stack and memory. So it is caught and kept
 * here, the query is told to give up, and the exception is thrown again when the query has returned.
 */

export type IsSolid = (x: number, y: number, z: number) => unknown;

/** The answers that `wasm/core/src/view.rs` expects. */
const EMPTY = 0;
const SOLID = 1;
const FAILED = 2;
/** Each query that waits for an `is_solid` holds some of WebAssembly's small stack. */
const MOST_NESTED = 64;

let current: IsSolid;
let nested = 0;
let failure: unknown;

/** Names the view that the next query is about. */
export function askNext(is_solid: IsSolid): void {
  if (nested >= MOST_NESTED) throw new RangeError(`\`is_solid\` has ${MOST_NESTED} queries of views nested in it`);
  current = is_solid;
}

export const asker = {
  ask(x: number, y: number, z: number): number {
    const is_solid = current;
    let answer = EMPTY;
    nested++;
    try {
      const solid = is_solid(x, y, z);
      if (solid) answer = SOLID;
      if (solid && solid instanceof Promise) throw new TypeError("`is_solid` must answer at once, not with a promise");
    } catch (error) {
      failure = error;
      answer = FAILED;
    }
    nested--;
    // `is_solid` may have queried another view.
    if (current !== is_solid) current = is_solid;
    return answer;
  },
};

/** What `is_solid` threw. */
export function takeFailure(): unknown {
  const thrown = failure;
  failure = undefined;
  return thrown;
}
