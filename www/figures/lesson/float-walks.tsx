/** The lesson's loop in plain floats, with two of its pitfalls, beside the exact answer. */

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { next_crossing } from "../../../js/internals.js";
import { AXES, formatCell, FULL_NUMERALS } from "../../../common/numerals.js";
import { sceneSweep } from "../../model/store.js";
import type { SweepRun } from "../../model/sweep-run.js";
import { lerp, minus, type Vec } from "../../../common/scene/vec.js";
import type { Figure } from "../../stage/figure.js";
import { useStore } from "../../ui/store-context.js";
import { drawPath } from "../sweep/draw.js";
import { Axis, Choices } from "./parts.js";
import { PathPlate } from "./PathPlate.js";

interface Pitfalls {
  /** Whether tDelta is added up, where tMax could be worked out afresh. */
  adds?: boolean;
  /** Whether a tie steps on both axes at once. */
  cutsCorners?: boolean;
}

interface FloatWalk {
  visits: { cell: Vec; tMax: Vec }[];
  hit?: { cell: Vec; t: number };
}

/** Inexact on purpose: its rounding is what the figure shows. Tiles are 1 unit wide. */
function walkInFloats({ world, from, to, direction }: SweepRun, { adds, cutsCorners }: Pitfalls): FloatWalk {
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
    for (const each of cutsCorners && tMax[0] === tMax[1] ? [0, 1] : [axis]) {
      cell = ahead(each);
      tMax = tMax.with(each, adds ? t + 1 / Math.abs(d[each]) : afresh(each));
    }
  }
  return { visits, hit: { cell, t } };
}

function Verdict({ run, hit }: { run: SweepRun; hit: FloatWalk["hit"] }): JSX.Element {
  const isClear = run.result.kind === "clear";
  return (
    <p role="status">
      The loop says {hit ? `that tile ${formatCell(hit.cell)} is hit` : "clear"}.{" "}
      <b class={!hit === isClear ? "tone-clear" : "tone-hit"}>The exact answer is: {isClear ? "clear" : "a hit"}.</b>
    </p>
  );
}

function drawWalk(figure: Figure, { world, from, to }: SweepRun, hit: FloatWalk["hit"]): void {
  drawPath(figure, from, hit ? lerp(from, to, hit.t) : to, to);
  if (hit) figure.cells(world, [hit.cell], { stroke: "hit", width: 4 });
}

export function Pinch(): JSX.Element {
  const [run, chosen] = [sceneSweep(useStore()), useSignal(0)];
  const { visits, hit } = walkInFloats(run, { cutsCorners: chosen.value === 0 });

  function draw(figure: Figure): void {
    drawWalk(figure, run, hit);
    if (hit || run.result.kind !== "hit") return;
    figure.marker(run.result.position, "circle", 10, { stroke: "hit", width: 3 });
    figure.label(run.result.position, "leaks here", { colour: "hit", strong: true });
  }
  return (
    <PathPlate
      draw={draw}
      visited={visits.map(({ cell }) => cell)}
      controls={<Choices label="At a tie" names={["Both axes at once", "One axis at a time"]} chosen={chosen} />}
    >
      <Verdict run={run} hit={hit} />
    </PathPlate>
  );
}

export function Floats(): JSX.Element {
  const run = sceneSweep(useStore());
  const { world, from, to } = run;
  const chosen = useSignal(0);
  const { visits, hit } = walkInFloats(run, { adds: chosen.value === 0 });
  const ties = visits.filter(({ cell }) => {
    const { axes, when } = next_crossing(world.grid, from, to, cell);
    return axes.length > 1 && when === "before";
  });
  const lost = ties.find(({ tMax }) => tMax[0] !== tMax[1]);
  const tie = lost ?? ties.at(0);

  function draw(figure: Figure): void {
    drawWalk(figure, run, hit);
    if (!tie) return;
    const [corner, colour] = [lerp(from, to, tie.tMax[0]), lost ? "hit" : "visited-ink"] as const;
    figure.dot(corner, colour, 6);
    figure.label(corner, lost ? "tie lost" : "tie kept", { colour, strong: true });
  }
  return (
    <PathPlate
      draw={draw}
      visited={visits.map(({ cell }) => cell)}
      controls={<Choices label="How tMax is found" names={["Add tDelta", "Work it out afresh"]} chosen={chosen} />}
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
      <Verdict run={run} hit={hit} />
    </PathPlate>
  );
}
