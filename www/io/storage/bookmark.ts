/** What one browser tab was showing, so that a reload comes back to it. It is no part of the history. */

import { canWriteNow, writeSceneNow } from "../../../common/format/file.js";
import { OPENING_SCENE } from "../../../common/scene/opening.js";
import { viewOf } from "../../../common/scene/scene.js";
import type { Store } from "../../model/store.js";
import { type Cameras, camerasOf } from "../../stage/camera.js";
import { randomId } from "./database.js";
import { forgetStored, storedJson, storeJson } from "../../ui/web-storage.js";

const KEY = "gridsweep.tab";

/** An entry, and the revision that it was last left or stored as. */
export interface Place {
  id?: string;
  revision?: string;
}

/** Its own place is that of the user's own scene. */
export interface Bookmark extends Place {
  writer: string;
  /** The latest run of play, and whether it was played on the scene that is shown. */
  run?: Place & { followsScene: boolean };
  cameras?: Cameras;
  /** Whether the picture was of an example or a link, and not of that scene. */
  isLooking?: boolean;
  /** The file of the scene on screen. For the user's own it has no tiles, and only its view is used. */
  shown?: string;
}

/** Takes the bookmark away, so that a copy of this browser tab does not take itself for the original. */
export function takeBookmark(): Bookmark {
  const bookmark = storedJson("sessionStorage", KEY) as Bookmark | undefined;
  dropBookmark();
  return typeof bookmark?.writer === "string" ? bookmark : { writer: randomId() };
}

export const dropBookmark = (): void => forgetStored("sessionStorage", KEY);

export function leaveBookmark(store: Store, own: Omit<Bookmark, "isLooking" | "shown" | "cameras">): void {
  const [{ scene, work }, cameras] = [store, camerasOf(store)];
  const isLooking = !work.peek();
  const { segments } = scene.peek();
  const shown = isLooking ? scene.peek() : { ...OPENING_SCENE, segments, ...viewOf(scene.peek()) };
  const file = canWriteNow(shown) ? writeSceneNow(shown) : undefined;
  if (!storeJson("sessionStorage", KEY, { ...own, isLooking, shown: file, cameras }))
    storeJson("sessionStorage", KEY, own);
}
