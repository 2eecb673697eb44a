/** The steps that derive t and s. There are as many for every pair, so that a drag keeps its step. */

import type { LineMeeting } from "../../../js/internals.js";
import { endName } from "../../model/meetings.js";
import type { Told } from "../steps/explain.js";
import type { CodeLine } from "../steps/Pseudocode.js";

export const STEP = { arrows: 0, equation: 1, area: 2, t: 3, s: 4, check: 5 } as const;
export const STEP_COUNT = Object.keys(STEP).length;

export const endNames = (names: readonly string[]): string[] =>
  names.flatMap((name) => [endName(name, 0), endName(name, 1)]);

/** The step that finds t, for `which` 0, or s. */
function solving(which: number, names: readonly string[], isParallel: boolean): string {
  const [wanted, other, by] = which === 0 ? ["t", "s", "v"] : ["s", "t", "u"];
  const start = `Cross both sides with ${by}, and ${other} drops out, since ${by}\u00a0×\u00a0${by}\u00a0=\u00a00${which === 0 ? "" : ", while v\u00a0×\u00a0u is −u\u00a0×\u00a0v"}.`;
  return isParallel
    ? `${start} But u\u00a0×\u00a0v is 0 here too, so there is nothing to divide by, and no single ${wanted}.`
    : `${start} So ${wanted} is the filled area over the outlined one: they share the side ${by}, and ${wanted} says how much of ${names[which]} the filled one spans.`;
}

export function tellDerivation(names: readonly string[], { denominator }: LineMeeting, step: number): Told {
  const [[a, b], [a0, , b0]] = [names, endNames(names)];
  const isParallel = denominator === 0;
  const fractions = `t and s are the fractions of the way along ${a} and along ${b}`;
  const [title, sentence] = [
    ["three arrows", `u runs along ${a}, and v along ${b}. w leads from the start of ${a} to the start of ${b}.`],
    [
      "one point, two ways",
      `${fractions}. Where the lines meet, ${a0} + t·u = ${b0} + s·v. That is one equation in t and s: t·u − s·v = w.`,
    ],
    [
      "the cross product",
      "The cross product u\u00a0×\u00a0v is the area of the parallelogram on u and v, with a sign for the way that they turn. " +
        (isParallel ? "These two enclose nothing, so it is 0." : "For parallel arrows it is 0."),
    ],
    ["solve for t", solving(0, names, isParallel)],
    ["solve for s", solving(1, names, isParallel)],
    [
      "within both?",
      isParallel
        ? "With u\u00a0×\u00a0v\u00a0=\u00a00 the formulas give no answer. The segments can meet only if they lie on one line, and then their ends decide."
        : `${fractions}. The formulas are for endless lines, so the segments meet only if both are from 0 to 1.`,
    ],
  ][step];
  return { heading: `Step ${step + 1}: ${title}`, sentence };
}

/** A line for each step, whose number is its id. */
export function derivationListing(names: readonly string[]): CodeLine[] {
  const [a0, a1, b0, b1] = endNames(names);
  return [
    { text: `u = ${a1}−${a0}; v = ${b1}−${b0}; w = ${b0}−${a0}` },
    { text: "solve t·u − s·v = w:" },
    { text: "if u × v = 0: compare the ends", indent: 1 },
    { text: "t = (w × v) / (u × v)", indent: 1, tone: "tone-first" },
    { text: "s = (w × u) / (u × v)", indent: 1, tone: "tone-second" },
    { text: "meet if 0 ≤ t ≤ 1 and 0 ≤ s ≤ 1", tone: "tone-hit" },
  ].map((line, step) => ({ ...line, id: String(step) }));
}
