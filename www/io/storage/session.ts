/** The tool's scene from one visit to the next: what it starts with, and where its edits go. */

import { readScene } from "../../../common/format/file.js";
import { holdsScene } from "../../../common/format/link.js";
import { messageOf } from "../../../common/errors.js";
import { playOf, runFollowsScene } from "../../model/recording.js";
import { type Scene, viewOf } from "../../../common/scene/scene.js";
import { perFigure, type Store, type StoreOptions } from "../../model/store.js";
import { restoreCameras } from "../../stage/camera.js";
import { download } from "../../ui/download.js";
import { notify } from "../../ui/notices.js";
import { followAddress } from "./address.js";
import { type Autosave, startAutosave } from "./autosave.js";
import { type Bookmark, dropBookmark, leaveBookmark, type Place, takeBookmark } from "./bookmark.js";
import { type CarriedOver, carryOver } from "./carry-over.js";
import type { Entry } from "./database.js";
import { keepPreferences } from "./preferences.js";
import { type AnyWork, type Own, Recents } from "./recents.js";

export interface Session extends Pick<Autosave, "watch" | "flush"> {
  recents: Recents;
}

/** Set for the figure that has storage, which is only the tool's. */
export const sessionOf = perFigure((): { current?: Session } => ({}));

interface Start {
  own?: Own;
  /** A scene that was being looked at on top of it. */
  visited?: Scene;
  unread?: CarriedOver["unread"];
}

const entryAt = (entries: readonly Entry[], { id, revision }: Place): Entry | undefined =>
  entries.find((each) => each.revision === revision) ?? entries.find((each) => each.id === id);

/** This browser tab's own scene if it had one, and else the newest of all. */
async function loadOwn(recents: Recents, bookmark: Bookmark): Promise<Start> {
  await recents.collectLeft();
  const entries = (await recents.database.list()).filter(({ kind }) => kind !== "run");
  const entry = entryAt(entries, bookmark) ?? entries.at(0);
  if (!entry) return {};
  try {
    return { own: await recents.loadScene(entry.id) };
  } catch (error) {
    return { unread: { text: (await recents.database.read(entry.id))?.file ?? "", error } };
  }
}

/** Whether the page was reloaded, or reached by Back or Forward. */
const isReturn = (): boolean =>
  performance
    .getEntriesByType("navigation")
    .some((entry) => (entry as PerformanceNavigationTiming).type !== "navigate");

async function findStart(recents: Recents, bookmark: Bookmark): Promise<Start> {
  const carried = await carryOver(recents);
  // With storage turned off the page still works, and the first edit says that it will not be kept.
  const { own, unread = own ? undefined : carried.unread } = await loadOwn(recents, bookmark).catch((): Start => ({}));
  const { last, before } = carried;
  if (last && before) return { own: before, visited: last.content, unread };
  if (last) return { own: last, unread };
  const shown = bookmark.shown ? await readScene(bookmark.shown).catch(() => undefined) : undefined;
  if (!shown) return { own, unread };
  // Someone who comes to the page anew wants their own scene, and a link in the address is opened later anyway.
  if (bookmark.isLooking) return { own, unread, visited: isReturn() && !holdsScene(location.hash) ? shown : undefined };
  const fits = own && own.content.segments.length === shown.segments.length;
  return { own: fits ? { ...own, content: { ...own.content, ...viewOf(shown) } } : own, unread };
}

/** Brings back this browser tab's run. If it cannot be read, the list of recent scenes says why. */
async function loadRun(store: Store, recents: Recents, { run }: Bookmark): Promise<void> {
  const entry = run && entryAt(await recents.database.list(), run);
  if (!entry) return;
  const play = playOf(store);
  play.work.value = (await recents.loadRun(entry.id))?.work;
  if (run.followsScene && isReturn()) play.playedOn.value = store.framing.peek();
}

function bookmarkOnLeaving(store: Store, recents: Recents, left: ReturnType<Autosave["leave"]>): void {
  function placeOf(work: AnyWork | undefined): Place {
    const version = recents.versionOf(work);
    return { id: version?.id, revision: (work && left.get(work)) ?? version?.revision };
  }
  const work = playOf(store).work.peek();
  const run = work && { ...placeOf(work), followsScene: runFollowsScene(store) };
  leaveBookmark(store, { writer: recents.writer, ...placeOf(store.lastWork()), run });
}

/** Makes the tool's store with `create`, and from then on keeps the storage and the address in step with it. */
export async function startSession(create: (options: StoreOptions) => Store): Promise<Store> {
  const bookmark = takeBookmark();
  const recents = new Recents(bookmark.writer);
  const { own, visited, unread } = await findStart(recents, bookmark);
  const store = create({ scene: own?.content ?? visited, work: own?.work });
  if (own && visited) store.visit(visited);
  if (unread) {
    const text = `Could not read your last scene, so it is kept as it is. ${messageOf(unread.error)}`;
    const run = (): void => download("gridsweep-unread.json", unread.text, "application/json");
    notify(store, text, "problem", { label: "Download it", run });
  }
  keepPreferences(store);
  const { watch, flush, leave } = startAutosave(store, recents);
  watch(store);
  sessionOf(store).current = { recents, watch, flush };
  addEventListener("pagehide", () => bookmarkOnLeaving(store, recents, leave()));
  // The browser kept the page, and the user has come back to it.
  addEventListener("pageshow", dropBookmark);
  await followAddress(store);
  await loadRun(store, recents, bookmark).catch(() => undefined);
  if (isReturn()) restoreCameras(store, bookmark.cameras ?? {});
  return store;
}
