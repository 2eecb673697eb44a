/** The path as a fraction t, and the times at which it crosses grid lines. These figures have no solid tiles. */

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { AXES } from "../../../common/numerals.js";
import { segment } from "../../../common/scene/scene.js";
import { sceneSweep } from "../../model/store.js";
import type { SweepRun } from "../../model/sweep-run.js";
import { clamp, lerp, minus } from "../../../common/scene/vec.js";
import type { Figure } from "../../stage/figure.js";
import { TimeLine } from "../steps/TimeLine.js";
import { Fraction } from "../../ui/Fraction.js";
import { useStore } from "../../ui/store-context.js";
import { drawPath } from "../sweep/draw.js";
import { Axis, markCrossing, short, Slider, term } from "./parts.js";
import { PathPlate } from "./PathPlate.js";

const NO_MOTION = "d.x is 0, so the point never reaches a vertical line: tMax.x is infinity.";

export function Path(): JSX.Element {
  const { from, to } = useStore().scene.value;
  const t = useSignal(0.4);
  const [d, point] = [minus(to, from), lerp(from, to, t.value)];

  function draw(figure: Figure): void {
    const corner = [point[0], from[1]];
    figure.line(lerp(from, to, -0.25), lerp(from, to, 1.25), { stroke: "muted", width: 1, dash: [2, 4] }, true);
    [segment(from, corner), segment(corner, point)].forEach(([start, end], axis) => {
      const [colour, lean] = [AXES[axis], axis === 0 ? [0, -d[1]] : [d[0], 0]];
      figure.arrow(start, end, { stroke: colour, width: 2.5 }, axis * 7);
      figure.label(lerp(start, end, 0.5), `t · d.${colour}`, { colour, lean });
    });
    drawPath(figure, from, lerp(from, to, clamp(t.value, 0, 1)), to);
    figure.dot(point, "visited-ink", 7);
    figure.label(point, `t = ${short(t.value)}`, { colour: "visited-ink", strong: true, rank: 2, lean: [-d[0], d[1]] });
  }
  return (
    <PathPlate
      draw={draw}
      controls={<Slider label="t" value={t} range={[-0.2, 1.2]} stops={[0.4, 0.7, 1, 1.2]} tone="tone-clear" />}
    >
      {[0, 1].map((axis) => (
        <p key={axis}>
          <Axis axis={axis}>{AXES[axis]}</Axis> = {short(from[axis])} + {term(t.value)} · {term(d[axis])} ={" "}
          <Axis axis={axis}>{short(point[axis])}</Axis>
        </p>
      ))}
    </PathPlate>
  );
}

/** A grid line, right across the picture. */
function drawGridLine(figure: Figure, axis: number, coordinate: number, width: number): void {
  const [low, high] = figure.view.visible().map((corner) => corner.with(axis, coordinate));
  figure.line(low, high, { stroke: AXES[axis], width, alpha: 0.6 }, true);
}

/** A start on a grid line belongs to the tile after the line. Going backwards, it leaves that tile at t = 0. */
const leavesAtOnce = ({ world, from, steps, direction }: SweepRun, axis: number): boolean =>
  direction[axis] < 0 && world.cellAt(from)[axis] !== steps[0].cell[axis];

export function FirstCrossing(): JSX.Element {
  const run = sceneSweep(useStore());
  const { from, to, world, direction } = run;
  const cell = world.cellAt(from);
  const line = cell[0] + Number(direction[0] > 0);
  const tMax = leavesAtOnce(run, 0) ? 0 : run.steps[0].t_max[0];

  function drawBelow(figure: Figure): void {
    const [sight, tile] = [figure.view.visible(), world.corners(cell)];
    figure.boxes([[0, 1].map((end) => [tile[end][0], sight[end][1]])], { fill: "visited" });
  }
  function draw(figure: Figure): void {
    const crossing = lerp(from, to, Math.min(tMax, 1));
    drawPath(figure, from, crossing, to);
    if (direction[0] === 0) return;
    drawGridLine(figure, 0, line, 3);
    figure.line(from, [line, from[1]], { stroke: "x", width: 3 });
    if (tMax > 1) return;
    markCrossing(figure, crossing, 0);
    figure.label(crossing, `tMax.x = ${run.numerals.time(tMax)}`, { colour: "x", strong: true, rank: 2 });
  }
  return (
    <PathPlate draw={draw} drawBelow={drawBelow}>
      {direction[0] === 0 ? (
        <p>{NO_MOTION}</p>
      ) : (
        <>
          <p>
            From is in column {short(cell[0])} and moves {direction[0] > 0 ? "right" : "left"}, so the first line is
            x&nbsp;=&nbsp;{short(line)}.
          </p>
          <p>
            <Axis axis={0}>tMax.x</Axis> ={" "}
            <Fraction above={`${short(line)} − ${term(from[0])}`} below={short(to[0] - from[0])} /> ={" "}
            <Axis axis={0}>{run.numerals.time(tMax)}</Axis>
            {tMax > 1 && ", which is after the move has ended."}
          </p>
        </>
      )}
    </PathPlate>
  );
}

const timesOn = (run: SweepRun, axis: number): number[] => [
  ...(leavesAtOnce(run, axis) ? [0] : []),
  ...run.steps.filter((step) => step.axis === axis).map(({ t }) => t),
];

function drawSeries(figure: Figure, run: SweepRun, axes: readonly number[]): void {
  const { from, to } = run;
  const crossings = axes.flatMap((axis) => timesOn(run, axis).map((t) => ({ axis, point: lerp(from, to, t) })));
  for (const { axis, point } of crossings) drawGridLine(figure, axis, point[axis], 1.5);
  figure.arrow(from, to, { stroke: "ink", width: 2 }, 11);
  for (const { axis, point } of crossings) markCrossing(figure, point, axis);
}

/** More times than this in one series would run into each other on a phone, so only some are numbered. */
const MOST_NUMBERED = 8;

/** The time line of a whole path, with the times of its crossings written out. */
function CrossingTimes({ series }: { series: readonly (readonly number[])[] }): JSX.Element {
  const marks = series.map((times) => {
    const every = Math.ceil(times.length / MOST_NUMBERED);
    return times.map((t, index) => ({ t, label: index % every === 0 ? String(Number(t.toFixed(2))) : undefined }));
  });
  return <TimeLine series={marks} reached={1} />;
}

export function Spacing(): JSX.Element {
  const run = sceneSweep(useStore());
  const { from, to, t_delta, direction } = run;
  const times = timesOn(run, 0);

  function draw(figure: Figure): void {
    // A staircase of equal treads, one for each whole column.
    times.slice(1).forEach((t, index) => {
      const [start, end] = [lerp(from, to, times[index]), lerp(from, to, t)];
      const corner = [end[0], start[1]];
      figure.polygon([start, corner, end], { fill: "x", alpha: 0.18 });
      figure.line(start, corner, { stroke: "x", width: 2.5 });
      if (index > 0 && figure.view.camera.scale < 64) return;
      figure.label(lerp(start, corner, 0.5), `+${short(t_delta[0])}`, { colour: "x", lean: [0, -direction[1]] });
    });
    drawSeries(figure, run, [0]);
  }
  return (
    <PathPlate draw={draw}>
      <CrossingTimes series={[times]} />
      {direction[0] === 0 ? (
        <p>{NO_MOTION}</p>
      ) : (
        <p>
          <Axis axis={0}>tDelta.x</Axis> = <Fraction above="1" below={short(Math.abs(to[0] - from[0]))} /> ={" "}
          <Axis axis={0}>{short(t_delta[0])}</Axis>
        </p>
      )}
    </PathPlate>
  );
}

export function Merge(): JSX.Element {
  const run = sceneSweep(useStore());
  const order = [...[0, 1].filter((axis) => leavesAtOnce(run, axis)), ...run.steps.flatMap(({ axis }) => axis ?? [])];
  return (
    <PathPlate draw={(figure) => drawSeries(figure, run, [0, 1])} visited={run.steps.map(({ cell }) => cell)}>
      <CrossingTimes series={[timesOn(run, 0), timesOn(run, 1)]} />
      <p>
        {order.length > 0 ? "The steps, in order of time:" : "The path crosses no line."}
        {order.map((axis) => [" ", <Axis axis={axis}>{AXES[axis]}</Axis>])}
      </p>
    </PathPlate>
  );
}
