import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { AXES, formatCell } from "../../../common/numerals.js";
import { decisionAt, type SweepRun, type SweepStep } from "../../model/sweep-run.js";
import { isCrowded, stacked, StepTable } from "./StepTable.js";
import { timesAt } from "./times.js";

/** The characters that fit across the narrowest panel, in 2D and in 3D, whose table has smaller type. */
const WIDEST_ROW = { 2: 31, 3: 37 };

/** A step's t and each tMax, with as many digits as tell them from each other and from the t before. */
function timesOf(run: SweepRun, index: number): string[] {
  const { t, t_max } = run.steps[index];
  return timesAt(run, index, [t, ...t_max, run.steps[index - 1]?.t ?? 0]).slice(0, -1);
}

function rowOf(run: SweepRun, index: number, crowded: boolean): ComponentChildren[] {
  const { outcome, axis, axes } = decisionAt(run, index);
  const name = AXES[axis ?? 0];
  const act = {
    cross: axes.length > 1 ? `tie, ${name}` : name,
    "side-step": `side ${name}`,
    hit: "hit",
    clear: "end",
    "cut-off": "…",
  }[outcome];
  const then = <b class={outcome === "hit" ? "tone-hit" : axis === null ? undefined : `axis-${name}`}>{act}</b>;
  const [cell, [t, ...times]] = [formatCell(run.steps[index].cell), timesOf(run, index)];
  const tMax = times.map((time, column) => {
    const text = crowded ? `${AXES[column]} ${time}` : time;
    return axes.includes(column) ? <b class={`axis-${AXES[column]}`}>{text}</b> : text;
  });
  return crowded ? [stacked([cell, t]), stacked(tMax), then] : [cell, t, ...tMax, then];
}

/** The table of a sweep's steps. */
export function SweepTable({ run, index }: SweepStep): JSX.Element {
  const { world, steps } = run;
  // The numbers of a long path are too long for one line a step.
  const cellsOf = (at: number): string[] => [String(at + 1), formatCell(steps[at].cell), ...timesOf(run, at)];
  const crowded = useMemo(() => isCrowded(steps.length, cellsOf, WIDEST_ROW[world.dimension === 3 ? 3 : 2]), [run]);
  const place = world.dimension === 3 ? "Voxel" : "Tile";
  const tMax = AXES.slice(0, world.dimension).map((axis) => <span class={`axis-${axis}`}>tMax.{axis}</span>);
  return (
    <StepTable
      columns={crowded ? [`${place}, t`, "tMax", "Then"] : [place, "t", ...tMax, "Then"]}
      count={steps.length}
      current={index}
      lines={crowded ? world.dimension : 1}
      row={(at) => rowOf(run, at, crowded)}
    />
  );
}
