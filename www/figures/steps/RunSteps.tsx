import type { JSX } from "preact";
import type { Vec } from "../../../common/scene/vec.js";
import type { MoveRun } from "../../model/move-run.js";
import type { SweepRun } from "../../model/sweep-run.js";
import { MovePanel } from "./MoveSteps.js";
import { SweepPanel } from "./SweepSteps.js";

/** The result and the current step of a sweep or a move, whichever it is. */
export function RunSteps({ run, onPush }: { run: SweepRun | MoveRun; onPush?: (from: Vec) => void }): JSX.Element {
  return "legs" in run ? <MovePanel run={run} onPush={onPush} /> : <SweepPanel run={run} />;
}
