/** The edges that a step of a sweep tests, in words. The core gives each outcome. */

import type { EdgeTest } from "../../../js/core.js";
import { formatCount } from "../../../common/numerals.js";
import type { SweepRun } from "../../model/sweep-run.js";

/** For the table of a step's edges. */
export const VERDICTS: Record<EdgeTest["outcome"], string> = {
  hit: "hit",
  miss: "miss",
  parallel: "parallel",
  touch: "touch only",
  elsewhere: "in another tile",
  later: "not first",
  one_way: "from behind",
  dropped: "dropped",
};

/** The outcomes that a reader would not expect to let the point through. */
const WHY_PASSED: Partial<Record<EdgeTest["outcome"], { name: string; why: string }>> = {
  one_way: { name: "One-way", why: "The path crosses a one-way edge from behind, and that stops nothing" },
  dropped: { name: "Drop", why: "The path crosses a one-way edge from the front, but drop is on, so it is ignored" },
  touch: { name: "Touch", why: "The path touches an edge without going through it, and touching is not crossing" },
};

/** What the tests of a step's edges come to, if there are any. A hit ends the step; otherwise the DDA goes on. */
export function explainEdges(
  { numerals }: SweepRun,
  edges: readonly EdgeTest[],
): { name?: string; sentence: string } | undefined {
  if (edges.length === 0) return undefined;
  const tested = `${formatCount(edges.length, "edge")} here ${edges.length === 1 ? "is" : "are each"} tested as a segment`;
  const hit = edges.find(({ outcome }) => outcome === "hit");
  if (hit) {
    const { t, s } = hit;
    if (t === null || s === null)
      return { sentence: `${tested}. The path runs along one of them, and there is no gap to go on through: a hit.` };
    const where =
      s === 0 || s === 1 ? "at its very end, where there is no gap to pass through" : "within both segments";
    return {
      sentence: `${tested}. The path ${edges.length === 1 ? "meets it" : "first meets one"} at t\u00a0=\u00a0${numerals.time(t)} and s\u00a0=\u00a0${numerals.time(s)}, ${where}: a hit.`,
    };
  }
  const passed = Object.entries(WHY_PASSED).find(([kind]) => edges.some(({ outcome }) => outcome === kind))?.[1];
  return {
    name: passed?.name,
    sentence: `${tested}. ${passed?.why ?? `The path ${edges.length === 1 ? "does not meet it" : "meets none"} in this tile`}.`,
  };
}
