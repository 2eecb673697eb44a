/** What the page's routines make of the current scene. They are trusted and quick, so they run right here. */

import { plainMessageOf } from "../../model/errors.js";
import type { Store } from "../../model/store.js";
import { ENTRIES, type Routine } from "./catalogue.js";
import { ask, compile } from "./sandbox/harness.js";
import { sceneRecord, sceneReferee } from "./scenes.js";
import { judge, type Trial } from "./search.js";

/** A routine's trial on the scene, or why there is none. */
export type Outcome = { routine: Routine; trial: Trial } | { routine: Routine; trial?: undefined; refusal: string };

const compiled = new Map<Routine, ReturnType<typeof compile>>();

export function refused(routine: Routine, error: unknown): Outcome {
  return { routine, refusal: `Not run: ${plainMessageOf(error)}.` };
}

export function outcomeOf(store: Store, routine: Routine): Outcome {
  const run = compiled.get(routine) ?? compile(routine.source, ENTRIES[routine.subject]);
  compiled.set(routine, run);
  try {
    const record = sceneRecord(store, routine.subject, routine.single);
    return {
      routine,
      trial: judge(sceneReferee(store), record, ask(run, record, store.scene.value.tiles, true), routine.single),
    };
  } catch (error) {
    return refused(routine, error);
  }
}
