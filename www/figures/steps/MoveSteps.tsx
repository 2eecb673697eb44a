/** The panel of a body's move, in 2D or 3D. */

import type { ComponentChildren, JSX } from "preact";
import type { Move } from "../../../js/core.js";
import { type MoveRun, axisOf, legName } from "../../model/move-run.js";
import { AXES, formatCell } from "../../../common/numerals.js";
import type { Vec } from "../../../common/scene/vec.js";
import { Result } from "../../ui/Workspace.js";
import { surfaceName } from "../terrain/names.js";
import { timeOf } from "./explain-leg.js";
import { describeMove } from "./explain-move.js";
import { type CodeLine, Pseudocode } from "./Pseudocode.js";
import { PushOut } from "./PushOut.js";
import { SteppedResult } from "./SteppedResult.js";
import { StepSentence } from "./StepSentence.js";
import { StepTable } from "./StepTable.js";
import { tellMove } from "./tell.js";

/** A line shows only if the move's options let it run. */
function listing({ world, body, step_height, recover }: MoveRun): CodeLine[] {
  const { top_down, snap } = world.rules;
  const lines = [
    { id: "start", text: `if in a solid: ${recover > 0 ? "push out, or " : ""}return inside`, tone: "tone-hit" },
    { id: "loop", text: "repeat: sweep by the motion left" },
    { id: "clear", indent: 1, text: "if nothing is hit: go there; stop", tone: "tone-clear" },
    !top_down && { id: "floor", indent: 1, text: "if a floor: land, and follow it", tone: "tone-clear" },
    !top_down && step_height > 0 && { id: "ledge", indent: 1, text: "if a low ledge: rise, go on, settle" },
    { id: "wall", indent: 1, text: "else: slide along what was hit", tone: "tone-hit" },
    body.skin > 0 && { id: "skin", text: "if a surface is within skin: stop there" },
    !top_down && snap !== 0 && { id: "snap", text: "if just above a floor: snap down to it" },
    body.shape.kind === "points" && recover > 0 && { id: "margin", text: "keep an f32's rounding from any line" },
  ];
  return lines.filter((line) => line !== false);
}

/** What a game reads from a move: whether it is grounded, and which velocities to zero. */
export function MoveState({ grounded, blocked }: Pick<Move, "grounded" | "blocked">): JSX.Element {
  return (
    <span class="move-state">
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
      question={index < run.legs.length - 1 && "Where will the body end up?"}
      terms="Grounded means that it is on a floor, or met one. A game sets its velocity to zero on each blocked axis. t is time, from 0 to 1 in each step."
      tone={result.inside || result.contacts.length > 0 ? "hit" : "clear"}
      detail={detail}
    >
      {describeMove(run)}
    </SteppedResult>
  );
}

function tableRow(run: MoveRun, index: number): ComponentChildren[] {
  const { world, numerals } = run;
  const { end, contact, climb } = run.legs[index];
  let met: ComponentChildren = climb === "climbed" ? "ledge" : "nothing";
  if (contact?.face && contact.cell) {
    const name = `${world.faceName(contact.face)} ${formatCell(contact.cell)}`;
    met = <b class={`axis-${AXES[axisOf(contact)]}`}>{name}</b>;
  } else if (contact) met = <b class="tone-hit">{surfaceName(world, contact)}</b>;
  return [legName(run, index), timeOf(run, run.legs[index]), met, numerals.point(end)];
}

/** The current leg's sentence, the pseudocode, and the table of the legs so far. */
export function MoveSteps({ run, index }: { run: MoveRun; index: number }): JSX.Element {
  const { line, ...told } = tellMove(run, index);
  const count = run.legs.length;
  return (
    <section class="steps">
      <StepSentence {...told} />
      <Pseudocode lines={listing(run)} current={line} />
      {count > 0 && (
        <StepTable
          columns={["Motion", "t", "Meets", "Ends at"]}
          count={count}
          current={index}
          row={(at) => tableRow(run, at)}
        />
      )}
    </section>
  );
}
