/** The user's routine on the current scene. A click starts it; it follows drags until something else changes. */

import { computed, effect, signal } from "@preact/signals";
import { caseKey, caseOf } from "../../../common/judge/cases.js";
import { messageOf } from "../../../common/errors.js";
import { perFigure, type Store } from "../../model/store.js";
import { assumesOf, subjectOf, suspect } from "./choices.js";
import { draftsOf, OWN_ID, type OwnCode } from "./draft.js";
import { type Outcome, refused, sceneTrial } from "./outcomes.js";
import { CodeError, type Job, Sandbox } from "./sandbox/sandbox.js";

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

export const ownJob = async (code: OwnCode): Promise<Job> => (await import("./code/prepare.js")).prepare(code);

/** Everything that the verdict depends on. */
function inputs(store: Store): unknown[] {
  const scene = store.scene.value;
  return [
    scene.tiles,
    scene.offset,
    caseKey(caseOf(scene)),
    String([assumesOf(store), scene.compared.features, scene.y_up]),
    store.numerals.value,
  ];
}

/** `undefined` if the tiles were painted over meanwhile, so that the answers cannot be judged. */
async function outcomeIn(store: Store, sandbox: Sandbox, routine: OwnCode): Promise<Outcome | undefined> {
  const { tiles } = store.scene.peek();
  sandbox.level = routine.subject === "segments" ? undefined : tiles;
  const trial = sceneTrial(store, routine);
  let step: ReturnType<typeof trial.next>;
  let looked: number[] | undefined;
  try {
    step = trial.next();
  } catch (error) {
    return refused(routine, error);
  }
  try {
    while (!step.done) {
      const [{ looked: cells, ...reply }] = await sandbox.run([step.value], !looked);
      if (tiles !== store.scene.peek().tiles) return undefined;
      looked ??= cells;
      step = trial.next(reply);
    }
    return { routine, verdict: step.value, looked };
  } finally {
    trial.return(undefined as never);
  }
}

/** Only ever called for a click. */
export function runOwn(store: Store): void {
  const [{ framing }, run, { drafts }] = [store, ownRunOf(store), draftsOf(store)];
  stopOwn(store);
  suspect(store, OWN_ID);
  const { signal: ended } = (run.session = new AbortController());
  const [routine, picture] = [drafts.value[subjectOf(store)], framing.value];
  const starting = ownJob(routine).then((job) => new Sandbox(job, ended));
  let [answered, busy] = [[] as unknown[], false];
  run.isRunning.value = true;

  /** Answers the newest scene, and skips those that a drag went through meanwhile. */
  async function catchUp(): Promise<void> {
    busy = true;
    const sandbox = await starting;
    while (!ended.aborted && run.isRunning.peek() && inputs(store).some((input, at) => input !== answered[at])) {
      answered = inputs(store);
      const outcome = await outcomeIn(store, sandbox, routine);
      ended.throwIfAborted();
      if (outcome) run.outcome.value = outcome;
      if (outcome?.verdict?.replies.at(-1)?.stopped) run.isRunning.value = false;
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
