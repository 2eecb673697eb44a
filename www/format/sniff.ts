/** Scene files as editors save them: told from levels, and turned into text. */

import { holdsCases } from "./cases-file.js";
import { MOST_SCENE_BYTES } from "./file.js";

const SEARCHED_BYTES = 2 ** 16;

/** Looks at both ends, because tools may sort a file's keys. */
export async function isSceneFile(file: Blob): Promise<boolean> {
  const ends = await new Blob([file.slice(0, SEARCHED_BYTES), file.slice(-SEARCHED_BYTES)]).text();
  return /"format"\s*:\s*"gridsweep-/.test(ends.replaceAll("\0", ""));
}

export async function isCasesFile(file: Blob): Promise<boolean> {
  return holdsCases(decode(new Uint8Array(await file.slice(0, SEARCHED_BYTES).arrayBuffer())));
}

function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xfe || first === 0) return "utf-16be";
  return first === 0xff || second === 0 ? "utf-16le" : "utf-8";
}

export function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

export async function sceneText(file: Blob): Promise<string> {
  if (file.size > MOST_SCENE_BYTES) throw new Error("It is larger than the limit of 32 MB for a scene file.");
  const text = decode(new Uint8Array(await file.arrayBuffer())).trim();
  // A chat message keeps its code fence when it is copied.
  return text.startsWith("```") ? text.replace(/^```\w*|```$/g, "") : text;
}
