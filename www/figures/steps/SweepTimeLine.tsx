import type { JSX } from "preact";
import { SHORT_NUMERALS } from "../../../common/numerals.js";
import { SET_UP } from "../../../common/scene/scene.js";
import type { SweepRun, SweepStep } from "../../model/sweep-run.js";
import { timeReached } from "../sweep/draw.js";
import { addedAxes, crossingsWithin } from "../sweep/series.js";
import { TimeLine, type TimeMark } from "./TimeLine.js";
import { sumBefore, timesAt } from "./times.js";

/** Of the axis whose crossings are closest together. More would run into each other on a phone. */
const MOST_HOPS = 16;

/** All of the path, or of a long one a stretch around `now`. The stretch moves on by halves, so that marks hold still. */
function rangeAround({ t_delta }: SweepRun, now: number): number[] {
  const half = (MOST_HOPS / 2) * Math.min(...t_delta);
  if (half >= 0.5) return [0, 1];
  const start = Math.min(Math.max(Math.round(now / half) - 1, 0) * half, 1 - 2 * half);
  return [start, start + 2 * half];
}

/** The time line of a sweep at one of its steps, with the sum that the step does. */
export function SweepTimeLine({ run: given, index }: SweepStep): JSX.Element {
  // There is no room for every digit, and the workings have them.
  const run = { ...given, numerals: SHORT_NUMERALS };
  const [reached, added] = [timeReached(run, index), addedAxes(run, index)];
  const range = rangeAround(run, reached);
  const times = timesAt(run, Math.max(index, 0));
  function labelOf(axis: number): string {
    if (index === SET_UP || !added.includes(axis)) return times[axis];
    const [, , total] = SHORT_NUMERALS.roughlyApart([
      0,
      1,
      ...[index + 1, index].map((at) => run.steps[at].t_max[axis]),
    ]);
    return `${sumBefore(run, index, axis, total)} ${total}`;
  }
  const series = run.t_delta.map((_, axis) =>
    crossingsWithin(run, index, axis, range[0], range[1]).map(({ t, ahead }): TimeMark => {
      if (ahead !== 0) return { t, ahead: ahead > 0 };
      const bold = added.includes(axis);
      return { t, bold, ahead: !bold || index === SET_UP, label: labelOf(axis) };
    }),
  );
  const [start, end] = SHORT_NUMERALS.apart(range);
  return <TimeLine {...{ series, range, reached }} ends={[`t = ${start}`, end]} />;
}
