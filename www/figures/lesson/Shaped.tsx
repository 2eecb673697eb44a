/** A point among slopes and platforms, with only what the text has explained. */

import type { JSX } from "preact";
import { sceneSweep } from "../../model/store.js";
import type { Figure } from "../../stage/figure.js";
import { useStore } from "../../ui/store-context.js";
import { drawPath } from "../sweep/draw.js";
import { drawEdgeContact } from "../terrain/draw.js";
import { Cases } from "./parts.js";
import { PathPlate } from "./PathPlate.js";

const WAYS = {
  "From below": { from: [2.3, 3.4], to: [4.6, 0.6] },
  "From above": { from: [4.6, 0.6], to: [2.3, 3.4] },
};

export function Shaped(): JSX.Element {
  const run = sceneSweep(useStore());
  const { world, from, to, result, steps, numerals } = run;
  const tested = steps.flatMap(({ edges }) => edges ?? []);
  const hasPlatforms = world.tiles.shaped?.kinds.some(({ shapes }) => shapes[0].one_way);

  function draw(figure: Figure): void {
    for (const { edge } of tested) figure.line(...edge, { stroke: "second", width: 3 });
    drawPath(figure, from, result.position, to);
    if (result.kind !== "hit" || !("edge" in result)) return;
    drawEdgeContact(figure, result, [result.position]);
    figure.dot(result.position);
  }
  return (
    <PathPlate draw={draw} visited={steps.map(({ cell }) => cell)} controls={hasPlatforms && <Cases cases={WAYS} />}>
      <p role="status" class="two-lines">
        {tested.some(({ outcome }) => outcome === "one_way") &&
          "The path meets the platform from behind, and goes on. "}
        {result.kind === "hit" ? (
          <b class="tone-hit">
            It hits an edge at t&nbsp;=&nbsp;{numerals.time(result.t)}, with the normal {numerals.point(result.normal)}.
          </b>
        ) : (
          <b class="tone-clear">{result.kind === "clear" ? "It is clear." : "It starts inside a solid."}</b>
        )}
      </p>
    </PathPlate>
  );
}
