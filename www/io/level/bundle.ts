/** The given files with their zips laid open, and the levels among them. It blocks, so it runs in the worker. */

import { Archive, MAX_LEVEL_BYTES } from "../../../js/levels.js";
import { type GivenFile, isClutter, MOST_FILES, nameOf, TOO_MANY_FILES } from "./given.js";

const MOST_ZIP_BYTES = 256 * 2 ** 20;
const MOST_UNPACKED_BYTES = 512 * 2 ** 20;
/** A project may have thousands of JSON files, of which only some are maps. */
const MOST_SEARCHED_FILES = 500;
const SEARCHED_BYTES = 2 ** 16;

type Bytes = Uint8Array<ArrayBuffer>;
export type ReadBlob = (blob: Blob) => Bytes;

export interface Entry {
  path: string;
  size: number;
  /** Nothing is read or unpacked before it is asked for. */
  read: () => Bytes;
}

export const startsWith = (bytes: Uint8Array, text: string): boolean =>
  String.fromCharCode(...bytes.subarray(0, text.length)) === text;

function limited(path: string, size: number, read: () => Bytes): Entry {
  const refuse = (): never => {
    throw new RangeError("The file is larger than the limit of 64 MB.");
  };
  return { path, size, read: size > MAX_LEVEL_BYTES ? refuse : read };
}

function zipEntries(zip: GivenFile, readBlob: ReadBlob): Entry[] {
  if (zip.blob.size > MOST_ZIP_BYTES) throw new RangeError("The zip is larger than the limit of 256 MB.");
  function unzipping<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (cause) {
      throw new Error(`${nameOf(zip.path)} is damaged, cut off, encrypted or packed in an unusual way.`, { cause });
    }
  }
  const archive = unzipping(() => new Archive(readBlob(zip.blob)));
  const listed = JSON.parse(unzipping(() => archive.list())) as [name: string, size: number][];
  let unpacked = 0;
  return listed.flatMap(([name, size], index) => {
    const read = (): Bytes => {
      if ((unpacked += size) > MOST_UNPACKED_BYTES) throw new RangeError("The zip unpacks past the limit of 512 MB.");
      return unzipping(() => archive.read(index) as Bytes);
    };
    return name.endsWith("/") || isClutter(name) ? [] : limited(name.replaceAll("\\", "/"), size, read);
  });
}

/** Where two files have one path, the later one stays. */
export function entriesOf(files: readonly GivenFile[], readBlob: ReadBlob): Entry[] {
  const isZip = ({ path, blob }: GivenFile): boolean =>
    // A zip within a folder is seldom meant, and reading each file's start would be slow.
    !path.includes("/") && startsWith(readBlob(blob.slice(0, 4)), "PK\x03\x04");
  const entries = files
    .filter(({ path }) => files.length === 1 || !isClutter(path))
    .flatMap((file) =>
      isZip(file) ? zipEntries(file, readBlob) : limited(file.path, file.blob.size, () => readBlob(file.blob)),
    );
  if (entries.length > MOST_FILES) throw new RangeError(TOO_MANY_FILES);
  return [...new Map(entries.map((entry) => [entry.path, entry])).values()];
}

/** Tiled's maps and tilesets, and LDtk's projects, may all be called .json. */
function isJsonMap({ size, read }: Entry): boolean {
  if (size > MAX_LEVEL_BYTES) return false;
  const bytes = read();
  const ends = [bytes.subarray(0, SEARCHED_BYTES), bytes.subarray(-SEARCHED_BYTES)];
  const text = ends.map((end) => new TextDecoder().decode(end)).join("");
  return /"(tilelayer|tilesets|layerInstances)"/.test(text.replaceAll("\0", ""));
}

/** The files that may be levels, those of editors first. */
export function levelsAmong(entries: readonly Entry[]): Entry[] {
  const named = (pattern: RegExp): Entry[] => entries.filter(({ path }) => pattern.test(path));
  const maps = [
    ...named(/\.(tmx|tmj|ldtk)$/i),
    ...named(/\.json$/i)
      .slice(0, MOST_SEARCHED_FILES)
      .filter(isJsonMap),
  ];
  const choices = [maps, named(/\.ldtkl$/i), named(/\.(vox|csv|map)$/i), named(/(?<!(licen[cs]es?|readme))\.txt$/i)];
  const { compare } = new Intl.Collator("en", { numeric: true });
  return (choices.find((found) => found.length > 0) ?? []).sort((a, b) => compare(a.path, b.path));
}
