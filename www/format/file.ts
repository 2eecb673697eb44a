/** The scene file, which links and the browser's storage hold too. `docs/sharing.md` describes it. */

import { checkScene } from "../model/check.js";
import { gridsOf, type Scene } from "../model/scene.js";
import { isWritable, makeWritable } from "./grid.js";
import { Field, writeJson } from "./json.js";
import { fromVersion1 } from "./migrate.js";
import { isTrailWritable, makeTrailWritable } from "./trail.js";
import { readVersion1 } from "./version-1.js";
import { readVersion2, writeVersion2 } from "./version-2.js";

const FORMAT = "gridsweep-scene";
const VERSION = 2;
export const MOST_SCENE_BYTES = 32 * 2 ** 20;

/** How everything that this version writes begins. */
export const FILE_START = `{\n  "format": "${FORMAT}",\n  "version": ${VERSION},\n`;

export const newerVersion = (version: number): Error =>
  new Error(`It comes from a newer gridsweep (format version ${version}). Reload or update this page.`);

export const canWriteNow = (scene: Scene): boolean => gridsOf(scene).every(isWritable) && isTrailWritable(scene.trail);

/** Throws unless `canWriteNow`. */
export function writeSceneNow(scene: Scene): string {
  return `${writeJson({ format: FORMAT, version: VERSION, ...writeVersion2(scene) })}\n`;
}

export async function writeScene(scene: Scene): Promise<string> {
  await Promise.all([...gridsOf(scene).map(makeWritable), makeTrailWritable(scene.trail)]);
  return writeSceneNow(scene);
}

/** Throws an error that names the field at fault. The core accepts the scene that it returns. */
export async function readScene(text: string): Promise<Scene> {
  const root = Field.parse(text);
  root.at("format").oneOf([FORMAT]);
  const version = root.at("version").whole(1, 2 ** 31);
  if (version > VERSION) throw newerVersion(version);

  const scene = version === 1 ? fromVersion1(await readVersion1(root)) : await readVersion2(root);
  checkScene(scene);
  return scene;
}
