/** Scene files as editors save them: told from levels, and turned into text. */

import { init_levels, read_text } from "../../js/levels.js";
import { holdsCases } from "../../common/format/cases-file.js";
import { MOST_SCENE_BYTES } from "../../common/format/file.js";

const SEARCHED_BYTES = 2 ** 16;

/** The ASCII in a part of a file, which is enough to tell what the file is, and the same in every encoding. */
export const asciiOf = async (part: Blob): Promise<string> => (await part.text()).replace(/[\0\uFEFF\uFFFD]/g, "");

/** The `format` of one of gridsweep's own files. It looks at both ends, because tools may sort a file's keys. */
export async function formatOf(file: Blob): Promise<string | undefined> {
  const ends = new Blob([file.slice(0, SEARCHED_BYTES), file.slice(-SEARCHED_BYTES)]);
  return /"format"\s*:\s*"(gridsweep-\w*)/.exec(await asciiOf(ends))?.[1];
}

export async function isCasesFile(file: Blob): Promise<boolean> {
  return holdsCases(await asciiOf(file.slice(0, SEARCHED_BYTES)));
}

/** A file's text, decoded by the level reader. */
export async function textOf(file: Blob): Promise<string> {
  const [bytes] = await Promise.all([file.arrayBuffer(), init_levels()]);
  return read_text(new Uint8Array(bytes));
}

export async function sceneText(file: Blob): Promise<string> {
  if (file.size > MOST_SCENE_BYTES) throw new Error("It is larger than the limit of 32 MB for a scene file.");
  return (await textOf(file)).trim();
}
