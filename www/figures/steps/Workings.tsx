import type { ComponentChildren, JSX } from "preact";
import { AXES } from "../../../common/numerals.js";
import { lineAhead, type SweepRun, type SweepStep } from "../../model/sweep-run.js";
import { Fraction, operand } from "../../ui/Fraction.js";
import { roundingNote } from "./explain-rounding.js";
import { lastAddition, sumBefore, timesAt } from "./times.js";

/** What stands before a tMax: the division that gave the first, or the sum that gave a later one. */
function sourceOfTMax(run: SweepRun, index: number, axis: number, shown: string): ComponentChildren {
  if (run.direction[axis] === 0) return "no motion:";
  const added = lastAddition(run, index, axis);
  if (added >= 0) return sumBefore(run, added, axis, shown);
  const [from, to, line] = [run.from[axis], run.to[axis], lineAhead(run, run.steps[0].cell, axis)];
  const format = run.numerals.forSums((rounded) => [line, to].map((x) => rounded(x) - rounded(from)));
  const [above, below] = [line, to].map((x) => `${format(x)} − ${operand(format(from))}`);
  // Where the decimals and their floats disagree, the division as it is written gives a different tMax.
  return [<Fraction above={above} below={below} />, roundingNote(run, index) ? " ≈" : " ="];
}

function sourceOfTDelta({ direction, numerals, world, from, to }: SweepRun, axis: number): ComponentChildren {
  const [above, below] = [world.tiles.tile_size[axis], Math.abs(to[axis] - from[axis])].map(numerals.number);
  return direction[axis] !== 0 && [<Fraction above={above} below={below} />, " ="];
}

/** Where a step's tMax and tDelta come from. `least` lists the axes to mark. */
export function Workings({ run, index, least }: SweepStep & { least: readonly number[] }): JSX.Element {
  const times = timesAt(run, index);
  return (
    <table class="workings" aria-label="tMax and tDelta">
      <thead>
        <tr>
          <td />
          <th scope="col">
            tMax <small>t of the next line</small>
          </th>
          <th scope="col">
            tDelta <small>t per {run.world.noun}</small>
          </th>
        </tr>
      </thead>
      <tbody>
        {run.from.map((_, axis) => (
          <tr key={axis} class={`axis-${AXES[axis]}${least.includes(axis) ? " least" : ""}`}>
            <th scope="row">{AXES[axis]}</th>
            <td>
              {sourceOfTMax(run, index, axis, times[axis])} <b>{times[axis]}</b>
            </td>
            <td>
              {sourceOfTDelta(run, axis)} <b>{run.numerals.number(run.t_delta[axis])}</b>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
