/** The state of Find a failure. */

import { effect, signal } from "@preact/signals";
import type { Scene } from "../../model/scene.js";
import { perFigure, type Store } from "../../model/store.js";
import { attempt } from "../../ui/notices.js";
import { ENTRIES, type Routine } from "./catalogue.js";
import { subjectOf, tickOnly } from "./choices.js";
import { casesAsJson } from "./download.js";
import { draftsOf, OWN_ID } from "./draft.js";
import { type Grade, KINDS } from "./kinds.js";
import { ownRunOf, problemOf, runOwn, stopOwn } from "./own.js";
import { Sandbox } from "./sandbox/sandbox.js";
import { newReferee, openCase, ownScene } from "./scenes.js";
import { type Finding, type Plan, type Report, search } from "./search.js";
import { readCase } from "./wire.js";
import { midSentence } from "./words.js";

export interface Hunt {
  routine: Routine;
  plan: Plan;
  /** The user's scene when it began. */
  scene: Scene;
  report: Report | undefined;
  state: "running" | "done" | "cancelled" | "failed";
  problem?: string;
}

export const huntOf = perFigure(() => ({
  hunt: signal<Hunt | undefined>(undefined),
  onLevel: signal(false),
  seed: signal(1),
  running: undefined as AbortController | undefined,
}));

const GRADE_ORDER: Grade[] = ["fault", "rounding", "convention"];

/** Faults first, and of those the ones that players would meet most. */
export function byImportance(findings: readonly Finding[]): Finding[] {
  const rank = ({ kind }: Finding): number => GRADE_ORDER.indexOf(KINDS[kind].grade);
  // A gap before a wall is the mildest fault, however often it happens.
  const mild = ({ kind }: Finding): number => Number(kind === "stopsShort");
  return findings.toSorted(
    (a, b) =>
      rank(a) - rank(b) || mild(a) - mild(b) || b.counts.everyday - a.counts.everyday || b.counts.hard - a.counts.hard,
  );
}

function planFor(store: Store, { subject, single }: Routine): Plan {
  const { onLevel, seed } = huntOf(store);
  return { source: subject === "segments" ? "segments" : onLevel.value ? "level" : "tiles", single, seed: seed.value };
}

/** Opens a finding's smallest case, or the move on the level where it was found. */
export function showFinding(
  store: Store,
  { routine, scene: level }: Hunt,
  finding: Finding,
  where: "smallest" | "level",
): void {
  const { record } = (where === "smallest" && finding.shrunk) || finding.found;
  const what = where === "smallest" ? "smallest case" : "on your tiles";
  const caption = `${routine.name}, ${what}: ${midSentence(KINDS[finding.kind].title)}. Undo brings your scene back.`;
  openCase(store, readCase(record), { caption, step: 0, level });
  tickOnly(store, [routine.id]);
  if (routine.id === OWN_ID) runOwn(store);
}

export function cancelHunt(store: Store): void {
  huntOf(store).running?.abort();
}

/** Only ever called for a click. */
export async function startHunt(store: Store, routine: Routine): Promise<void> {
  cancelHunt(store);
  const [{ scene }, state, { drafts }] = [store, huntOf(store), draftsOf(store)];
  const shown = scene.value;
  const controller = (state.running = new AbortController());
  let current: Hunt = {
    routine,
    plan: planFor(store, routine),
    scene: ownScene(store),
    report: undefined,
    state: "running",
  };
  const update = (changes: Partial<Hunt>): void => {
    current = { ...current, ...changes };
    if (state.running === controller) state.hunt.value = current;
  };
  update({});
  if (routine.id === OWN_ID) stopOwn(store);

  const level = current.plan.source === "level" ? current.scene.tiles : undefined;
  const referee = newReferee(level);
  const sandbox = new Sandbox({ source: routine.source, entry: ENTRIES[routine.subject] }, controller.signal);
  sandbox.level = level;
  const unwatch = effect(() => {
    const isEdited = routine.id === OWN_ID && drafts.value[routine.subject] !== routine;
    if (isEdited || subjectOf(store) !== routine.subject) controller.abort();
  });
  try {
    for await (const report of search(referee, current.plan, sandbox.run.bind(sandbox))) update({ report });
    update({ state: "done" });
    // Someone who went on working during the search keeps their scene.
    const [worst] = byImportance(current.report?.findings ?? []);
    if (worst && KINDS[worst.kind].grade === "fault" && scene.value === shown) {
      attempt(store, () => showFinding(store, current, worst, level ? "level" : "smallest"));
    }
  } catch (error) {
    const problem = problemOf(error);
    if (controller.signal.aborted) update({ state: "cancelled" });
    else update({ state: "failed", problem: `${problem.line ? `Line ${problem.line}: ` : ""}${problem.text}` });
    if (current.state === "failed" && routine.id === OWN_ID) ownRunOf(store).problem.value = problem;
  } finally {
    unwatch();
    controller.abort();
    referee.free();
  }
}

/** The cases that a search of this routine would try now. */
export function casesFor(store: Store, routine: Routine): string {
  const plan = planFor(store, routine);
  const level = plan.source === "level" ? ownScene(store).tiles : undefined;
  const referee = newReferee(level);
  try {
    return casesAsJson(referee, plan, level);
  } finally {
    referee.free();
  }
}
