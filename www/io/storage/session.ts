/** The tool's scene from one visit to the next: what it starts with, and where its edits go. */

import { readScene } from "../../../common/format/file.js";
import { holdsScene } from "../../../common/format/link.js";
import { messageOf } from "../../../common/errors.js";
import { type Scene, viewOf } from "../../../common/scene/scene.js";
import { perFigure, type Store, type StoreOptions } from "../../model/store.js";
import { download } from "../../ui/download.js";
import { notify } from "../../ui/notices.js";
import { followAddress } from "./address.js";
import { type Autosave, startAutosave } from "./autosave.js";
import { type Bookmark, dropBookmark, leaveBookmark, takeBookmark } from "./bookmark.js";
import { type CarriedOver, carryOver } from "./carry-over.js";
import { keepPreferences } from "./preferences.js";
import { type OwnScene, Recents } from "./recents.js";

export interface Session {
  recents: Recents;
  flush: Autosave["flush"];
}

/** Set for the figure that has storage, which is only the tool's. */
export const sessionOf = perFigure((): { current?: Session } => ({}));

interface Start {
  own?: OwnScene;
  /** A scene that was being looked at on top of it. */
  visited?: Scene;
  unread?: CarriedOver["unread"];
}

/** This browser tab's own scene if it had one, and else the newest of all. */
async function loadOwn(recents: Recents, { id, revision }: Bookmark): Promise<Start> {
  await recents.collectLeft();
  const entries = await recents.database.list();
  const entry =
    entries.find((each) => each.revision === revision) ?? entries.find((each) => each.id === id) ?? entries.at(0);
  if (!entry) return {};
  try {
    return { own: await recents.load(entry.id) };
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
  if (last && before) return { own: before, visited: last.scene, unread };
  if (last) return { own: last, unread };
  const shown = bookmark.shown ? await readScene(bookmark.shown).catch(() => undefined) : undefined;
  if (!shown) return { own, unread };
  // Someone who comes to the page anew wants their own scene, and a link in the address is opened later anyway.
  if (bookmark.isLooking) return { own, unread, visited: isReturn() && !holdsScene(location.hash) ? shown : undefined };
  const fits = own && own.scene.segments.length === shown.segments.length;
  return { own: fits ? { ...own, scene: { ...own.scene, ...viewOf(shown) } } : own, unread };
}

/** Makes the tool's store with `create`, and from then on keeps the storage and the address in step with it. */
export async function startSession(create: (options: StoreOptions) => Store): Promise<Store> {
  const bookmark = takeBookmark();
  const recents = new Recents(bookmark.writer);
  const { own, visited, unread } = await findStart(recents, bookmark);
  const store = create(own ?? { scene: visited });
  if (own && visited) store.visit(visited);
  if (unread) {
    const text = `Could not read your last scene, so it is kept as it is. ${messageOf(unread.error)}`;
    const run = (): void => download("gridsweep-unread.json", unread.text, "application/json");
    notify(store, text, "problem", { label: "Download it", run });
  }
  keepPreferences(store);
  const { flush, leave } = startAutosave(store, recents);
  sessionOf(store).current = { recents, flush };
  addEventListener("pagehide", () => {
    const [left, work] = [leave(), store.lastWork()];
    const version = recents.versionOf(work);
    const revision = (work && left.get(work)) ?? version?.revision;
    leaveBookmark(store, { writer: recents.writer, id: version?.id, revision });
  });
  // The browser kept the page, and the user has come back to it.
  addEventListener("pageshow", dropBookmark);
  await followAddress(store);
  return store;
}
