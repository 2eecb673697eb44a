/** The state of Find a failure. */

import { effect, signal } from "@preact/signals";
import { writeCases } from "../../../common/format/cases-file.js";
import { QUERIES } from "../../../common/judge/cases.js";
import { openCase, ownScene } from "../../model/cases.js";
import { type Ask, type Finding, type Plan, type Report, search, solvedCases } from "../../../common/judge/judge.js";
import type { Scene } from "../../../common/scene/scene.js";
import { type Tiles, withoutTerrain } from "../../../common/scene/tiles.js";
import { perFigure, type Store } from "../../model/store.js";
import { attempt } from "../../ui/notices.js";
import { jobOf, type Routine } from "./catalogue.js";
import { subjectOf, termsFor, tickingOnly } from "./choices.js";
import { draftsOf, OWN_ID } from "./draft.js";
import { ownJob, ownRunOf, problemOf, runOwn, stopOwn } from "./own.js";
import { Sandbox, TIME_LIMIT } from "./sandbox/sandbox.js";

/** Every guess at a smaller case that hangs costs this many milliseconds, and a new sandbox. */
const GUESS_TIME_LIMIT = 150;

/** The caption of a found case. It says where the case came from, and leaves the verdict to the live routine. */
const FOUND = "A case that the search found";

export interface Hunt {
  routine: Routine;
  plan: Plan;
  /** The user's scene, if the moves were placed at its walls. */
  level: Scene | undefined;
  report?: Report;
  state: "running" | "done" | "cancelled" | "failed";
  problem?: string;
}

export const huntOf = perFigure(() => ({
  hunt: signal<Hunt | undefined>(undefined),
  onLevel: signal(false),
  seed: signal(1),
  sizes: signal<Pick<Plan, "tile_size" | "map_size">>({}),
  running: undefined as AbortController | undefined,
}));

/** What a search of this routine would try now. */
export function huntFor(store: Store, routine: Routine): Hunt {
  const { onLevel, seed, sizes } = huntOf(store);
  const [terms, isOnTiles] = [termsFor(store, routine), routine.subject !== "segments"];
  const level = onLevel.value && isOnTiles ? ownScene(store) : undefined;
  // A built-in routine is tried on the shapes that it is written for.
  const uneven = terms.features.filter((name) => name === "uneven-tiles");
  const features = routine.id === OWN_ID ? terms.features : [...(routine.features ?? []), ...uneven];
  const bounds = isOnTiles && { ...sizes.value, ...(level && { tile_size: undefined }) };
  const plan = { query: QUERIES[routine.subject], seed: seed.value, dimension: 2, ...terms, features, ...bounds };
  return { routine, plan, level, state: "running" };
}

/** Routines have y down, so the shapes of a scene with y up would be upside down to them. */
const tilesOf = (level: Scene | undefined): Tiles | undefined =>
  level && (level.y_up ? withoutTerrain(level.tiles) : level.tiles);

/** Opens a finding's smallest case, or the move on the level where it was found. */
export function showFinding(store: Store, hunt: Hunt, finding: Finding, where: "smallest" | "level"): void {
  const { routine, plan, level } = hunt;
  const given = ((where === "smallest" && finding.shrunk) || finding.found).case;
  const caption = `${FOUND}, ${where === "smallest" ? "made smaller" : "on your tiles"}. Undo brings your scene back.`;
  const compared = { routines: tickingOnly(store, routine), assumes: plan.assumes, features: plan.features };
  openCase(store, given, { caption, stepped: true, compared, ground: where === "level" ? level : undefined });
  if (routine.id === OWN_ID) runOwn(store);
}

/** Once the routine is edited or searched again, the case on screen may no longer be one that it fails. */
export function dropFoundCaption({ scene, show }: Store): void {
  if (scene.peek().caption.startsWith(FOUND)) show({ caption: "" });
}

export function cancelHunt(store: Store): void {
  huntOf(store).running?.abort();
}

/** Only ever called for a click. */
export async function startHunt(store: Store, routine: Routine): Promise<void> {
  cancelHunt(store);
  dropFoundCaption(store);
  const [{ scene }, state, { drafts }] = [store, huntOf(store), draftsOf(store)];
  const [shown, isOwn] = [scene.value, routine.id === OWN_ID];
  const controller = (state.running = new AbortController());
  let current = huntFor(store, routine);
  const update = (changes: Partial<Hunt>): void => {
    current = { ...current, ...changes };
    if (state.running === controller) state.hunt.value = current;
  };
  update({});
  if (isOwn) stopOwn(store);

  const unwatch = effect(() => {
    const isEdited = isOwn && drafts.value[routine.subject] !== routine;
    if (isEdited || subjectOf(store) !== routine.subject) controller.abort();
  });
  try {
    const sandbox = new Sandbox(isOwn ? await ownJob(routine) : jobOf(routine), controller.signal);
    const ask: Ask = (questions, isGuess) => sandbox.run(questions, false, isGuess ? GUESS_TIME_LIMIT : TIME_LIMIT);
    const { plan, level } = current;
    const report = await search(plan, ask, { tiles: tilesOf(level), onProgress: (report) => update({ report }) });
    update({ report, state: "done" });
    // Someone who went on working during the search keeps their scene.
    const worst = report.findings.at(0);
    if (worst?.found.grade === "fault" && scene.value === shown) {
      attempt(store, () => showFinding(store, current, worst, level ? "level" : "smallest"));
    }
  } catch (error) {
    const problem = problemOf(error);
    if (controller.signal.aborted) update({ state: "cancelled" });
    else update({ state: "failed", problem: `${problem.line ? `Line ${problem.line}: ` : ""}${problem.text}` });
    if (current.state === "failed" && isOwn && problem.line) ownRunOf(store).problem.value = problem;
  } finally {
    unwatch();
    controller.abort();
  }
}

/** The cases that a search of this routine would try now, as a file. */
export function casesFor(store: Store, routine: Routine): string {
  const { plan, level } = huntFor(store, routine);
  return writeCases(plan, solvedCases(plan, tilesOf(level)), level?.tiles);
}
