import type { JSX } from "preact";
import { QUERIES } from "../../../../common/judge/cases.js";
import { ASSUMPTIONS, assumptionsFor } from "../../../../common/judge/questions.js";
import { Checkbox } from "../../../ui/choices.js";
import { useStore } from "../../../ui/store-context.js";
import { assume, assumesOf, subjectOf } from "../choices.js";

export function Assumptions(): JSX.Element {
  const store = useStore();
  return (
    <div class="assumptions" role="group" aria-label="What the routine assumes">
      <p class="aside">Tick what is always so in your game. Cases then keep to it.</p>
      {assumptionsFor(QUERIES[subjectOf(store)]).map((name) => (
        <Checkbox key={name} checked={assumesOf(store).includes(name)} onChange={(holds) => assume(store, name, holds)}>
          {ASSUMPTIONS[name].title}
        </Checkbox>
      ))}
    </div>
  );
}
