/** The user's routine on the current scene. A click starts it; it follows drags until something else changes. */

import { computed, effect, signal } from "@preact/signals";
import { framing, scene } from "../../model/store.js";
import { messageOf } from "../../model/errors.js";
import { ENTRIES, type Routine } from "./catalogue.js";
import { subject, suspect } from "./choices.js";
import { drafts, OWN_ID } from "./draft.js";
import { type Outcome, refused } from "./outcomes.js";
import { CodeError, Sandbox } from "./sandbox/sandbox.js";
import { sceneRecord, sceneReferee } from "./scenes.js";
import { judge } from "./search.js";

export interface Problem {
  text: string;
  line: number | undefined;
}

export const ownOutcome = signal<Outcome | undefined>(undefined);
/** Why the code could not be loaded. */
export const ownProblem = signal<Problem | undefined>(undefined);
export const ownIsRunning = signal(false);

let session: AbortController | undefined;

export function problemOf(error: unknown): Problem {
  return { text: messageOf(error), line: error instanceof CodeError ? error.line : undefined };
}

export function stopOwn(): void {
  session?.abort();
  ownOutcome.value = ownProblem.value = undefined;
  ownIsRunning.value = false;
}

// What was said about the code no longer holds once it is edited, or another draft is shown.
computed(() => drafts.value[subject.value]).subscribe(stopOwn);

/** Everything that the routine's answer depends on. */
function inputs(): unknown[] {
  const { tiles, offset, from, to, segments, pair } = scene.value;
  return [tiles, offset, from, to, segments, pair];
}

async function outcomeIn(sandbox: Sandbox, routine: Routine): Promise<Outcome | undefined> {
  const { tiles } = scene.peek();
  let record;
  try {
    record = sceneRecord(routine.subject, routine.single);
  } catch (error) {
    return refused(routine, error);
  }
  sandbox.level = routine.subject === "grid" ? tiles : undefined;
  const [reply] = await sandbox.run([record], true);
  // An answer for tiles that have since been painted over cannot be judged.
  if (tiles !== scene.peek().tiles && !reply.timedOut) return undefined;
  try {
    return { routine, trial: judge(sceneReferee(), record, reply, routine.single) };
  } catch (error) {
    return refused(routine, error);
  }
}

/** Only ever called for a click. */
export function runOwn(): void {
  stopOwn();
  suspect(OWN_ID);
  const { signal: ended } = (session = new AbortController());
  const [routine, picture] = [drafts.value[subject.value], framing.value];
  const sandbox = new Sandbox({ source: routine.source, entry: ENTRIES[routine.subject] }, ended);
  let [answered, busy] = [[] as unknown[], false];
  ownIsRunning.value = true;

  /** Answers the newest scene, and skips those that a drag went through meanwhile. */
  async function catchUp(): Promise<void> {
    busy = true;
    while (ownIsRunning.peek() && inputs().some((input, index) => input !== answered[index])) {
      answered = inputs();
      const outcome = await outcomeIn(sandbox, routine);
      ended.throwIfAborted();
      if (outcome) ownOutcome.value = outcome;
      if (outcome?.trial?.reply.timedOut) ownIsRunning.value = false;
    }
    busy = false;
  }

  function fail(error: unknown): void {
    if (ended.aborted) return;
    ownProblem.value = problemOf(error);
    ownIsRunning.value = false;
  }

  const unwatch = effect(() => {
    inputs();
    // A link, a file or an example replaces the picture. That is no drag, so it needs a new click.
    if (framing.value !== picture) stopOwn();
    else if (!busy) catchUp().catch(fail);
  });
  ended.addEventListener("abort", unwatch);
}
