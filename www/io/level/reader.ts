/** The page's side of the worker that reads a level. */

import type { Summary } from "../../../js/levels.js";
import type { Choice, Roles } from "./choice.js";
import type { GivenFile } from "./given.js";
import type { Bitmaps } from "./images.js";
import type { Built, Read, Reply, Request } from "./worker.js";

export class LevelReader {
  readonly #worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  #queue: Promise<unknown> = Promise.resolve();
  #wanted: Choice | undefined;

  #ask<Value>(request: Request, onProgress?: (share: number) => void): Promise<Value> {
    return new Promise((resolve, reject) => {
      this.#worker.onerror = () =>
        reject(new Error("The level reader stopped. Check your connection, then try again."));
      this.#worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        if ("progress" in data) onProgress?.(data.progress);
        else if ("problem" in data) reject(new Error(data.problem));
        else resolve(data.value as Value);
      };
      this.#worker.postMessage(request);
    });
  }

  /** Must have finished before `build`. `map` is the path of the level among the files, if that is known. */
  read(files: readonly GivenFile[], map: string | undefined, onProgress: (share: number) => void): Promise<Read> {
    return this.#ask({ files, map }, onProgress);
  }

  /** `images` are the paths of those at hand. Gives `undefined` if a later choice came before this one's turn. */
  build(choice: Choice, images: string[]): Promise<Built | undefined> {
    this.#wanted = choice;
    const merging = this.#queue.then(() =>
      choice === this.#wanted ? this.#ask<Built>({ choice, images }) : undefined,
    );
    this.#queue = merging.catch(() => undefined);
    return merging;
  }

  /** Stops it at once, even in the middle of a file. What was asked is never answered. */
  end(): void {
    this.#worker.onmessage = null;
    this.#worker.terminate();
  }
}

/** A level that has been read, ready to be chosen from. */
export interface Loaded extends Omit<Read, "content"> {
  reader: LevelReader;
  summary: Summary;
  images: ReadonlyMap<string, Blob>;
  bitmaps: Bitmaps;
  /** Why an image has no bitmap. */
  imageFaults: ReadonlyMap<string, string>;
  initial: Choice;
  /** The roles that this browser kept from other levels. */
  remembered: Roles;
}
