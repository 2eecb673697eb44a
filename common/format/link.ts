/** A scene in an address's fragment: `#scene1.` and the packed scene file. The 1 is of the packing; the file has its own version. */

import type { Scene } from "../scene/scene.js";
import { pack, unpack } from "./bytes.js";
import { readScene, writeScene } from "./file.js";
import { newerVersion } from "./version.js";

const LONGEST_FRAGMENT = 2 ** 21;
const MOST_INFLATED_BYTES = 4 * 2 ** 20;

export const holdsScene = (fragment: string): boolean => fragment.startsWith("#scene");

export async function writeFragment(scene: Scene): Promise<string> {
  // Text in JSON holds no raw line break, so this drops only the indentation.
  const file = (await writeScene(scene)).replace(/\n */g, "");
  return `#scene1.${await pack(new TextEncoder().encode(file))}`;
}

export async function readFragment(fragment: string): Promise<Scene> {
  if (fragment.length > LONGEST_FRAGMENT) throw new Error("It is longer than the limit of 2 MB.");
  // Mail wraps long lines, and a sentence's punctuation sticks to a link's end.
  const tidied = fragment.replace(/\s|%(20|0A|0D)/gi, "");
  const [, version, packed = ""] = /^#scene(\d{1,9})\.([\w-]*)/.exec(tidied) ?? [];
  if (Number(version) > 1) throw newerVersion(Number(version));
  const bytes = version === "1" ? await unpack(packed, MOST_INFLATED_BYTES) : undefined;
  // The next line may be no part of the link.
  const [firstLine] = fragment.split(/[\r\n]/, 1);
  if (!bytes && firstLine !== fragment) return readFragment(firstLine);
  if (!bytes) throw new Error("It is damaged or cut off. Ask for the whole link again, or for the scene file.");
  return readScene(new TextDecoder().decode(bytes));
}
