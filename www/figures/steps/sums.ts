/** The sums that the code does, as text. */

import type { SweepRun } from "../../model/sweep-run.js";
import { tidy } from "../../../common/scene/vec.js";

/**
 * "0.17 + 0.106 ≈", to stand before `total`, which is how the tMax after the step `index` is shown.
 * The sign is "=" only if the numbers add up as they are written.
 */
export function sumBefore({ steps, t_delta, numerals }: SweepRun, index: number, axis: number, total: string): string {
  const [before, after] = [index, index + 1].map((at) => steps[at].t_max[axis]);
  const terms = [numerals.roughlyApart([0, 1, before, after])[2], numerals.number(t_delta[axis])];
  const sum = Number(terms[0]) + Number(terms[1]);
  return `${terms.join(" + ")} ${(numerals.inFull ? sum : tidy(sum)) === Number(total) ? "=" : "≈"}`;
}

/** The latest step before `index` that added tDelta on `axis`, or -1. */
export function lastAddition({ steps, direction }: SweepRun, index: number, axis: number): number {
  if (direction[axis] === 0) return -1;
  let at = index;
  while (at > 0 && steps[at].axis !== axis) at--;
  return at - 1;
}
