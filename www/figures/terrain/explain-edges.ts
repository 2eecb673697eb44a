/** The edges that a step of a sweep tests, in words. The core gives each outcome. */

import type { EdgeTest } from "../../../js/core.js";
import { formatCount, isNoiseApart, type Numerals } from "../../../common/numerals.js";
import type { SweepRun } from "../../model/sweep-run.js";
import type { Words } from "../steps/explain.js";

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

const isNearEnd = (value: number): boolean => isNoiseApart(value, 0) || isNoiseApart(value, 1);

/** Whether the path meets an edge, or misses it, by no more than rounding. */
function isCloseCall({ t, s, outcome }: EdgeTest): boolean {
  if (t === null || s === null || outcome === "later" || outcome === "elsewhere") return false;
  // A hit comes before the path ends, however little.
  if (outcome === "hit" && t === 1) return true;
  return [t, s].some(isNearEnd) && [t, s].every((value) => isNearEnd(value) || (value >= 0 && value <= 1));
}

/** An edge's t and s as text. Rounding shows in them only at a close call. */
export function parametersOf(test: EdgeTest, numerals: Numerals): string[] {
  const format = (value: number): string =>
    isCloseCall(test) ? numerals.time(value) : numerals.roughlyApart([0, 1, value])[2];
  return [test.t, test.s].map((value) => (value === null ? "none" : format(value)));
}

const CLOSE_CALL =
  "A t or an s here is a hair from 0 or 1. A float cannot hold most decimals exactly, so rounding decides that test.";

export function explainEdges(run: SweepRun, edges: readonly EdgeTest[]): Words | undefined {
  if (edges.length === 0) return undefined;
  const { name, sentence } = explainOutcomes(run, edges);
  return edges.some(isCloseCall) ? { name: "Near touch", sentence: `${sentence} ${CLOSE_CALL}` } : { name, sentence };
}

/** What the tests of a step's edges come to. A hit ends the step; otherwise the DDA goes on. */
function explainOutcomes({ numerals, result }: SweepRun, edges: readonly EdgeTest[]): Words {
  const tested = `${formatCount(edges.length, "edge")} here ${edges.length === 1 ? "is" : "are each"} tested as a segment`;
  const hit = edges.find(({ outcome }) => outcome === "hit");
  if (hit) {
    const { t, s, edge } = hit;
    if (t === null || s === null)
      return { sentence: `${tested}. The path runs along one of them, and there is no gap to go on through: a hit.` };
    const where =
      s === 0 || s === 1 ? "at its very end, where there is no gap to pass through" : "within both segments";
    return {
      sentence: `${tested}. The path ${edges.length === 1 ? "meets it" : "first meets one"} at t\u00a0=\u00a0${numerals.time(result.kind === "hit" ? result.t : t)} and s\u00a0=\u00a0${numerals.time(s)}, ${where}: a hit. s counts from the edge's end at ${numerals.point(edge[0])}.`,
    };
  }
  const passed = Object.entries(WHY_PASSED).find(([kind]) => edges.some(({ outcome }) => outcome === kind))?.[1];
  return {
    name: passed?.name,
    sentence: `${tested}. ${passed?.why ?? `The path ${edges.length === 1 ? "does not meet it" : "meets none"} in this tile`}.`,
  };
}
