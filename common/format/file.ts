/** The scene file, which links and the browser's storage hold too. `docs/formats.md` describes it. */

import { checkScene } from "../scene/check.js";
import { gridsOf, type Scene } from "../scene/scene.js";
import { isWritable, makeWritable } from "./grid.js";
import { parseJson, writeJson } from "./json.js";
import { migrated, NEWEST_VERSION } from "./migrate.js";
import { fieldsOf, sceneOf, sceneSchema } from "./scene-fields.js";
import { parse } from "./schema.js";
import { isTrailWritable, makeTrailWritable } from "./trail.js";
import { checkVersion } from "./version.js";

const FORMAT = "gridsweep-scene";
export const MOST_SCENE_BYTES = 32 * 2 ** 20;

export const canWriteNow = (scene: Scene): boolean => gridsOf(scene).every(isWritable) && isTrailWritable(scene.trail);

/** Throws unless `canWriteNow`. */
export function writeSceneNow(scene: Scene): string {
  return `${writeJson({ format: FORMAT, version: NEWEST_VERSION, ...fieldsOf(scene) })}\n`;
}

export async function writeScene(scene: Scene): Promise<string> {
  await Promise.all([...gridsOf(scene).map(makeWritable), makeTrailWritable(scene.trail)]);
  return writeSceneNow(scene);
}

/** Throws an error that names the field at fault. The core accepts the scene that it returns. */
export async function readScene(text: string): Promise<Scene> {
  const file = parseJson(text);
  checkVersion(file, FORMAT, NEWEST_VERSION);
  const scene = await sceneOf(migrated(parse(sceneSchema, file)));
  checkScene(scene);
  return scene;
}
