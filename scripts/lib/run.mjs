// Running other programs from the checkout's root.

import { spawnSync } from "node:child_process";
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

/**
 * @param {string} command
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} options
 */
function spawn(command, args, options) {
  // On Windows npm and the programs that it installs are batch files, which need a shell.
  const shell = process.platform === "win32" && ["npm", "tsc", "vite", "eslint", "prettier"].includes(command);
  return spawnSync(command, args, { cwd: ROOT, shell, ...options });
}

/** A program's output, or `undefined` if it is missing or fails. @param {string} command @param {...string} args */
export function outputOf(command, ...args) {
  const { status, stdout } = spawn(command, args, { stdio: ["ignore", "pipe", "ignore"] });
  return status === 0 ? String(stdout).trim() : undefined;
}

/** Whether a program succeeds. Its output is shown as progress. @param {string} command @param {...string} args */
export const succeeds = (command, ...args) => spawn(command, args, { stdio: ["ignore", 2, 2] }).status === 0;

/** Runs a program whose output is the point, and ends this one if it fails. @param {string} command @param {...string} args */
export function run(command, ...args) {
  if (spawn(command, args, { stdio: "inherit" }).status !== 0) fail(`\`${command} ${args.join(" ")}\` failed.`);
}

/** Runs a step of the set-up or build, and ends this program if it fails. @param {string} command @param {...string} args */
export function step(command, ...args) {
  if (!succeeds(command, ...args)) fail(`\`${command} ${args.join(" ")}\` failed.`);
}
