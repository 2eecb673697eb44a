// Finds, installs and starts the other languages in which the project gives out code.

import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { installDebianPackages } from "./debian.mjs";
import { say } from "./run.mjs";

/**
 * @typedef {object} Runtime
 * @property {string} title
 * @property {string[]} programs The names that it may have on `PATH`, best first.
 * @property {string} [debian] The package that has it.
 * @property {string} [versionFlag]
 * @property {(sources: string[], output: string) => string[]} [compile] The compiler's arguments.
 * @property {(program: string, main: string, output: string) => string[]} start The command that runs the result.
 */

/** @satisfies {Record<string, Runtime>} */
const RUNTIMES = {
  javascript: { title: "JavaScript", programs: [process.execPath], start: (node, main) => [node, main] },
  python: {
    title: "Python",
    programs: ["python3", "python"],
    debian: "python3",
    start: (python, main) => [python, "-B", main],
  },
  csharp: {
    title: "C#",
    programs: ["mcs"],
    debian: "mono-mcs",
    compile: (sources, output) => ["-warnaserror", `-out:${output}`, ...sources],
    start: (_compiler, _main, output) => ["mono", output],
  },
  gdscript: {
    title: "GDScript",
    programs: ["godot3-server"],
    debian: "godot3-server",
    start: (godot, main) => [godot, "--script", main],
  },
  lua: {
    title: "Lua",
    programs: ["lua5.4", "lua"],
    debian: "lua5.4",
    versionFlag: "-v",
    start: (lua, main) => [lua, main],
  },
  cpp: {
    title: "C++",
    programs: ["g++", "clang++"],
    debian: "g++",
    compile: (sources, output) => ["-std=c++17", "-Wall", "-Wextra", "-Werror", "-o", output, ...sources],
    start: (_compiler, _main, output) => [output],
  },
  rust: {
    title: "Rust",
    programs: ["rustc"],
    compile: ([main], output) => ["--edition", "2021", "--deny", "warnings", "-o", output, main],
    start: (_compiler, _main, output) => [output],
  },
};

/** @typedef {keyof typeof RUNTIMES} Language */

export const LANGUAGES = /** @type {Language[]} */ (Object.keys(RUNTIMES));

/** @param {Language} language @returns {{ program: string, version: string } | undefined} */
export function findRuntime(language) {
  const { programs, versionFlag = "--version" } = /** @type {Runtime} */ (RUNTIMES[language]);
  for (const program of programs) {
    // The exit code says nothing here: Godot 3 prints its version and ends with 255.
    const version = /\d+\.\d+(\.\d+)?/.exec(spawnSync(program, [versionFlag], { encoding: "utf8" }).stdout ?? "");
    if (version) return { program, version: version[0] };
  }
  return undefined;
}

/** The `skip` option for a test that needs a language: false if it is there, else the reason. @param {Language} language */
export function skipWithout(language) {
  const { title, programs, debian } = /** @type {Runtime} */ (RUNTIMES[language]);
  const remedy = debian ? ` (Debian: \`sudo apt install ${debian}\`)` : "";
  return !findRuntime(language) && `${title} needs ${programs[0]}${remedy}`;
}

/**
 * Compiles a program if its language needs that, and returns the command and arguments that run it.
 * @param {Language} language
 * @param {string[]} sources The main file, then any others that the compiler must be told of.
 * @param {string} folder Where the compiled program goes.
 */
export function commandFor(language, sources, folder) {
  const { title, compile, start } = /** @type {Runtime} */ (RUNTIMES[language]);
  const program = findRuntime(language)?.program;
  if (!program) throw new Error(`${skipWithout(language)}.`);
  const output = join(folder, `${language}.exe`);
  if (compile) {
    const { status, stdout, stderr } = spawnSync(program, compile(sources, output), { encoding: "utf8" });
    if (status !== 0) throw new Error(`The ${title} program did not compile:\n${stdout}${stderr}`);
  }
  return start(program, sources[0], output);
}

/** Installs the missing ones where that is possible, and says which version of each is there. */
export async function installRuntimes() {
  const missing = LANGUAGES.filter((language) => !findRuntime(language));
  await installDebianPackages(missing.flatMap((language) => /** @type {Runtime} */ (RUNTIMES[language]).debian ?? []));
  for (const language of LANGUAGES) say(`${RUNTIMES[language].title}: ${findRuntime(language)?.version ?? "missing"}`);
}

export function nameSkippedRuntimes() {
  for (const reason of LANGUAGES.map(skipWithout)) if (reason) say(`some tests were skipped: ${reason}.`);
}
