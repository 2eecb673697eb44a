// Running other programs from the checkout's root.

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** @param {...string} parts */
export const inRoot = (...parts) => join(ROOT, ...parts);

/** Goes to standard error, which leaves the output of `npm pack --json` intact. @param {string} message */
export const say = (message) => console.error(`gridsweep: ${message}`);

/** @param {string} message @returns {never} */
export function fail(message) {
  say(message);
  process.exit(1);
}

/** @param {string} folder */
export function putOnPath(folder) {
  process.env.PATH = `${folder}${delimiter}${process.env.PATH ?? ""}`;
}

/** On Windows npm and the programs that it installs are batch files, which need a shell. @param {string} command */
export const needsShell = (command) =>
  process.platform === "win32" && (command === "npm" || existsSync(inRoot("node_modules", ".bin", `${command}.cmd`)));

/**
 * @param {string} command
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} options
 */
function spawn(command, args, options) {
  return spawnSync(command, args, { cwd: ROOT, shell: needsShell(command), ...options });
}

/** A program's output, or `undefined` if it is missing or fails. @param {string} command @param {...string} args */
export function outputOf(command, ...args) {
  const { status, stdout } = spawn(command, args, { stdio: ["ignore", "pipe", "ignore"] });
  return status === 0 ? String(stdout).trim() : undefined;
}

/** Runs a program whose output is the point, and ends this one if it fails. @param {string} command @param {...string} args */
export function run(command, ...args) {
  if (spawn(command, args, { stdio: "inherit" }).status !== 0) fail(`\`${command} ${args.join(" ")}\` failed.`);
}
