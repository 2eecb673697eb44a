import type { JSX } from "preact";
import { openCase } from "../../../model/cases.js";
import type { Recording } from "../../../../common/judge/questions.js";
import { attempt } from "../../../ui/notices.js";
import { useStore } from "../../../ui/store-context.js";
import { compare } from "../choices.js";
import type { Outcome } from "../outcomes.js";
import { gradeClass, Verdict } from "./Verdict.js";

/** The answer that a link from `gridsweep check` brought. */
export function Recorded({ recording, outcome }: { recording: Recording; outcome: Outcome }): JSX.Element {
  const store = useStore();
  const showAgain = (): void => openCase(store, recording.case, { caption: "", compared: { recorded: recording } });
  return (
    <section class={`recorded ${gradeClass(outcome)}`}>
      <div class="row spread">
        <h2>
          <span class="letter">{outcome.routine.letter}</span> {outcome.routine.name}
        </h2>
        {!outcome.verdict && (
          <div class="chips">
            <button onClick={() => attempt(store, showAgain)}>Show its case</button>
            <button onClick={() => compare(store, { recorded: undefined })}>Forget it</button>
          </div>
        )}
      </div>
      <Verdict outcome={outcome} withParts />
    </section>
  );
}
