/** The art of the latest levels, in a database of its own. A scene holds only the key. */

import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { type Art, ArtBackdrop } from "./art.js";
import { decodeImages } from "./images.js";

const MOST_KEPT = 20;

interface Stored {
  art: Art;
  /** Bytes, because some browsers cannot store a `Blob` in a private window. */
  images: [path: string, bytes: ArrayBuffer, type: string][];
}

interface Schema extends DBSchema {
  art: { key: string; value: Stored };
  /** When each was last shown, in milliseconds since 1970. */
  times: { key: string; value: { key: string; time: number } };
}

async function withDatabase<Result>(use: (database: IDBPDatabase<Schema>) => Promise<Result>): Promise<Result> {
  const database = await openDB<Schema>("gridsweep-art", 1, {
    upgrade(fresh) {
      fresh.createObjectStore("art");
      fresh.createObjectStore("times", { keyPath: "key" });
    },
  });
  return use(database).finally(() => database.close());
}

/** Rejects if the browser has storage turned off, or has no room. */
export async function storeArt(key: string, art: Art, blobs: ReadonlyMap<string, Blob>): Promise<void> {
  const used = new Set(art.stamps.map((stamp) => "picture" in stamp && stamp.picture.image));
  const images: Stored["images"] = [];
  for (const [path, blob] of blobs) if (used.has(path)) images.push([path, await blob.arrayBuffer(), blob.type]);
  await withDatabase(async (database) => {
    const dropped = (await database.getAll("times")).sort((a, b) => b.time - a.time).slice(MOST_KEPT - 1);
    const transaction = database.transaction(["art", "times"], "readwrite");
    const [arts, times] = [transaction.objectStore("art"), transaction.objectStore("times")];
    await Promise.all([
      ...dropped.flatMap((old) => [arts.delete(old.key), times.delete(old.key)]),
      arts.put({ art, images }, key),
      times.put({ key, time: Date.now() }),
      transaction.done,
    ]);
  });
}

/** Gives `undefined` for art that this browser does not have, as with a link from someone else. */
export async function loadArt(key: string): Promise<ArtBackdrop | undefined> {
  const stored = await withDatabase(async (database) => {
    const found = await database.get("art", key);
    if (found) await database.put("times", { key, time: Date.now() });
    return found;
  });
  if (!stored) return undefined;
  const blobs = new Map(stored.images.map(([path, bytes, type]) => [path, new Blob([bytes], { type })]));
  return new ArtBackdrop(stored.art, await decodeImages(blobs));
}
