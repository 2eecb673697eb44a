/** The panel of a point sweep, in 2D or 3D. */

import type { ComponentChildren, JSX } from "preact";
import { AXES, formatCell, formatCount, formatWhole } from "../../model/numerals.js";
import { type Decision, decisionAt, lineAhead, type SweepRun } from "../../model/sweep-run.js";
import { Fraction, operand } from "../../ui/Fraction.js";
import { useStore } from "../../ui/store-context.js";
import { Result } from "../../ui/Workspace.js";
import { describeResult, explainStep, type Explanation } from "./explain.js";
import { type CodeLine, Pseudocode } from "./Pseudocode.js";
import { StepTable } from "./StepTable.js";

function listing(noun: string, dimension: number): CodeLine[] {
  return [
    { id: "start", text: `cell = the ${noun} that holds From`, tone: "tone-hit" },
    { id: "loop", text: "repeat with the axis of least tMax:" },
    { id: "clear", indent: 1, text: "if tMax ≥ 1: return clear", tone: "tone-clear" },
    { id: "tie", indent: 1, text: "if tied or on a line: go round solids" },
    { id: "hit", indent: 1, text: "if the next cell is solid: return hit", tone: "tone-hit" },
    ...AXES.slice(0, dimension).map((axis) => ({
      id: axis,
      indent: 1,
      text: `if ${axis}: step ${axis}; tMax.${axis} += tDelta.${axis}`,
      tone: `axis-${axis}`,
    })),
  ];
}

export function SweepResult({ run }: { run: SweepRun }): JSX.Element {
  const { result, steps, truncated, world } = run;
  const passed = `${truncated ? "more than " : ""}${formatCount(steps.length, world.noun)}`;
  const detail =
    result.kind === "hit"
      ? `Stops at ${run.numerals.point(result.position)}, normal ${run.numerals.point(result.normal)}.`
      : result.kind === "clear"
        ? `Ends at ${run.numerals.point(result.position)}, after ${passed}.`
        : "It does not move.";
  return (
    <Result tone={result.kind === "clear" ? "clear" : "hit"} detail={detail}>
      {describeResult(run)}
    </Result>
  );
}

/** A sentence with each "tMax x" in its axis's colour. */
export function inAxisColours(sentence: string): ComponentChildren {
  const parts = sentence.split(/(tMax\u00a0[xyz](?:\u00a0[^\s,]+)?)/);
  return parts.map((part, index) => (index % 2 ? <b class={`axis-${part[5]}`}>{part}</b> : part));
}

/** A step's heading and its sentence. */
export function StepSentence({
  heading,
  name,
  sentence,
}: { heading: string } & Omit<Explanation, "line">): JSX.Element {
  return (
    <>
      <h2>
        {heading} {name && <span class="badge">{name}</span>}
      </h2>
      <p class="step-sentence" aria-live="polite">
        {inAxisColours(sentence)}
      </p>
    </>
  );
}

/** How this step's tMax and tDelta come from the scene's numbers. */
function Workings({ run, index, decision }: { run: SweepRun; index: number; decision: Decision }): JSX.Element {
  const { cell, t_max } = run.steps[index];
  const times = run.numerals.apart([...t_max, 1]);
  return (
    <table class="workings" aria-label="tMax and tDelta">
      <thead>
        <tr>
          <td />
          <th scope="col">
            tMax <small>time of next line</small>
          </th>
          <th scope="col">
            tDelta <small>per {run.world.noun}</small>
          </th>
        </tr>
      </thead>
      <tbody>
        {run.from.map((from, axis) => {
          const [to, still] = [run.to[axis], run.direction[axis] === 0];
          const line = lineAhead(run, cell, axis);
          const format = run.numerals.forSums((shown) => [line, to].map((x) => shown(x) - shown(from)));
          return (
            <tr key={axis} class={`axis-${AXES[axis]}${decision.axes.includes(axis) ? " least" : ""}`}>
              <th scope="row">{AXES[axis]}</th>
              <td>
                {still ? (
                  "no motion: "
                ) : (
                  <>
                    <Fraction
                      above={`${format(line)} − ${operand(format(from))}`}
                      below={`${format(to)} − ${operand(format(from))}`}
                    />{" "}
                    ={" "}
                  </>
                )}
                <b>{times[axis]}</b>
              </td>
              <td>
                {!still && (
                  <>
                    <Fraction
                      above={run.numerals.number(run.world.tiles.tile_size[axis])}
                      below={run.numerals.number(Math.abs(to - from))}
                    />{" "}
                    ={" "}
                  </>
                )}
                <b>{run.numerals.number(run.t_delta[axis])}</b>
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function tableRow(run: SweepRun, index: number): ComponentChildren[] {
  const { cell, t, t_max } = run.steps[index];
  const { outcome, axis, axes } = decisionAt(run, index);
  const name = AXES[axis ?? 0];
  const then = {
    cross: axes.length > 1 ? `tie, ${name}` : name,
    "side-step": `side ${name}`,
    hit: "hit",
    clear: "end",
    "cut-off": "…",
  }[outcome];
  const tone = outcome === "hit" ? "tone-hit" : axis === null ? undefined : `axis-${name}`;
  return [
    formatCell(cell),
    run.numerals.time(t),
    ...t_max.map((time, column) =>
      axes.includes(column) ? <b class={`axis-${AXES[column]}`}>{run.numerals.time(time)}</b> : run.numerals.time(time),
    ),
    <b class={tone}>{then}</b>,
  ];
}

/** The current step's sentence and numbers, the pseudocode, and the table of all steps. */
export function SweepSteps({ run, index }: { run: SweepRun; index: number }): JSX.Element {
  const { goToStep } = useStore();
  const { world, steps } = run;
  const lines = listing(world.noun, world.dimension);
  if (steps.length === 0) {
    return (
      <section class="steps">
        <StepSentence
          heading="No steps"
          sentence={`Every ${world.noun} that holds From is solid, so there is no empty one to start in.`}
        />
        <Pseudocode lines={lines} current="start" />
      </section>
    );
  }
  const decision = decisionAt(run, index);
  const { line, ...words } = explainStep(run, index, decision);
  const tMaxHeadings = AXES.slice(0, world.dimension).map((axis) => <span class={`axis-${axis}`}>tMax {axis}</span>);
  return (
    <section class="steps">
      <StepSentence
        heading={`Step ${formatWhole(index + 1)}: in ${world.noun} ${formatCell(steps[index].cell)}`}
        {...words}
      />
      <Workings run={run} index={index} decision={decision} />
      <Pseudocode lines={lines} current={line} />
      <StepTable
        columns={["Cell", "t", ...tMaxHeadings, "Then"]}
        count={steps.length}
        current={index}
        row={(at) => tableRow(run, at)}
        onSelect={(at) => goToStep(at, steps.length)}
      />
    </section>
  );
}
