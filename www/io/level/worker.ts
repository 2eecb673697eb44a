/** Reads one level and keeps its cells. It blocks, and its memory goes only when it is ended. */

import { init_levels, OpenLevel, read_voxels, type Reading, type Scenery, type Summary } from "../../../js/levels.js";
import { messageOf } from "../../../common/errors.js";
import { type Tiles, tilesWhere } from "../../../common/scene/tiles.js";
import { entriesOf, levelsAmong, type ReadBlob, startsWith } from "./bundle.js";
import { type Choice, forReader, layersOf } from "./choice.js";
import type { GivenFile } from "./given.js";
import { MOST_IMAGE_BYTES } from "./images.js";
import { type Merged, mergedOf } from "./merged.js";

/** Only workers have it, and the page's types are a window's. */
declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

export interface Read {
  /** The paths of all the levels among the files, and of the one that was read. */
  maps: string[];
  map: string;
  /** Copies of the files that it uses, because a file that is saved again in the editor can no longer be read. */
  kept: GivenFile[];
  content: { summary: Summary; images: Map<string, Blob> } | { voxels: Tiles } | { choose: true };
}

/** The reading comes even if the layers cannot be merged, so that the user can choose others. */
export type Built = { reading: Reading } & ({ merged: Merged; scenery: Scenery } | { problem: string });
export type Request = { files: readonly GivenFile[]; map?: string } | { choice: Choice; images: string[] };
export type Reply = { progress: number } | { value: Read | Built } | { problem: string };

const reply = (message: Reply): void => postMessage(message);
const readBlob: ReadBlob = (blob) => new Uint8Array(new FileReaderSync().readAsArrayBuffer(blob));
let level: OpenLevel;

function read(files: readonly GivenFile[], wanted?: string): Read {
  const entries = entriesOf(files, readBlob);
  const isAlone = entries.length === 1 && entries[0].path === files[0].path;
  const found = isAlone ? entries : levelsAmong(entries);
  const main = entries.find(({ path }) => path === wanted) ?? found.at(0);
  if (!main) throw new Error("It holds no Tiled map, LDtk file, CSV, text art or MagicaVoxel model.");
  const kept = new Map<string, GivenFile>();
  const load = (index: number): Uint8Array => {
    const [{ path }, bytes] = [entries[index], entries[index].read()];
    kept.set(path, { path, blob: new Blob([bytes], { type: /\.svg$/i.test(path) ? "image/svg+xml" : "" }) });
    return bytes;
  };
  const done = (content: Read["content"]): Read => ({
    maps: [...new Set([...found, main])].map(({ path }) => path),
    map: main.path,
    kept: [...kept.values()],
    content,
  });
  // The page learns of the others first, so that it can offer them even if this one cannot be read.
  if (found.length > 1 && wanted === undefined) return done({ choose: true });
  const bytes = load(entries.indexOf(main));
  if (startsWith(bytes, "VOX ")) {
    const { size, cells } = read_voxels(bytes);
    return done({ voxels: tilesWhere(size, (index) => cells[index] === 1) });
  }
  const paths = entries.map(({ path }) => path);
  level = new OpenLevel(bytes, { home: main.path, paths, load }, (progress) => reply({ progress }));
  const { summary } = level;
  const hasValues = summary.levels.some(({ layers }) => layers.some(({ values }) => values.length > 0));
  if (!hasValues && summary.missing_levels.length === 0)
    throw new Error("It has no tile layers, and no objects with a shape.");
  const images = new Map<string, Blob>();
  let room = MOST_IMAGE_BYTES;
  for (const [path, index] of summary.images) {
    if (index === null || entries[index].size > room) continue;
    room -= load(index).length;
    images.set(path, kept.get(paths[index])?.blob ?? new Blob());
  }
  return done({ summary, images });
}

function build(choice: Choice, images: string[]): Built {
  const asked = forReader(choice);
  const reading = level.weigh(asked);
  const taken = layersOf(level.summary, reading).filter((_, index) => reading.reasons[index].taken);
  try {
    const merged = mergedOf(level.merge(asked), taken, choice.tile_size);
    return { reading, merged, scenery: level.scenery(asked, images) };
  } catch (error) {
    return { reading, problem: messageOf(error) };
  }
}

async function answer(request: Request): Promise<Read | Built> {
  await init_levels();
  return "files" in request ? read(request.files, request.map) : build(request.choice, request.images);
}

addEventListener("message", ({ data }: MessageEvent<Request>) => {
  answer(data).then(
    (value) => reply({ value }),
    (error: unknown) => reply({ problem: messageOf(error) }),
  );
});
