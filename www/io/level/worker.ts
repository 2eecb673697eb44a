/** Reads one level file and keeps its cells. It blocks, and its memory goes only when it is ended. */

import { init_levels, inspect_level, type InspectedLayer } from "../../../js/levels.js";
import { messageOf } from "../../model/errors.js";
import type { Choice, Summary } from "./choice.js";
import { type Merged, mergeLayers } from "./merge.js";

export type Request = { file: Blob } | { choice: Choice };
export type Reply = { progress: number } | { value: Summary | Merged } | { problem: string };

const reply = (message: Reply): void => postMessage(message);
let layers: InspectedLayer[] = [];

async function answer(request: Request): Promise<Summary | Merged> {
  if ("choice" in request) return mergeLayers(layers, request.choice);
  const [content] = await Promise.all([request.file.arrayBuffer(), init_levels()]);
  const inspection = inspect_level(new Uint8Array(content), (progress) => reply({ progress }));
  ({ layers } = inspection);
  if (layers.length === 0)
    throw new Error("It has no tile layers. Objects, entities and images are not read as walls.");
  return { format: inspection.format, layers: layers.map((layer) => ({ ...layer, cells: undefined })) };
}

addEventListener("message", ({ data }: MessageEvent<Request>) => {
  answer(data).then(
    (value) => reply({ value }),
    (error: unknown) => reply({ problem: messageOf(error) }),
  );
});
