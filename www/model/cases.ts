/** Looking at cases in the Compare tab, without losing the user's scene. */

import { signal } from "@preact/signals";
import { CASE_TILES, type CaseList, casePatch, type Ground, isLong } from "../../common/judge/cases.js";
import type { Case, Comparison } from "../../common/judge/questions.js";
import { OPENING_SCENE } from "../../common/scene/opening.js";
import { scaledBody } from "../../common/scene/scaling.js";
import type { Scene } from "../../common/scene/scene.js";
import type { Tiles } from "../../common/scene/tiles.js";
import { openExample } from "./edits.js";
import { perFigure, type Store } from "./store.js";

/** Cases that are opened one after another are undone together. */
const LOOKING_AT_CASES = Symbol();

/** The user's scene: the current one, unless that is a case which is only being looked at. */
export function ownScene(store: Store): Scene {
  if (store.isOpen(LOOKING_AT_CASES) && store.sceneBefore(LOOKING_AT_CASES).level !== CASE_TILES) {
    return store.sceneBefore(LOOKING_AT_CASES);
  }
  // After a reload the case is still on screen, but the step that led to it is forgotten.
  const isCase = store.scene.value.level === CASE_TILES && !store.work.value;
  return isCase ? (store.lastWork()?.latest.value ?? OPENING_SCENE) : store.scene.value;
}

interface Opening {
  caption: string;
  /** Whether to start at the first step of a point's sweep, and not at its end. */
  stepped?: boolean;
  compared?: Partial<Comparison>;
  ground?: Ground;
}

/** Looks at a case in the Compare tab. One Undo brings the scene back. */
export function openCase(store: Store, given: Case, { caption, stepped, compared, ground }: Opening): void {
  const isStepped = stepped && "from" in given && !given.box && !isLong(given.from, given.to, given.tile_size);
  const patch = casePatch(given, { ...store.scene.value.compared, recorded: undefined, ...compared }, ground);
  const example = { title: "", notice: caption, scene: () => ({ ...patch, step: isStepped ? 0 : null }) };
  openExample(store, "compare", example, LOOKING_AT_CASES);
}

/** The list that the user has opened, and which of its cases they last looked at. */
export const openedCasesOf = perFigure(() => signal<(CaseList & { name: string; index: number }) | null>(null));

function groundFor(store: Store, given: Case, name: string, level: Tiles | undefined): Ground | undefined {
  if ("a0" in given || given.solids) return undefined;
  const { tile_size } = given;
  const body = scaledBody(OPENING_SCENE.body, tile_size);
  if (level) return { ...OPENING_SCENE, tiles: { ...level, tile_size }, level: name, body };
  const own = ownScene(store);
  if (own.tiles.tile_size.every((size, axis) => Math.fround(size) === Math.fround(tile_size[axis]))) return own;
  throw new Error(
    `It lists no solids, and its tiles of ${tile_size.join(" × ")} are not this scene's. ` +
      "Open the level that it was made on first, or the whole cases file.",
  );
}

export function showListedCase(store: Store, list: CaseList & { name: string }, index: number): void {
  const given = list.cases[index];
  const ground = groundFor(store, given, list.name, list.level);
  const what = list.cases.length > 1 ? `Case ${index + 1} of ${list.name}` : `The case in ${list.name}`;
  const where = ground && !list.level ? ", on your tiles since it lists no solids" : "";
  openCase(store, given, {
    caption: `${what}${where}. Undo brings your scene back.`,
    ground,
    compared: list.compared?.[index],
  });
  openedCasesOf(store).value = list.cases.length > 1 ? { ...list, index } : null;
}
