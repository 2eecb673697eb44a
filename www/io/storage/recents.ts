/** Ties a figure's works to their entries in the database, for one browser tab. */

import { canWriteNow, readScene, writeScene, writeSceneNow } from "../../../common/format/file.js";
import { Work } from "../../model/history.js";
import { spelledOut } from "../../model/query.js";
import type { Scene } from "../../../common/scene/scene.js";
import { randomId, type Save, SceneDatabase, type Version } from "./database.js";
import { sketchOf, titleOf } from "./sketch.js";
import { forgetStored, storedJson, storedKeys, storeJson } from "../../ui/web-storage.js";

/** Followed by a revision. A page that closes cannot wait for IndexedDB, so it leaves its last save here. */
const UNSAVED_KEY = "gridsweep.unsaved.";

export function saveOf(scene: Scene, file: string, writer: string, base?: Version): Save {
  return { file, base, writer, revision: randomId(), time: Date.now(), title: titleOf(scene), sketch: sketchOf(scene) };
}

export interface OwnScene {
  scene: Scene;
  work: Work;
}

export class Recents {
  readonly database = new SceneDatabase();
  /** Each work's entry, and the scene that is in it. */
  readonly #stored = new WeakMap<Work, { version: Version; scene: Scene }>();
  /** Saves that have been sent to the database, and not yet confirmed. */
  readonly #sent = new Map<Work, { save: Save; scene: Scene }>();
  #queue: Promise<unknown> = Promise.resolve();

  /** `writer` stands for this browser tab, through its reloads. */
  constructor(readonly writer: string) {}

  versionOf(work: Work | undefined): Version | undefined {
    return work && this.#stored.get(work)?.version;
  }

  isSaved(work: Work): boolean {
    const scene = work.latest.peek();
    return !scene || scene === this.#stored.get(work)?.scene;
  }

  /** A work whose edits go on from the entry that holds `scene`, if one does. */
  workOn(scene: Scene, version?: Version): OwnScene {
    const work = new Work(scene);
    if (version) this.#stored.set(work, { version: { id: version.id, revision: version.revision }, scene });
    return { work, scene };
  }

  /** Throws if the entry's file cannot be read. */
  async load(id: string): Promise<OwnScene | undefined> {
    const found = await this.database.read(id);
    return found && this.workOn(await readScene(found.file), found.entry);
  }

  /** Stores a work's latest scene, after the saves before it. Rejects if the browser refuses. */
  save(work: Work): Promise<void> {
    const saving = this.#queue.then(async () => {
      const scene = work.latest.peek();
      if (!scene || this.isSaved(work)) return;
      const save = saveOf(scene, await writeScene(spelledOut(scene)), this.writer, this.versionOf(work));
      this.#sent.set(work, { save, scene });
      try {
        this.#stored.set(work, { version: await this.database.write(save), scene });
      } finally {
        this.#sent.delete(work);
      }
    });
    this.#queue = saving.catch(() => undefined);
    return saving;
  }

  /** Leaves a work's latest scene for the next page to store. Returns its revision, unless that cannot be done at once. */
  leave(work: Work): string | undefined {
    const [scene, sent] = [work.latest.peek(), this.#sent.get(work)];
    if (!scene || !canWriteNow(scene)) return undefined;
    const save =
      sent?.scene === scene
        ? sent.save
        : saveOf(scene, writeSceneNow(spelledOut(scene)), this.writer, this.versionOf(work));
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
