/** Ties a figure's works to their entries in the database, for one browser tab. */

import { canWriteNow, readScene, writeScene, writeSceneNow } from "../../../common/format/file.js";
import { canWriteRunNow, readRun, writeRun, writeRunNow } from "../../format/run-file.js";
import { Work, type WorkKind } from "../../model/history.js";
import { spelledOut } from "../../model/query.js";
import { isRecording, type Recording } from "../../model/recording.js";
import type { Scene } from "../../../common/scene/scene.js";
import { forgetStored, storedJson, storedKeys, storeJson } from "../../ui/web-storage.js";
import { kindOf, randomId, type Save, SceneDatabase, type Version } from "./database.js";
import { summaryOf } from "./sketch.js";

/** Followed by a revision. A page that closes cannot wait for IndexedDB, so it leaves its last save here. */
const UNSAVED_KEY = "gridsweep.unsaved.";

type Content = Scene | Recording;
export type AnyWork = Work | Work<Recording>;

export const readStored = (file: string, kind: WorkKind): Promise<Content> =>
  kind === "run" ? readRun(file) : readScene(file);

const fileOf = (content: Content): Promise<string> =>
  isRecording(content) ? writeRun(content) : writeScene(spelledOut(content));

/** `undefined` if a large level has to be packed first. */
function fileNowOf(content: Content): string | undefined {
  if (isRecording(content)) return canWriteRunNow(content) ? writeRunNow(content) : undefined;
  return canWriteNow(content) ? writeSceneNow(spelledOut(content)) : undefined;
}

export interface Own<Kept = Scene> {
  content: Kept;
  work: Work<Kept>;
}

export class Recents {
  readonly database = new SceneDatabase();
  /** Each work's entry, and what is in it. */
  readonly #stored = new WeakMap<AnyWork, { version: Version; content: Content }>();
  /** Saves that have been sent to the database, and not yet confirmed. */
  readonly #sent = new Map<AnyWork, { save: Save; content: Content }>();
  #queue: Promise<unknown> = Promise.resolve();
  #latestTime = 0;

  /** `writer` stands for this browser tab, through its reloads. */
  constructor(readonly writer: string) {}

  versionOf(work: AnyWork | undefined): Version | undefined {
    return work && this.#stored.get(work)?.version;
  }

  isSaved(work: AnyWork): boolean {
    const content = work.latest.peek();
    return !content || content === this.#stored.get(work)?.content;
  }

  saveOf(work: AnyWork, content: Content, file: string): Save {
    const [{ kind, madeOn }, { writer }, base] = [work, this, this.versionOf(work)];
    // A closing page may save two works in one millisecond, and the later must still be listed first.
    const time = (this.#latestTime = Math.max(Date.now(), this.#latestTime + 1));
    return { ...summaryOf(content, madeOn), file, base, kind, madeOn, writer, revision: randomId(), time };
  }

  /** From now on, the work's edits go on from the entry that holds it. */
  noteStored(work: AnyWork, content: Content, { id, revision }: Version): void {
    this.#stored.set(work, { version: { id, revision }, content });
  }

  /** Throws if the entry's file cannot be read. */
  loadScene(id: string): Promise<Own | undefined> {
    return this.#load(id, readScene);
  }

  loadRun(id: string): Promise<Own<Recording> | undefined> {
    return this.#load(id, readRun);
  }

  async #load<Kept extends Content>(id: string, read: (file: string) => Promise<Kept>): Promise<Own<Kept> | undefined> {
    const found = await this.database.read(id);
    if (!found) return undefined;
    const content = await read(found.file);
    const work = new Work(content, kindOf(found.entry), found.entry.madeOn);
    this.noteStored(work as AnyWork, content, found.entry);
    return { content, work };
  }

  /** Stores a work as it is now, after the saves before it. Rejects if the browser refuses. */
  save(work: AnyWork): Promise<void> {
    const saving = this.#queue.then(async () => {
      const content = work.latest.peek();
      if (!content || this.isSaved(work)) return;
      const save = this.saveOf(work, content, await fileOf(content));
      this.#sent.set(work, { save, content });
      try {
        this.noteStored(work, content, await this.database.write(save));
      } finally {
        this.#sent.delete(work);
      }
    });
    this.#queue = saving.catch(() => undefined);
    return saving;
  }

  /** Leaves a work for the next page to store. Returns its revision, unless that cannot be done at once. */
  leave(work: AnyWork): string | undefined {
    const [content, sent] = [work.latest.peek(), this.#sent.get(work)];
    const file = content && fileNowOf(content);
    if (!file) return undefined;
    const save = sent?.content === content ? sent.save : this.saveOf(work, content, file);
    return storeJson("localStorage", UNSAVED_KEY + save.revision, save) ? save.revision : undefined;
  }

  /** Takes back what `leave` left, because the page stayed open. */
  unleave(revision: string): void {
    forgetStored("localStorage", UNSAVED_KEY + revision);
  }

  /** Stores what pages left as they closed. */
  async collectLeft(): Promise<void> {
    for (const key of storedKeys("localStorage").filter((each) => each.startsWith(UNSAVED_KEY))) {
      const save = storedJson("localStorage", key) as Save | undefined;
      if (typeof save?.file === "string") await this.database.write(save);
      forgetStored("localStorage", key);
    }
  }
}
