/** The user's routine on the current scene. A click starts it; it follows drags until something else changes. */

import { computed, effect, signal } from "@preact/signals";
import { messageOf } from "../../model/errors.js";
import { perFigure, type Store } from "../../model/store.js";
import { ENTRIES, type Routine } from "./catalogue.js";
import { subjectOf, suspect } from "./choices.js";
import { draftsOf, OWN_ID } from "./draft.js";
import { type Outcome, refused } from "./outcomes.js";
import { CodeError, Sandbox } from "./sandbox/sandbox.js";
import { sceneRecord, sceneReferee } from "./scenes.js";
import { judge } from "./search.js";

export interface Problem {
  text: string;
  line: number | undefined;
}

export const ownRunOf = perFigure((store) => {
  const run = {
    outcome: signal<Outcome | undefined>(undefined),
    /** Why the code could not be loaded. */
    problem: signal<Problem | undefined>(undefined),
    isRunning: signal(false),
    session: undefined as AbortController | undefined,
    stop(): void {
      run.session?.abort();
      run.outcome.value = run.problem.value = undefined;
      run.isRunning.value = false;
    },
  };
  // What was said about the code no longer holds once it is edited, or another draft is shown.
  const { drafts } = draftsOf(store);
  store.onDispose(computed(() => drafts.value[subjectOf(store)]).subscribe(() => run.stop()));
  return run;
});

export function problemOf(error: unknown): Problem {
  return { text: messageOf(error), line: error instanceof CodeError ? error.line : undefined };
}

export const stopOwn = (store: Store): void => ownRunOf(store).stop();

/** Everything that the routine's answer depends on. */
function inputs({ scene }: Store): unknown[] {
  const { tiles, offset, from, to, segments, pair } = scene.value;
  return [tiles, offset, from, to, segments, pair];
}

async function outcomeIn(store: Store, sandbox: Sandbox, routine: Routine): Promise<Outcome | undefined> {
  const { scene } = store;
  const { tiles } = scene.peek();
  let record;
  try {
    record = sceneRecord(store, routine.subject, routine.single);
  } catch (error) {
    return refused(routine, error);
  }
  sandbox.level = routine.subject === "grid" ? tiles : undefined;
  const [reply] = await sandbox.run([record], true);
  // An answer for tiles that have since been painted over cannot be judged.
  if (tiles !== scene.peek().tiles && !reply.timedOut) return undefined;
  try {
    return { routine, trial: judge(sceneReferee(store), record, reply, routine.single) };
  } catch (error) {
    return refused(routine, error);
  }
}

/** Only ever called for a click. */
export function runOwn(store: Store): void {
  const [{ framing }, run, { drafts }] = [store, ownRunOf(store), draftsOf(store)];
  stopOwn(store);
  suspect(store, OWN_ID);
  const { signal: ended } = (run.session = new AbortController());
  const [routine, picture] = [drafts.value[subjectOf(store)], framing.value];
  const sandbox = new Sandbox({ source: routine.source, entry: ENTRIES[routine.subject] }, ended);
  let [answered, busy] = [[] as unknown[], false];
  run.isRunning.value = true;

  /** Answers the newest scene, and skips those that a drag went through meanwhile. */
  async function catchUp(): Promise<void> {
    busy = true;
    while (run.isRunning.peek() && inputs(store).some((input, index) => input !== answered[index])) {
      answered = inputs(store);
      const outcome = await outcomeIn(store, sandbox, routine);
      ended.throwIfAborted();
      if (outcome) run.outcome.value = outcome;
      if (outcome?.trial?.reply.timedOut) run.isRunning.value = false;
    }
    busy = false;
  }

  function fail(error: unknown): void {
    if (ended.aborted) return;
    run.problem.value = problemOf(error);
    run.isRunning.value = false;
  }

  const unwatch = effect(() => {
    inputs(store);
    // A link, a file or an example replaces the picture. That is no drag, so it needs a new click.
    if (framing.value !== picture) stopOwn(store);
    else if (!busy) catchUp().catch(fail);
  });
  ended.addEventListener("abort", unwatch);
}
