import type { JSX } from "preact";
import { QUERIES } from "../../../../common/judge/cases.js";
import { useStore } from "../../../ui/store-context.js";
import { subjectOf } from "../choices.js";

/** Points to the command that checks a routine in another language. */
export function CommandLine({ lead, starter }: { lead: string; starter: string }): JSX.Element {
  const query = QUERIES[subjectOf(useStore())];
  return (
    <div class="stack">
      <p class="aside">{lead}</p>
      <p class="command well">{`npx gridsweep check --starter ${starter} --query ${query}`}</p>
    </div>
  );
}
