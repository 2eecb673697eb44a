// The stages of the set-up and the build. Each takes one line, and shows its log only if it fails.

import { spawn } from "node:child_process";
import { fail, needsShell, ROOT } from "./run.mjs";

/** Makes Cargo write its progress bar, such as `Building [==> ] 12/240`, into a pipe too. */
const CARGO_PROGRESS = { CARGO_TERM_PROGRESS_WHEN: "always", CARGO_TERM_PROGRESS_WIDTH: "80" };
const CARGO_BAR = /[^\r\n]*\[[=> ]*\] +(\d+)\/(\d+)[^\r\n]*\r/g;
/** Text that a terminal would have written over, as it does that bar. */
const REDRAWN = /[^\r\n]*\r(?!\n)/g;

/**
 * A line on standard error. A terminal has it redrawn; a log file has each new quarter appended.
 * @param {string} title
 */
function progressLine(title) {
  const out = process.stderr;
  const started = Date.now();
  const elapsed = () => `${Math.round((Date.now() - started) / 1000)} s`;
  let percent = 0;
  /** @param {string} state */
  const redraw = (state) => out.write(`\r\x1b[K${`gridsweep: ${title} ... ${state}`.slice(0, out.columns - 1)}`);
  const tick = () => redraw(percent ? `${percent}%, ${elapsed()}` : elapsed());
  const timer = out.isTTY ? setInterval(tick, 250) : undefined;
  out.write(`gridsweep: ${title} ...`);
  return {
    /** @param {number} share */
    advance(share) {
      const reached = Math.floor(100 * share);
      if (!out.isTTY && Math.floor(reached / 25) > Math.floor(percent / 25)) out.write(` ${reached}%`);
      percent = Math.max(percent, reached);
    },
    /** @param {string} outcome */
    end(outcome) {
      clearInterval(timer);
      if (out.isTTY) redraw("");
      out.write(`${out.isTTY ? "" : " "}${outcome} (${elapsed()})\n`);
    },
  };
}

/**
 * @param {string} title
 * @param {string} failure What the line ends with if the program fails.
 * @param {string} command
 * @param {string[]} args
 * @returns {Promise<{ ok: boolean, log: string }>}
 */
function runWithProgress(title, failure, command, args) {
  const line = progressLine(title);
  const env = { ...process.env, ...CARGO_PROGRESS };
  const child = spawn(command, args, { cwd: ROOT, env, shell: needsShell(command), stdio: ["ignore", "pipe", "pipe"] });
  let log = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (/** @type {string} */ text) => {
      for (const [, done, all] of text.matchAll(CARGO_BAR)) line.advance(Number(done) / Number(all));
      log += text;
    });
  }
  child.on("error", (error) => (log += `${error.message}\n`));
  return new Promise((resolve) => {
    child.on("close", (status) => {
      line.end(status === 0 ? "done" : failure);
      resolve({ ok: status === 0, log: log.replace(REDRAWN, "") });
    });
  });
}

/**
 * Runs a program as a stage that has an alternative, and says whether it worked.
 * @param {string} title
 * @param {string} command
 * @param {...string} args
 */
export const attempt = async (title, command, ...args) =>
  (await runWithProgress(title, "not available", command, args)).ok;

/**
 * Runs a program as a stage. If it fails, its log is shown and this program ends.
 * @param {string} title
 * @param {string} command
 * @param {...string} args
 */
export async function stage(title, command, ...args) {
  const { ok, log } = await runWithProgress(title, "failed", command, args);
  if (ok) return;
  // A pipe takes a long log in pieces, and exiting early would cut it short.
  await new Promise((resolve) => process.stderr.write(log, resolve));
  fail(`\`${command} ${args.join(" ")}\` failed.`);
}
