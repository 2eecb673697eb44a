/** Saving all that is stored as one file, and putting such a file back. */

import { type BackedUp, MOST_BACKUP_BYTES, readBackup, writeBackup } from "../../format/backup-file.js";
import { textOf } from "../../format/sniff.js";
import { formatCount } from "../../../common/numerals.js";
import { askToKeepStorage } from "../../ui/web-storage.js";
import { download } from "../../ui/download.js";
import { kindOf, type SceneDatabase } from "./database.js";
import { readStored } from "./recents.js";
import { summaryOf } from "./sketch.js";

const UNREAD = { title: "A scene that could not be read", sketch: { boxes: [], lines: [] } };

export async function saveBackup(database: SceneDatabase): Promise<void> {
  const entries: BackedUp[] = [];
  for (const { id } of await database.list()) {
    const found = await database.read(id);
    if (found) entries.push({ ...found.entry, kind: kindOf(found.entry), file: found.file });
  }
  const backup = new Blob(writeBackup(entries));
  if (backup.size > MOST_BACKUP_BYTES)
    throw new RangeError(
      "Together they are over the limit of 256 MB. Export the largest by themselves, and delete those.",
    );
  download("gridsweep-scenes.json", backup, "application/json");
}

/** Adds the file's entries to those that are stored, and changes none of those. Returns what it did, in a sentence. */
export async function restoreBackup(database: SceneDatabase, file: Blob): Promise<string> {
  if (file.size > MOST_BACKUP_BYTES) throw new RangeError("It is larger than the limit of 256 MB for saved scenes.");
  const entries = readBackup((await textOf(file)).trim());
  let added = 0;
  for (const entry of entries) {
    const summary = await readStored(entry.file, entry.kind).then(
      (content) => summaryOf(content, entry.madeOn),
      () => UNREAD,
    );
    if (await database.add({ ...entry, ...summary })) added++;
  }
  void askToKeepStorage();
  const known = entries.length - added;
  return `Added ${added} of the file's ${formatCount(entries.length, "entry", "entries")}.${known > 0 ? " The rest were here already." : ""}`;
}
