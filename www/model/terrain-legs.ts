/** The legs of a move on terrain, as steps for a reader. */

import type { TerrainLeg } from "../../js/internals.js";
import { same } from "../../common/scene/vec.js";

/** The core follows a floor an edge at a time. A seam is nothing to the body, so it is no step for the reader. */
export function joinedLegs(legs: readonly TerrainLeg[]): TerrainLeg[] {
  const kept: TerrainLeg[] = [];
  for (const leg of legs) {
    const last = kept.at(-1);
    const goesOn = last && !last.contact && last.kind === leg.kind && (leg.kind === "follow" || leg.kind === "deflect");
    if (goesOn) kept[kept.length - 1] = { ...leg, from: last.from, passed: [...last.passed, ...leg.passed] };
    else kept.push(leg);
  }
  return kept.filter((leg, index) => index === 0 || leg.contact || !same(leg.from, leg.end));
}
