/** tDelta in the picture: each axis hops along the path, from one of its grid lines to the next. */

import { AXES } from "../../../common/numerals.js";
import type { SweepRun } from "../../model/sweep-run.js";
import { distance, lerp, minus, type Vec } from "../../../common/scene/vec.js";
import type { Figure } from "../../stage/figure.js";
import { addedAxes, crossingsWithin } from "./series.js";

/** In pixels. Shorter hops would only blur the path. */
const SHORTEST_HOP = 16;
/** A small picture of a finished sweep has enough in it without them. */
const SHORTEST_FINISHED_HOP = 56;
const HOP_HEIGHT = 13;
/** x hops on one side of the path and y on the other. z hops over x, and higher. */
const SIDES = [1, -1, 1.9];
const BENDS = Array.from({ length: 13 }, (_, at) => at / 12);

/** `ends` are From and To in the figure's own coordinates, which for a 3D run are those of its projection. */
export function drawHops(figure: Figure, run: SweepRun, index: number, ends: readonly Vec[]): void {
  const { view, pen } = figure;
  const [from, to] = ends.map((end) => view.toScreen(end));
  const [length, inSight] = [distance(from, to), view.clip(from, to)];
  if (run.steps.length === 0 || length === 0 || !inSight) return;
  const [start, end] = inSight.map((pixel) => distance(from, pixel) / length);
  const [dx, dy] = minus(to, from).map((d) => d / length);
  const upward = dx < 0 ? [-dy, dx] : [dy, -dx];
  const [added, isFinished] = [addedAxes(run, index), index === run.steps.length - 1];
  if (isFinished && Math.min(...run.t_delta) * length < SHORTEST_FINISHED_HOP) return;

  run.t_delta.forEach((gap, axis) => {
    if (!(gap * length >= SHORTEST_HOP && gap <= 1)) return;
    const [colour, height] = [AXES[axis], SIDES[axis] * Math.min(HOP_HEIGHT, (gap * length) / 4)];
    const arc = (t: number): Vec[] =>
      BENDS.map((bend) =>
        lerp(from, to, t + bend * gap).map((x, on) => x + upward[on] * height * 4 * bend * (1 - bend)),
      );
    const hops = crossingsWithin(run, index, axis, start - gap, end);
    // A finished sweep shows the sums that were done, and an unfinished one the whole series.
    const faint = hops.filter(({ t, ahead }) => t + gap <= 1 && (ahead < 0 || !isFinished));
    const arcs = faint.map(({ t }) => arc(t));
    pen.paths(arcs, false, figure.ink({ stroke: colour, width: 1.25, alpha: 0.6 }));

    const next = added.includes(axis) && hops.find(({ ahead }) => ahead === 0);
    if (!next) return;
    const bold = arc(next.t);
    pen.paths([bold], false, figure.ink({ stroke: colour, width: 3 }));
    const top = bold[bold.length >> 1];
    for (const foot of [bold[0], bold[bold.length - 1]]) figure.layout.avoid([foot, top]);
    pen.circle(bold[bold.length - 1], 3.5, figure.ink({ fill: colour }));
    // With three axes at once, the labels would hide the hops.
    if (added.length > 2) return;
    const lean = upward.map((d, on) => d * Math.sign(SIDES[axis] * view.scales[on]));
    const text = `tDelta.${colour} = ${figure.numerals.number(gap)}`;
    figure.label(view.toScene(top), text, { colour, rank: 1, lean });
  });
}
