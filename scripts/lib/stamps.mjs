// Skips work whose inputs have not changed.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { inRoot } from "./run.mjs";

/** @param {string} path @returns {string[]} */
function filesIn(path) {
  if (!statSync(inRoot(path)).isDirectory()) return [path];
  return readdirSync(inRoot(path))
    .sort()
    .flatMap((name) => filesIn(join(path, name)));
}

/**
 * Calls `work` unless the file `stamp` shows that it was done for the same `inputs`.
 * @param {string} stamp A file among the work's outputs.
 * @param {string[]} inputs Files and folders.
 * @param {() => Promise<void>} work
 */
export async function unlessDone(stamp, inputs, work) {
  const hash = createHash("sha256");
  for (const file of inputs.flatMap(filesIn)) hash.update(file).update(readFileSync(inRoot(file)));
  const [path, digest] = [inRoot(stamp), hash.digest("hex")];
  if (existsSync(path) && readFileSync(path, "utf8") === digest) return;
  rmSync(path, { force: true });
  await work();
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, digest);
}
