import type { ComponentType, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { subjectOfCase } from "../../../common/judge/cases.js";
import { loadJudge } from "../../model/load-judge.js";
import { Stage } from "../../stage/Stage.js";
import { Details, DetailsToggle, useDetails } from "../../ui/Details.js";
import { useStore } from "../../ui/store-context.js";
import { Workspace } from "../../ui/Workspace.js";
import { ROUTINES } from "./catalogue.js";
import { tickedOf } from "./choices.js";
import { draftsOf } from "./draft.js";
import { cancelHunt, huntOf } from "./hunt.js";
import { type Outcome, outcomeOf, recordedOutcome, type Trace } from "./outcomes.js";
import { ownRunOf, stopOwn } from "./own.js";
import { Finder } from "./panel/Finder.js";
import { OpenedCases } from "./panel/OpenedCases.js";
import { OwnRoutine } from "./panel/OwnRoutine.js";
import { Recorded } from "./panel/Recorded.js";
import { RoutineList } from "./panel/RoutineList.js";
import { PARTS } from "./pictures.js";
import "./compare.css";

function CompareTab(): JSX.Element {
  const store = useStore();
  useEffect(() => () => stopOwn(store), [store]);
  useEffect(() => () => cancelHunt(store), [store]);
  const { subject, recorded } = store.scene.value.compared;
  const routines = ROUTINES.filter((routine) => routine.subject === subject);
  const outcomes = routines
    .filter(({ id }) => tickedOf(store).includes(id))
    .map((routine) => outcomeOf(store, routine));
  const replayed = recorded && subjectOfCase(recorded.case) === subject ? recordedOutcome(store, recorded) : undefined;
  const traces = [replayed, ...outcomes, ownRunOf(store).outcome.value].filter(
    (outcome?: Outcome): outcome is Trace => !!outcome?.verdict,
  );
  const { hint, result, fields, controls, ...stage } = PARTS[subject](store, traces);
  // Someone who is writing a routine wants to try it next, and a search's report must not be folded away.
  const showsFinder = useDetails() || draftsOf(store).editorIsOpen.value || !!huntOf(store).hunt.value;
  return (
    <Workspace hint={hint} stage={<Stage key={subject} {...stage} />} controls={controls}>
      <div class={store.scene.value.step === null ? undefined : "pinned"}>{result}</div>
      <OpenedCases />
      {recorded && replayed && <Recorded recording={recorded} outcome={replayed} />}
      <RoutineList routines={routines} outcomes={outcomes} />
      <OwnRoutine />
      <DetailsToggle holds="More routines, a search for failures" />
      {showsFinder && <Finder routines={routines} />}
      <Details>
        <section>{fields}</section>
      </Details>
    </Workspace>
  );
}

/** The tab, once its judge has arrived. */
export const load = (): Promise<ComponentType> => loadJudge().then(() => CompareTab);
