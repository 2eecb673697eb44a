import type { JSX } from "preact";
import { caseKey, caseOf } from "../../../../common/judge/cases.js";
import { describeParts, type Grade } from "../../../../common/judge/judge.js";
import { useStore } from "../../../ui/store-context.js";
import type { Outcome } from "../outcomes.js";

const GRADE_NAMES: Record<Grade, string> = {
  right: "Correct",
  convention: "Convention",
  rounding: "Rounding",
  fault: "Wrong",
};

export const gradeClass = (outcome?: Outcome): string => (outcome?.verdict ? `grade-${outcome.verdict.grade}` : "");

export function GradeBadge({ grade }: { grade: Grade }): JSX.Element {
  return <span class={`badge grade grade-${grade}`}>{GRADE_NAMES[grade]}</span>;
}

/** The judge writes plain text. This gives its points the page's minus sign, and keeps short ones on one line. */
export const typeset = (words: string): string =>
  words.replace(/(?<=\(|, )-(?=\d)/g, "−").replace(/(?<=\([−\d.]{1,8},) /g, "\u00a0");

function isSingle(numbers: string): boolean {
  const rounded = (_: string, x: unknown): unknown => (typeof x === "number" ? Math.fround(x) : x);
  return JSON.stringify(JSON.parse(numbers), rounded) === numbers;
}

/** How a routine did on the current scene. `withParts` adds which parts of its answer that rests on. */
export function Verdict({ outcome, withParts }: { outcome: Outcome; withParts?: boolean }): JSX.Element {
  const { scene } = useStore();
  if (!outcome.verdict) return <p class="verdict">{outcome.refusal}</p>;
  const { verdict, routine } = outcome;
  // Rounding the scene's numbers may have changed the right answer too.
  const wasRounded = routine.single && !isSingle(caseKey(caseOf(scene.value)));
  const parts = withParts && describeParts(verdict);
  return (
    <>
      <p class="verdict">
        <GradeBadge grade={verdict.grade} /> {typeset(verdict.words)}
        {wasRounded && <span class="aside"> Judged on the inputs rounded to f32.</span>}
      </p>
      {parts && <p class="aside parts">{parts}</p>}
    </>
  );
}
