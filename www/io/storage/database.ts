/**
 * The history of the user's own scenes, in the IndexedDB database `gridsweep`. An entry is written 0.3 s after an edit or
 * the last frame of a run, and never during a drag. The page also stores:
 *
 * - in IndexedDB, `gridsweep-art`: the art of the 20 levels shown last;
 * - in `localStorage`, `gridsweep.preferences`, `gridsweep.tile-roles` (what each tileset's tiles were made into), drafts
 *   of routines, and `gridsweep.unsaved.*` (a closing page's last edit, until the next page moves it here);
 * - in `sessionStorage`, `gridsweep.tab`: what this browser tab shows, while it reloads.
 *
 * The first release kept scenes under `gridsweep.scene*` in `localStorage`. They are moved here when first seen.
 */

import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { WorkKind } from "../../model/history.js";
import type { TabId } from "../../../common/scene/scene.js";
import type { Sketch } from "./sketch.js";

/** Beyond this many of one kind, the oldest are dropped. What is painted or named is never dropped. */
export const MOST_OF_A_KIND = 50;

/** What the list of recent scenes shows. The scene file is stored apart, since it can be large. */
export interface Entry {
  id: string;
  /** Given by the user, or "". */
  name: string;
  /** What the page makes of the scene, for while it has no name. */
  title: string;
  /** The name of the entry that it was begun from, in another browser tab. */
  continues?: string;
  /** Of the last edit, in milliseconds since 1970. */
  time: number;
  sketch: Sketch;
  /** As in `Work`. An earlier release stored neither. */
  kind?: WorkKind;
  madeOn?: TabId;
  /** Changes with each write, so that a browser tab can tell whether it still has the latest. */
  revision: string;
  /** The browser tab that wrote it last. */
  writer: string;
}

interface Schema extends DBSchema {
  entries: { key: string; value: Entry };
  files: { key: string; value: string };
}

/** An entry that does not say may have been painted. */
export const kindOf = ({ kind = "painted" }: Pick<Entry, "kind">): WorkKind => kind;

/** The entries that must go to make room for a new one. Each kind has its own room, so no kind pushes out another. */
function crowdedOut(entries: readonly Entry[], kind: WorkKind): Entry[] {
  if (kind === "painted") return [];
  const alike = entries.filter((entry) => !entry.name && kindOf(entry) === kind);
  return alike.sort((a, b) => b.time - a.time).slice(MOST_OF_A_KIND - 1);
}

export const labelOf = ({ name, continues, title }: Entry): string =>
  name || (continues ? `${continues}, continued` : title);

/** An entry as a browser tab last saw it. */
export type Version = Pick<Entry, "id" | "revision">;

export interface Save extends Omit<Entry, "id" | "name"> {
  file: string;
  /** The entry that this continues, if any. */
  base?: Version;
}

/** `crypto.randomUUID` is missing on plain HTTP. */
export const randomId = (): string => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

export class SceneDatabase {
  #opening: Promise<IDBPDatabase<Schema>> | undefined;

  /** Rejects if the browser has storage turned off. */
  async #open(): Promise<IDBPDatabase<Schema>> {
    const forget = (): void => (this.#opening = undefined);
    return (this.#opening ??= openDB<Schema>("gridsweep", 1, {
      upgrade(database) {
        database.createObjectStore("entries", { keyPath: "id" });
        database.createObjectStore("files");
      },
      blocking: () => void this.#opening?.then((database) => database.close()).then(forget),
      terminated: forget,
    }).catch((error: unknown) => {
      // The next use tries again.
      forget();
      throw error;
    }));
  }

  /** Both stores in one transaction, which is over when `done` settles. */
  async #stores<Mode extends IDBTransactionMode>(mode: Mode) {
    const transaction = (await this.#open()).transaction(["entries", "files"], mode);
    return {
      entries: transaction.objectStore("entries"),
      files: transaction.objectStore("files"),
      done: transaction.done,
    };
  }

  /** Newest first. */
  async list(): Promise<Entry[]> {
    return (await (await this.#open()).getAll("entries")).sort((a, b) => b.time - a.time);
  }

  async read(id: string): Promise<{ entry: Entry; file: string } | undefined> {
    const { entries, files } = await this.#stores("readonly");
    const [entry, file] = await Promise.all([entries.get(id), files.get(id)]);
    return entry && file !== undefined ? { entry, file } : undefined;
  }

  /**
   * Writes over the `base` entry only if the same browser tab wrote that. Another tab may still be
   * showing its own version, so otherwise the scene gets an entry of its own.
   */
  async write({ file, base, ...rest }: Save): Promise<Version> {
    const { entries, files, done } = await this.#stores("readwrite");
    async function put(): Promise<Version> {
      const all = await entries.getAll();
      // A save that was cut short by closing the page is tried again, and may have got through.
      const written = all.find(({ revision }) => revision === rest.revision);
      if (written) return written;
      const before = all.find(({ id }) => id === base?.id);
      const kept = before && before.revision === base?.revision && before.writer === rest.writer ? before : undefined;
      const continues = kept ? kept.continues : before?.name || before?.continues;
      const entry = { ...rest, continues, id: kept?.id ?? rest.revision, name: kept?.name ?? "" };
      const dropped = (kept ? [] : crowdedOut(all, kindOf(rest))).flatMap(({ id }) => [
        entries.delete(id),
        files.delete(id),
      ]);
      await Promise.all([entries.put(entry), files.put(file, entry.id), ...dropped]);
      return entry;
    }
    const [{ id, revision }] = await Promise.all([put(), done]);
    return { id, revision };
  }

  /** Adds an entry from elsewhere, and drops none. Returns false if its revision is stored already. */
  async add({ file, ...rest }: Omit<Entry, "id" | "writer"> & { file: string }): Promise<boolean> {
    const { entries, files, done } = await this.#stores("readwrite");
    const isNew = !(await entries.getAll()).some(({ revision }) => revision === rest.revision);
    const id = randomId();
    const puts = isNew ? [entries.put({ ...rest, id, writer: "" }), files.put(file, id)] : [];
    await Promise.all([...puts, done]);
    return isNew;
  }

  async rename(id: string, name: string): Promise<void> {
    const { store, done } = (await this.#open()).transaction("entries", "readwrite");
    const entry = await store.get(id);
    await Promise.all([entry && store.put({ ...entry, name }), done]);
  }

  async remove(id: string): Promise<void> {
    const { entries, files, done } = await this.#stores("readwrite");
    await Promise.all([entries.delete(id), files.delete(id), done]);
  }
}
