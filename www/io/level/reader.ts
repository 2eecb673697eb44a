/** The page's side of the worker that reads a level. */

import type { Choice, Summary } from "./choice.js";
import type { Merged } from "./merge.js";
import type { Reply, Request } from "./worker.js";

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

  /** Must have finished before `merge`. */
  read(file: Blob, onProgress: (share: number) => void): Promise<Summary> {
    return this.#ask({ file }, onProgress);
  }

  /** Gives `undefined` if a later choice came before this one's turn. */
  merge(choice: Choice): Promise<Merged | undefined> {
    this.#wanted = choice;
    const merging = this.#queue.then(() => (choice === this.#wanted ? this.#ask<Merged>({ choice }) : undefined));
    this.#queue = merging.catch(() => undefined);
    return merging;
  }

  /** Stops it at once, even in the middle of a file. What was asked is never answered. */
  end(): void {
    this.#worker.onmessage = null;
    this.#worker.terminate();
  }
}
