/** The history of the user's own scenes, in IndexedDB. `docs/sharing.md` describes what is stored. */

import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Sketch } from "./sketch.js";

/** Beyond this many, the oldest of the scenes without a name are dropped. */
export const MOST_UNNAMED = 50;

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
  /** Changes with each write, so that a browser tab can tell whether it still has the latest. */
  revision: string;
  /** The browser tab that wrote it last. */
  writer: string;
}

interface Schema extends DBSchema {
  entries: { key: string; value: Entry };
  files: { key: string; value: string };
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
    }));
  }

  /** Newest first. */
  async list(): Promise<Entry[]> {
    return (await (await this.#open()).getAll("entries")).sort((a, b) => b.time - a.time);
  }

  async read(id: string): Promise<{ entry: Entry; file: string } | undefined> {
    const transaction = (await this.#open()).transaction(["entries", "files"]);
    const [entry, file] = await Promise.all([
      transaction.objectStore("entries").get(id),
      transaction.objectStore("files").get(id),
    ]);
    return entry && file !== undefined ? { entry, file } : undefined;
  }

  /**
   * Writes over the `base` entry only if the same browser tab wrote that. Another tab may still be
   * showing its own version, so otherwise the scene gets an entry of its own.
   */
  async write({ file, base, ...rest }: Save): Promise<Version> {
    const transaction = (await this.#open()).transaction(["entries", "files"], "readwrite");
    const [entries, files] = [transaction.objectStore("entries"), transaction.objectStore("files")];
    async function put(): Promise<Version> {
      const all = await entries.getAll();
      // A save that was cut short by closing the page is tried again, and may have got through.
      const done = all.find(({ revision }) => revision === rest.revision);
      if (done) return done;
      const before = all.find(({ id }) => id === base?.id);
      const kept = before && before.revision === base?.revision && before.writer === rest.writer ? before : undefined;
      const continues = kept ? kept.continues : before?.name || before?.continues;
      const entry = { ...rest, continues, id: kept?.id ?? rest.revision, name: kept?.name ?? "" };
      const unnamed = all.filter((other) => !other.name && other !== kept).sort((a, b) => b.time - a.time);
      const dropped = kept
        ? []
        : unnamed.slice(MOST_UNNAMED - 1).flatMap(({ id }) => [entries.delete(id), files.delete(id)]);
      await Promise.all([entries.put(entry), files.put(file, entry.id), ...dropped]);
      return entry;
    }
    const [{ id, revision }] = await Promise.all([put(), transaction.done]);
    return { id, revision };
  }

  async rename(id: string, name: string): Promise<void> {
    const { store, done } = (await this.#open()).transaction("entries", "readwrite");
    const entry = await store.get(id);
    await Promise.all([entry && store.put({ ...entry, name }), done]);
  }

  async remove(id: string): Promise<void> {
    const transaction = (await this.#open()).transaction(["entries", "files"], "readwrite");
    await Promise.all([
      transaction.objectStore("entries").delete(id),
      transaction.objectStore("files").delete(id),
      transaction.done,
    ]);
  }
}
