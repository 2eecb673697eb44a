/** A sweep's times as text. Rounding shows in them only at a step that it decides. */

import { isNoiseApart } from "../../../common/numerals.js";
import { tidy } from "../../../common/scene/vec.js";
import { decisionAt, type SweepRun } from "../../model/sweep-run.js";

/** Whether the least tMax wins, or falls before or after an end of the path, by no more than rounding. */
function isCloseCall(run: SweepRun, index: number): boolean {
  const { t_max } = run.steps[index];
  const least = Math.min(...t_max);
  const isNear = (t: number): boolean => isNoiseApart(t, least);
  if (![0, 1, ...t_max].some(isNear)) return false;
  const { axes, outcome } = decisionAt(run, index);
  const rivals = outcome === "clear" ? [] : t_max.filter((_, axis) => !axes.includes(axis));
  return axes.length > 0 && [0, 1, ...rivals].some(isNear);
}

/** Times of the step `index`, each with as many digits as tell it from the others and from 0 and 1. */
export function timesAt(run: SweepRun, index: number, times: readonly number[] = run.steps[index].t_max): string[] {
  const [{ numerals }, all] = [run, [0, 1, ...times]];
  return (isCloseCall(run, index) ? numerals.apart(all) : numerals.roughlyApart(all)).slice(2);
}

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
