import type { JSX } from "preact";
import type { Store } from "../../../model/store.js";
import { same } from "../../../model/vec.js";
import { useStore } from "../../../ui/store-context.js";
import { type Grade, KINDS } from "../kinds.js";
import type { Outcome } from "../outcomes.js";
import { sceneRecord } from "../scenes.js";
import { describeVerdict, GRADE_NAMES } from "../words.js";

export const gradeClass = (outcome?: Outcome): string =>
  outcome?.trial ? `grade-${KINDS[outcome.trial.verdict.kind].grade}` : "";

export function GradeBadge({ grade }: { grade: Grade }): JSX.Element {
  return <span class={`badge grade grade-${grade}`}>{GRADE_NAMES[grade]}</span>;
}

/** Whether rounding to f32 changed the scene's numbers, and so perhaps the right answer too. */
function wasRounded(store: Store, { routine, trial }: Outcome): boolean {
  try {
    return routine.single && !same([...(trial?.record ?? [])], [...sceneRecord(store, routine.subject, false)]);
  } catch {
    return false;
  }
}

/** How a routine did on the current scene. */
export function Verdict({ outcome }: { outcome: Outcome }): JSX.Element {
  const store = useStore();
  if (!outcome.trial) return <p class="verdict">{outcome.refusal}</p>;
  return (
    <p class="verdict">
      <GradeBadge grade={KINDS[outcome.trial.verdict.kind].grade} />{" "}
      {describeVerdict(outcome.trial, store.scene.value.offset, store.numerals.value)}
      {wasRounded(store, outcome) && <span class="aside"> Judged on the inputs rounded to f32.</span>}
    </p>
  );
}
