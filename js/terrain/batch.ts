/** Many sweeps on a `Terrain`. A sweep among shapes costs far more than a call, so the loop is here and not in the core. */

import { accepted, exchange } from "../exchange.js";
import type { TerrainState } from "../state.js";
import { EDGE_LENGTH, SWEEP_CONTACT } from "./results.js";
import type { TerrainSweeps } from "./types.js";

const SLANTED = 255;

/** Writes the answers to `into`. A refused batch writes nothing. */
export function sweepAll(
  { handle }: TerrainState,
  from: Float64Array,
  to: Float64Array,
  { mask, drop }: { mask: number; drop: boolean },
  into: TerrainSweeps,
): void {
  const writePath = (at: number) => {
    const numbers = exchange();
    numbers[0] = from[at];
    numbers[1] = from[at + 1];
    numbers[3] = to[at];
    numbers[4] = to[at + 1];
  };
  for (let at = 0; at < from.length; at += 2) {
    writePath(at);
    accepted(handle.check_path(), at / 2);
  }
  for (let index = 0, at = 0; at < from.length; index++, at += 2) {
    writePath(at);
    const kind = accepted(handle.sweep_point(mask, drop), index);
    const numbers = exchange();
    const isHit = kind === 1;
    const isTile = kind !== 0 && numbers[SWEEP_CONTACT + 2] >= 0;
    const face = numbers[SWEEP_CONTACT + EDGE_LENGTH + 2];
    into.kind[index] = kind;
    into.t[index] = isHit ? numbers[2] : Number(kind === 0);
    into.face[index] = !isHit ? 0 : face < 0 ? SLANTED : face;
    into.value[index] = isTile ? numbers[SWEEP_CONTACT + 2] : 0;
    into.shape[index] = kind === 0 || isTile ? -1 : numbers[SWEEP_CONTACT];
    for (let axis = 0; axis < 2; axis++) {
      into.position[at + axis] = numbers[axis];
      into.cell[at + axis] = isTile ? numbers[SWEEP_CONTACT + axis] : 0;
      into.normal[at + axis] = isHit ? numbers[SWEEP_CONTACT + EDGE_LENGTH + axis] : 0;
    }
  }
}
