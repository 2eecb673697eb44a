// Runs `gridsweep check` on programs that the tests write.

import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { inRoot } from "../../scripts/lib/run.mjs";

export const BIN = inRoot("scripts", "serve-cli.mjs");

export const folder = mkdtempSync(join(tmpdir(), "gridsweep-check-"));
after(() => rmSync(folder, { recursive: true, force: true }));

export function written(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

export function check(...args) {
  return spawnSync(process.execPath, [BIN, "check", ...args.flat()], {
    cwd: folder,
    encoding: "utf8",
    timeout: 240_000,
  });
}

/** The `--json` report, with the exit status. */
export function report(...args) {
  const { status, stdout, stderr } = check("--json", ...args);
  if (!stdout) throw new Error(`status ${status}: ${stderr}`);
  return { status, ...JSON.parse(stdout) };
}

let programs = 0;

/** The end of a command line that runs `body` for each case, `given`. There, `say` prints an answer. */
export function nodeProgram(body, before = "") {
  const text = `import { writeSync } from "node:fs";
    import { createInterface } from "node:readline";
    const say = (answer) => console.log(JSON.stringify(answer));
    ${before}
    for await (const line of createInterface({ input: process.stdin })) {
      const given = JSON.parse(line);
      ${body}
    }`;
  return ["--", process.execPath, written(`program-${programs++}.mjs`, text)];
}

/** A program around one of the page's routines, or any other with its signature. */
export function programFor({ source, subject }) {
  const call =
    subject === "box" ? "move(from, to, box, tile, isSolid, isPlatform, slopeAt)" : "sweep(from, to, tile, isSolid)";
  return nodeProgram(
    `const [from, to, tile] = [given.from, given.to, given.tile_size].map(vector);
    const box = given.box && { min: vector(given.box.min), max: vector(given.box.max) };
    const isSolid = (x, y) => given.solids.some((cell) => cell[0] === x && cell[1] === y);
    const isPlatform = (x, y) => (given.platforms ?? []).some((cell) => cell[0] === x && cell[1] === y);
    const slopeAt = (x, y) => given.slopes?.find(({ cell }) => cell[0] === x && cell[1] === y);
    const result = ${call};
    say(box ? { position: [result.x, result.y], grounded: result.grounded } : { hit: !!result, ...result });`,
    `const vector = ([x, y]) => ({ x, y });\n${source}`,
  );
}
