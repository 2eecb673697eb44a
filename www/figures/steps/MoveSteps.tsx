/** The panel of a body's move, in 2D or 3D. */

import type { ComponentChildren, JSX } from "preact";
import type { Move } from "../../../js/core.js";
import { type AnyMoveRun, axisOf, isOnTerrain, legName, meetsLedge } from "../../model/move-run.js";
import { AXES, formatCell } from "../../../common/numerals.js";
import type { Vec } from "../../../common/scene/vec.js";
import { Result } from "../../ui/Workspace.js";
import { terrainListing } from "../terrain/explain-move.js";
import { surfaceName } from "../terrain/names.js";
import { describeMove } from "./explain-move.js";
import { type CodeLine, Pseudocode } from "./Pseudocode.js";
import { PushOut } from "./PushOut.js";
import { SteppedResult } from "./SteppedResult.js";
import { StepSentence } from "./StepSentence.js";
import { StepTable } from "./StepTable.js";
import { tellMove } from "./tell.js";

/** The lines for a skin and for steps show only when the body has them. */
function listing({ world, body }: AnyMoveRun): CodeLine[] {
  const skin = [{ id: "skin", text: "if a face is within skin: block its axis", tone: "tone-hit" }];
  const stepping = [
    { id: "ledge", text: "if grounded and stopped by a low ledge:" },
    { id: "rise", indent: 1, text: "rise to its top; repeat as above" },
    { id: "settle", indent: 1, text: "sweep down to settle" },
  ];
  return [
    { id: "start", text: "if in a solid: return inside", tone: "tone-hit" },
    { id: "loop", text: "repeat: sweep on the free axes" },
    { id: "clear", indent: 1, text: "if nothing is hit: go there; stop", tone: "tone-clear" },
    ...AXES.slice(0, world.dimension).map((axis) => ({
      id: axis,
      indent: 1,
      text: `if hit on ${axis}: go to the face; block ${axis}`,
      tone: `axis-${axis}`,
    })),
    ...(body.skin > 0 ? skin : []),
    ...(body.step_height !== 0 ? stepping : []),
  ];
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
  run: AnyMoveRun;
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
      terms={
        isOnTerrain(run)
          ? "Grounded means that it met a floor. A game sets its velocity to zero on each blocked axis."
          : "Grounded means that it met a floor. A face that is hit blocks its axis. t is time, from 0 to 1 in each step."
      }
      tone={result.inside || result.contacts.length > 0 ? "hit" : "clear"}
      detail={detail}
    >
      {describeMove(run)}
    </SteppedResult>
  );
}

function tableRow(run: AnyMoveRun, index: number): ComponentChildren[] {
  if (isOnTerrain(run)) {
    const { end, contact } = run.legs[index];
    const met = contact ? <b class="tone-hit">{surfaceName(run.world, contact)}</b> : "nothing";
    return [legName(run, index), met, run.numerals.point(end)];
  }
  const { t, end, contact } = run.legs[index];
  const met = contact ? (
    <b class={`axis-${AXES[axisOf(contact)]}`}>
      {run.world.faceName(contact.face)} {formatCell(contact.cell)}
    </b>
  ) : meetsLedge(run, index) ? (
    "ledge"
  ) : (
    "nothing"
  );
  return [legName(run, index), run.numerals.time(t), met, run.numerals.point(end)];
}

/** The current leg's sentence, the pseudocode, and the table of the legs so far. */
export function MoveSteps({ run, index }: { run: AnyMoveRun; index: number }): JSX.Element {
  const { line, ...told } = tellMove(run, index);
  const count = run.legs.length;
  return (
    <section class="steps">
      <StepSentence {...told} />
      <Pseudocode lines={isOnTerrain(run) ? terrainListing(run) : listing(run)} current={line} />
      {count > 0 && (
        <StepTable
          columns={["Motion", ...(isOnTerrain(run) ? [] : ["t"]), "Meets", "Ends at"]}
          count={count}
          current={index}
          row={(at) => tableRow(run, at)}
        />
      )}
    </section>
  );
}
