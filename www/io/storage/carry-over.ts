/** The scenes that the first release kept in `localStorage`. Each becomes an entry of the history. */

import { readScene } from "../../../common/format/file.js";
import { Work } from "../../model/history.js";
import type { Own, Recents } from "./recents.js";
import { forgetStored, storedKeys, storedText } from "../../ui/web-storage.js";

/** The last scene was in the first free slot, and the user's own was in `before` while that was an example. */
const RELEASED_KEY = /^gridsweep\.scene(\.before|\.\d+)?$/;
const BEFORE_KEY = "gridsweep.scene.before";

export interface CarriedOver {
  /** The last scene, and the one that Undo led back to. */
  last?: Own;
  before?: Own;
  /** What could not be read. It stays where it is. */
  unread?: { text: string; error: unknown };
}

/** A scene leaves `localStorage` only once the database has it. */
export async function carryOver(recents: Recents): Promise<CarriedOver> {
  const carried: CarriedOver = {};
  const keys = storedKeys("localStorage").filter((key) => RELEASED_KEY.test(key));
  const slotOf = (key: string): number => (key === BEFORE_KEY ? Infinity : Number(key.split(".")[2] ?? 1));
  // The scene that the released page would have opened comes last, so that it is the newest.
  keys.sort((a, b) => slotOf(b) - slotOf(a));
  for (const [index, key] of keys.entries()) {
    const text = storedText("localStorage", key);
    if (text === undefined) continue;
    try {
      const scene = await readScene(text);
      const work = new Work(scene, "painted");
      const save = { ...recents.saveOf(work, scene, text), time: Date.now() - keys.length + index };
      const version = await recents.database.write(save).catch(() => undefined);
      if (version) {
        recents.noteStored(work, scene, version);
        forgetStored("localStorage", key);
      }
      carried[key === BEFORE_KEY ? "before" : "last"] = { content: scene, work };
    } catch (error) {
      carried.unread = { text, error };
    }
  }
  return carried;
}
