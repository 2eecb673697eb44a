/** What routines make of the current scene. The page's own are trusted and quick, so they run right here. */

import { cached } from "../../../common/cache.js";
import { caseOf, showsCase } from "../../../common/judge/cases.js";
import { plainClauseOf } from "../../../common/errors.js";
import { decide, levelOf, trialOf, type Verdict } from "../../../common/judge/judge.js";
import type { Recording } from "../../../common/judge/questions.js";
import { perFigure, type Store } from "../../model/store.js";
import type { Tiles } from "../../../common/scene/tiles.js";
import { jobOf, type Routine } from "./catalogue.js";
import { subjectOf, termsFor } from "./choices.js";
import { ask, compile } from "./sandbox/harness.js";

/** A routine's verdict on the scene. */
export interface Trace {
  routine: Routine;
  verdict: Verdict;
  /** The cells that it asked about in its first move, as x, y, x, y. */
  looked?: number[];
}

/** A trace, or why there is none. */
export type Outcome = Trace | { routine: Routine; verdict?: undefined; refusal: string };

const compiled = cached((routine: Routine) => compile(jobOf(routine).script));

const keptLevelOf = perFigure((store) => {
  const kept: { tiles?: Tiles; level?: ReturnType<typeof levelOf> } = {};
  store.onDispose(() => kept.level?.free());
  return kept;
});

/** The judge's copy of the scene's tiles. It is freed when they change. */
function sceneLevel(store: Store): ReturnType<typeof levelOf> {
  const [{ tiles }, kept] = [store.scene.value, keptLevelOf(store)];
  if (kept.tiles === tiles && kept.level) return kept.level;
  const level = levelOf(tiles);
  kept.level?.free();
  Object.assign(kept, { tiles, level });
  return level;
}

/** A trial on the scene as it is. It cannot go on once the tiles have changed. */
export function sceneTrial(store: Store, routine: Routine): ReturnType<typeof trialOf> {
  const scene = store.scene.value;
  const wording = { offset: scene.offset, full_precision: store.preferences.value.fullPrecision };
  return trialOf(caseOf(scene), termsFor(store, routine), sceneLevel(store), wording);
}

export function refused(routine: Routine, error: unknown): Outcome {
  return { routine, refusal: `Not run: ${plainClauseOf(error)}.` };
}

export function outcomeOf(store: Store, routine: Routine): Outcome {
  const run = compiled(routine);
  let looked: number[] | undefined;
  try {
    const verdict = decide(sceneTrial(store, routine), (question) => {
      const { looked: cells, ...reply } = ask(run, question, store.scene.value.tiles, !looked);
      looked ??= cells;
      return reply;
    });
    return { routine, verdict, looked };
  } catch (error) {
    return refused(routine, error);
  }
}

/** Judges the answers that a program gave to the `check` command, for as long as the scene is their case. */
export function recordedOutcome(store: Store, { case: given, precision, replies }: Recording): Outcome {
  const routine: Routine = {
    ...{ id: "recorded", letter: "R", name: "Your program", idea: "", about: "", source: "", examples: [] },
    ...{ subject: subjectOf(store), single: precision === "f32" },
  };
  if (!showsCase(store.scene.value, given)) {
    return { routine, refusal: "Its answer was recorded for another scene than this one." };
  }
  const left = [...replies];
  try {
    const verdict = decide(sceneTrial(store, routine), () => {
      const reply = left.shift();
      if (!reply) throw new Error("the link does not hold all the answers that this takes");
      return reply;
    });
    return { routine, verdict };
  } catch (error) {
    return refused(routine, error);
  }
}
