/** The lesson's loop in plain floats, beside the exact answer. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { next_crossing } from "../../../js/internals.js";
import { AXES, formatCell, FULL_NUMERALS } from "../../../common/numerals.js";
import { sceneSweep } from "../../model/store.js";
import type { SweepRun } from "../../model/sweep-run.js";
import { lerp, minus, type Vec } from "../../../common/scene/vec.js";
import type { Figure } from "../../stage/figure.js";
import { Chips } from "../../ui/choices.js";
import { useStore } from "../../ui/store-context.js";
import { drawPath } from "../sweep/draw.js";
import { Axis } from "./parts.js";
import { PathPlate } from "./PathPlate.js";

const METHODS = [
  [true, "Add tDelta"],
  [false, "Work it out afresh"],
] as const;

interface FloatWalk {
  visits: { cell: Vec; tMax: Vec }[];
  hit?: { cell: Vec; t: number };
}

/** Inexact on purpose: its rounding is what the figure shows. Tiles are 1 unit wide. */
function walkInFloats({ world, from, to, direction }: SweepRun, adds: boolean): FloatWalk {
  const d = minus(to, from);
  const visits: FloatWalk["visits"] = [];
  let [cell, t]: [Vec, number] = [from.map(Math.floor), 0];
  const afresh = (axis: number): number =>
    d[axis] ? (cell[axis] + Number(d[axis] > 0) - from[axis]) / d[axis] : Infinity;
  const ahead = (axis: number): Vec => cell.with(axis, cell[axis] + direction[axis]);
  let tMax = [afresh(0), afresh(1)];
  while (!world.grid.is_solid(cell)) {
    visits.push({ cell, tMax });
    const axis = (tMax[0] === tMax[1] ? !world.grid.is_solid(ahead(0)) : tMax[0] < tMax[1]) ? 0 : 1;
    t = tMax[axis];
    if (t >= 1) return { visits };
    cell = ahead(axis);
    tMax = tMax.with(axis, adds ? t + 1 / Math.abs(d[axis]) : afresh(axis));
  }
  return { visits, hit: { cell, t } };
}

export function Floats(): JSX.Element {
  const run = sceneSweep(useStore());
  const { world, from, to, result } = run;
  const [adds, setAdds] = useState(true);
  const { visits, hit } = walkInFloats(run, adds);
  const ties = visits.filter(({ cell }) => {
    const { axes, when } = next_crossing(world.grid, from, to, cell);
    return axes.length > 1 && when === "before";
  });
  const lost = ties.find(({ tMax }) => tMax[0] !== tMax[1]);
  const tie = lost ?? ties.at(0);

  function draw(figure: Figure): void {
    drawPath(figure, from, hit ? lerp(from, to, hit.t) : to, to);
    if (hit) figure.cells(world, [hit.cell], { stroke: "hit", width: 4 });
    if (!tie) return;
    const [corner, colour] = [lerp(from, to, tie.tMax[0]), lost ? "hit" : "visited-ink"] as const;
    figure.marker(corner, "circle", 6, { fill: colour, stroke: "paper", width: 2 });
    figure.label(corner, lost ? "tie lost" : "tie kept", { colour, strong: true });
  }
  const exact = result.kind === "clear" ? "clear" : "a hit";
  return (
    <PathPlate
      draw={draw}
      visited={visits.map(({ cell }) => cell)}
      controls={<Chips label="How tMax is found" value={adds} options={METHODS} onChange={setAdds} />}
    >
      <p class="terms">
        {tie
          ? tie.tMax.map((time, axis) => (
              <Axis key={axis} axis={axis}>
                tMax.{AXES[axis]} = {FULL_NUMERALS.number(time)}
              </Axis>
            ))
          : "This path goes through no corner."}
      </p>
      <p role="status">
        The loop says {hit ? `that tile ${formatCell(hit.cell)} is hit` : "clear"}.{" "}
        <b class={!hit === (result.kind === "clear") ? "tone-clear" : "tone-hit"}>
          Without rounding, the answer is: {exact}.
        </b>
      </p>
    </PathPlate>
  );
}
