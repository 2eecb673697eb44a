/** The panel of a body's move, in 2D or 3D. */

import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Move } from "../../../js/core.js";
import { itemStepAt, legAt, stepCount } from "../../model/frame.js";
import { axisOf, legName, type Met, type MoveRun } from "../../model/move-run.js";
import { hasItem } from "../../model/world.js";
import { AXES, formatCell } from "../../../common/numerals.js";
import type { Vec } from "../../../common/scene/vec.js";
import { Details, DetailsToggle } from "../../ui/Details.js";
import { useStore } from "../../ui/store-context.js";
import { Result } from "../../ui/Workspace.js";
import { cornerName, partName, surfaceName } from "../terrain/names.js";
import { itemStepName } from "./explain-items.js";
import { timeOf } from "./explain-leg.js";
import { describeMove, tellMove, toneOfMove } from "./explain-move.js";
import { type CodeLine, Pseudocode } from "./Pseudocode.js";
import { PushOut } from "./PushOut.js";
import { Quadratic } from "./Quadratic.js";
import { SteppedResult } from "./SteppedResult.js";
import { StepSentence } from "./StepSentence.js";
import { isCrowded, stacked, StepTable } from "./StepTable.js";

/** A line shows only if the move's options let it run. */
function listing({ world, body, step_height, recover }: MoveRun): CodeLine[] {
  const { top_down, snap } = world.rules;
  const has = (kind: string): boolean => world.items.some((item) => item.kind === kind);
  const [slides, hasFloors] = [!body.bounce, !body.bounce && !top_down];
  const lines = [
    (has("platform") || has("crate")) && { id: "items", text: "move each platform and crate" },
    (has("platform") || has("crate")) && { id: "carry", indent: 1, text: "a move carries riders, and pushes" },
    has("platform") && { id: "crush", indent: 1, text: "if one cannot give way: stop; crushed", tone: "tone-hit" },
    { id: "start", text: `if in a solid: ${recover > 0 ? "push out, or " : ""}return inside`, tone: "tone-hit" },
    { id: "loop", text: "repeat: sweep by the motion left" },
    { id: "clear", indent: 1, text: "if nothing is hit: go there; stop", tone: "tone-clear" },
    hasFloors && { id: "floor", indent: 1, text: "if a floor: land, and follow it", tone: "tone-clear" },
    hasFloors && step_height > 0 && { id: "ledge", indent: 1, text: "if a low ledge: rise, go on, settle" },
    !!body.nudge && { id: "nudge", indent: 1, text: "if a small shift gets past: nudge" },
    slides && { id: "wall", indent: 1, text: "else: slide along what was hit", tone: "tone-hit" },
    !slides && { id: "bounce", indent: 1, text: "else: turn back along its normal", tone: "tone-hit" },
    body.skin > 0 && { id: "skin", text: "if a surface is within skin: stop there" },
    hasFloors && snap !== 0 && { id: "snap", text: "if just above a floor: snap down to it" },
    body.shape.kind === "points" && recover > 0 && { id: "margin", text: "keep an f32's rounding from any line" },
    has("coin") && { id: "crossed", text: "list each coin on the route", tone: "tone-clear" },
  ];
  return lines.filter((line) => line !== false);
}

/** What a game reads from a move: whether it is grounded, and which velocities to zero. */
export function MoveState({ grounded, blocked }: Pick<Move, "grounded" | "blocked">): JSX.Element {
  return (
    <span class="move-state chips">
      <span class={grounded ? "on tone-clear" : undefined}>{grounded ? "Grounded" : "Not grounded"}</span>{" "}
      {blocked.map((stopped, axis) => (
        <>
          <span class={stopped ? `on axis-${AXES[axis]}` : undefined}>
            {AXES[axis]} {stopped ? "blocked" : "free"}
          </span>{" "}
        </>
      ))}
    </span>
  );
}

interface ResultProps {
  run: MoveRun;
  index: number;
  /** With this, a body that starts in a solid can be pushed out of it. */
  onPush?: (from: Vec) => void;
}

export function MoveResult({ run, index, onPush }: ResultProps): JSX.Element {
  const { result } = run;
  if (run.gaveUp) return <Result tone="neutral">{describeMove(run)}</Result>;
  const detail = (
    <>
      {result.inside ? "It does not move." : `Ends at ${run.numerals.point(result.position)}.`}{" "}
      {result.inside && onPush ? <PushOut run={run} onPush={onPush} /> : <MoveState {...result} />}
    </>
  );
  return (
    <SteppedResult
      question={index < stepCount(run) - 1 && "Where will the body end up?"}
      terms="Grounded means that it is on a floor, or met one. A game sets its velocity to zero on each blocked axis. t is time, from 0 to 1 in each step."
      tone={toneOfMove(run)}
      detail={detail}
    >
      {describeMove(run)}
    </SteppedResult>
  );
}

/** The characters that fit across the narrowest panel. */
const WIDEST_ROW = 31;

/** A step's motion, its t, what it meets and where it ends, and the surface that it meets, if it is one. */
type Row = { cells: string[]; contact?: Met | null };

function metInTable({ world }: MoveRun, contact: Met, isCorner = false): string {
  if (hasItem(contact)) return partName(world, contact);
  if (contact.face && contact.cell) return `${world.faceName(contact.face)} ${formatCell(contact.cell)}`;
  return isCorner ? cornerName(contact) : surfaceName(world, contact);
}

function rowOf(run: MoveRun, index: number): Row {
  const { world, legs, numerals } = run;
  const step = itemStepAt(run, index);
  if (step) {
    const end = numerals.point(step.places[step.who]);
    if (step.kind === "crossed") return { cells: [step.kind, "", world.nameOf(step.coin), end] };
    const { contact } = step;
    const crushed = step.kind === "moved" && step.crushes.length > 0 ? world.nameOf(step.crushes[0]) : "nothing";
    const what = step.kind === "moved" ? world.nameOf(step.who) : itemStepName(step);
    return { cells: [what, "", contact ? metInTable(run, contact) : crushed, end], contact };
  }
  if (legs.length === 0) return { cells: [run.result.inside ? "inside" : "rest", "", "", numerals.point(run.from)] };
  const at = legAt(run, index);
  const { end, contact, climb, corner } = legs[at];
  const unnamed = climb === "climbed" ? "ledge" : legs.at(at + 1)?.kind === "nudge" ? "corner" : "nothing";
  const met = contact ? metInTable(run, contact, !!corner) : unnamed;
  return { cells: [legName(run, at), timeOf(run, legs[at]), met, numerals.point(end)], contact };
}

function MoveTable({ run, index }: { run: MoveRun; index: number }): JSX.Element {
  const count = stepCount(run);
  const crowded = useMemo(() => isCrowded(count, (at) => rowOf(run, at).cells, WIDEST_ROW), [run]);

  function row(at: number): ComponentChildren[] {
    const { cells, contact } = rowOf(run, at);
    const [motion, t, name, end] = cells;
    const tone = contact?.face && contact.cell && !hasItem(contact) ? `axis-${AXES[axisOf(contact)]}` : "tone-hit";
    const met = contact ? <b class={tone}>{name}</b> : name;
    return crowded ? [stacked([motion, t]), stacked([met, end])] : [motion, t, met, end];
  }
  const columns = crowded ? ["Motion, t", "Meets, ends at"] : ["Motion", "t", "Meets", "Ends at"];
  return <StepTable {...{ columns, count, row }} current={index} lines={crowded ? 2 : 1} />;
}

/** The current step's sentence, the pseudocode, and the table of the steps so far. */
export function MoveSteps({ run, index }: { run: MoveRun; index: number }): JSX.Element {
  const { line, ...told } = tellMove(run, index);
  const leg = itemStepAt(run, index) ? undefined : run.legs.at(legAt(run, index));
  return (
    <section class="steps">
      <StepSentence {...told} />
      {leg && <Quadratic leg={leg} numerals={run.numerals} />}
      <DetailsToggle holds="Code, every step, shape and options" />
      <Details>
        <Pseudocode lines={listing(run)} current={line} />
        {stepCount(run) > 0 && <MoveTable run={run} index={index} />}
      </Details>
    </section>
  );
}

/** The result and the current step. */
export function MovePanel({ run, onPush }: Omit<ResultProps, "index">): JSX.Element[] {
  const index = useStore().currentStep(stepCount(run));
  return [<MoveResult run={run} index={index} onPush={onPush} />, <MoveSteps run={run} index={index} />];
}
