/** Says so where the decimals on screen would decide a step otherwise than their floats do. */

import type { Mismatch } from "../../../js/internals.js";
import { AXES } from "../../../common/numerals.js";
import { decisionAt, mismatchesAt, type SweepRun } from "../../model/sweep-run.js";
import { hasItem } from "../../model/world.js";
import type { Words } from "./explain.js";

export const FLOATS_DIFFER = "But a float cannot hold most decimals exactly, and";

export function nameLine(run: SweepRun, axis: number, coordinate: number): string {
  const kind = run.world.dimension === 3 ? "plane" : axis === 0 ? "vertical line" : "horizontal line";
  return `the ${kind} ${AXES[axis]}\u00a0=\u00a0${run.numerals.coordinate(coordinate)}`;
}

/** "above", for a coordinate that differs from a line's by `sign`. */
function sideOf({ world }: SweepRun, axis: number, sign: number): string {
  const vertical = world.yUp ? ["below", "above"] : ["above", "below"];
  return [["left of", "right of"], vertical, ["behind", "in front of"]][axis][Number(sign > 0)];
}

function endAgainstLine(run: SweepRun, end: string, { axis, against, written, gap }: Mismatch): string {
  const line = nameLine(run, axis, run.world.line(axis, against));
  const asWritten = written === 0 ? "exactly on" : `a hair ${sideOf(run, axis, written)}`;
  const inFloats = gap === 0 ? "exactly on" : `${run.numerals.number(Math.abs(gap))} ${sideOf(run, axis, gap)}`;
  return `As written, ${end} is ${asWritten} ${line}. ${FLOATS_DIFFER} the floats put it ${inFloats} it.`;
}

function timeAgainstTime(run: SweepRun, { axis, against, written, gap }: Mismatch): string {
  const [first, other] = [AXES[axis], AXES[against]];
  const meeting = run.world.dimension === 3 ? "edge" : "corner";
  const asWritten =
    written === 0
      ? `${first} and ${other} tie: the path meets the ${meeting} exactly`
      : `${written < 0 ? first : other} comes first by a hair`;
  const inFloats = gap === 0 ? "the two tie exactly" : `${first} comes first, by ${run.numerals.number(-gap)}`;
  return `As written, ${asWritten}. ${FLOATS_DIFFER} for the floats ${inFloats}.`;
}

export function roundingNote(run: SweepRun, index: number): Words | undefined {
  const { start, end, order } = mismatchesAt(run, index);
  // Where From lies decides the first step. Without motion on that axis, it decides how the sweep ends too.
  const isLast = index === run.steps.length - 1;
  if (start && (index === 0 || (isLast && run.direction[start.axis] === 0)))
    return { name: "Near touch", sentence: endAgainstLine(run, "From", start) };
  // A step that ends on a shape or an item compares no tMax.
  if (isLast && (run.world.terrain || hasItem(run.result)) && decisionAt(run, index).axes.length === 0)
    return undefined;
  if (order) return { name: "Near tie", sentence: timeAgainstTime(run, order) };
  return end ? { name: "Near touch", sentence: endAgainstLine(run, "To", end) } : undefined;
}
