/** The reader walks a hidden path, from its two times alone. */

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { AXES, formatCell } from "../../../common/numerals.js";
import { sceneSweep } from "../../model/store.js";
import { decisionAt, type SweepRun } from "../../model/sweep-run.js";
import { lerp, minus, same, type Vec } from "../../../common/scene/vec.js";
import type { Figure } from "../../stage/figure.js";
import { pathHandles } from "../../stage/handles.js";
import { useStepper } from "../stepper.js";
import { timesAt } from "../steps/times.js";
import { useStore } from "../../ui/store-context.js";
import { drawOutcome, drawPath, drawVisited } from "../sweep/draw.js";
import { Axis, short } from "./parts.js";
import { PathPlate } from "./PathPlate.js";

/** One for each of the other three diagonal directions, and then the figure's own again. */
const PATHS = [
  { from: [5.6, 0.7], to: [3.6, 4.7] },
  { from: [3.6, 0.3], to: [4.85, 4.3] },
  { from: [7.4, 4.3], to: [2.4, 2.3] },
  { from: [1.25, 3.2], to: [6.25, 0.7] },
];
const WAYS = [
  ["left", "right"],
  ["up", "down"],
];

/** An axis to step on, or `null` to stop. */
type Guess = number | null;

const neighbour = ({ steps, direction }: SweepRun, index: number, axis: number): Vec =>
  steps[index].cell.with(axis, steps[index].cell[axis] + direction[axis]);

function judge(run: SweepRun, index: number, guess: Guess): { right: boolean; why: string } {
  const { outcome, axes } = decisionAt(run, index);
  const times = timesAt(run, index);
  const named = (axis: number): string => `tMax.${AXES[axis]} = ${times[axis]}`;
  if (outcome === "clear") {
    const why = `Neither ${named(0)} nor ${named(1)} is before 1, so the move ends in this tile.`;
    return { right: guess === null, why };
  }
  const [first] = axes;
  if (guess === null) return { right: false, why: `${named(first)} is before 1, so the move has not ended yet.` };
  if (axes.length > 1) return { right: true, why: "The two times are equal. Section 7 is about such ties." };
  const smaller = `${named(first)} ${guess === first ? "was" : "is"} smaller than ${named(1 - first)}`;
  const line = first === 0 ? "vertical" : "horizontal";
  if (guess !== first) return { right: false, why: `${smaller}, so the ${line} line is reached first.` };
  if (outcome === "hit") return { right: true, why: `${smaller}, and that tile is solid: a hit.` };
  const sum = `${times[first]} + ${short(run.t_delta[first])} = ${short(run.steps[index + 1].t_max[first])}`;
  return { right: true, why: `${smaller}. Adding tDelta.${AXES[first]} gives ${sum}.` };
}

export function Quiz(): JSX.Element {
  const store = useStore();
  const run = sceneSweep(store);
  const { world, from, to, steps, direction } = run;
  const [round, setRound] = useState(0);
  // An answer belongs to one path, so a drag begins the walk again.
  const answer = useSignal({ run, index: 0, right: true, why: "" });
  const progress = () => (answer.value.run === run ? answer.value : { index: 0, right: true, why: "" });
  const { index, right, why } = progress();
  const done = index >= steps.length;
  const shown = Math.min(index, steps.length - 1);
  const moving = [0, 1].filter((axis) => direction[axis] !== 0);

  function guess(choice: Guess): void {
    if (done) return;
    const verdict = judge(run, index, choice);
    answer.value = { run, index: index + Number(verdict.right), ...verdict };
  }
  // A presentation gives the right answers, one by one.
  useStepper((by) => {
    const next = progress().index + by;
    if (next < 0 || next > steps.length) return false;
    const last = next > 0 ? decisionAt(run, next - 1) : undefined;
    const verdict = last && judge(run, next - 1, last.outcome === "clear" ? null : last.axes[0]);
    answer.value = { run, index: next, right: true, why: "", ...verdict };
    return true;
  });
  function onTap(point: Vec): void {
    if (done) return;
    const cell = world.cellAt(point);
    const axis = moving.find((each) => same(cell, neighbour(run, index, each)));
    if (axis !== undefined || same(cell, steps[index].cell)) return guess(axis ?? null);
    const reason = "A step crosses one grid line, in the direction of the move. Choose one of the dashed tiles.";
    answer.value = { run, index, right: false, why: reason };
  }
  function nextPath(): void {
    store.visit(PATHS[round % PATHS.length]);
    setRound(round + 1);
  }

  function draw(figure: Figure): void {
    if (done) {
      drawPath(figure, from, run.result.position, to);
      return drawOutcome(figure, run);
    }
    figure.line(from, lerp(from, to, steps[index].t), { stroke: "ink", width: 3 });
    // No handle yet: it would take the taps that are meant for the tiles beside it.
    figure.marker(from, "circle", 5, { fill: "ink" });
    figure.label(from, "From", { lean: minus(from, to) });
    for (const axis of moving) {
      const cell = neighbour(run, index, axis);
      const centre = lerp(...world.corners(cell), 0.5);
      figure.cells(world, [cell], { stroke: AXES[axis], width: 3, dash: [6, 4] });
      figure.pen.text("?", figure.view.toScreen(centre), { colour: figure.theme[AXES[axis]], size: 20, bold: true });
    }
  }

  const times = shown in steps ? timesAt(run, shown) : [];
  const controls = (
    <div class="chips" role="group" aria-label="Your answer">
      {moving.map((axis) => (
        <button key={axis} aria-disabled={done} onClick={() => guess(axis)}>
          <Axis axis={axis}>Step {WAYS[axis][Number(direction[axis] > 0)]}</Axis>
        </button>
      ))}
      <button aria-disabled={done} onClick={() => guess(null)}>
        Stop here
      </button>
      <button class={done ? "primary" : "quiet"} onClick={nextPath}>
        New path
      </button>
    </div>
  );
  return (
    <PathPlate
      handles={done ? pathHandles(store) : []}
      {...{ draw, onTap, controls }}
      drawBelow={(figure) => drawVisited(figure, run, shown)}
    >
      {steps.length > 0 && (
        <p class="terms">
          {[0, 1].map((axis) => (
            <span key={axis}>
              <Axis axis={axis}>
                tMax.{AXES[axis]} = {times[axis]}
              </Axis>{" "}
              <small>
                tDelta.{AXES[axis]} = {short(run.t_delta[axis])}
              </small>
            </span>
          ))}
        </p>
      )}
      <p role="status" class="two-lines">
        {why && <b class={right ? "tone-clear" : "tone-hit"}>{right ? "Yes. " : "Not quite. "}</b>}
        {why ||
          (done
            ? "From is in a solid tile. Drag it out."
            : `You are in tile ${formatCell(steps[0].cell)}, and d is ${run.numerals.point(minus(to, from))}. Which tile is next?`)}
      </p>
    </PathPlate>
  );
}
