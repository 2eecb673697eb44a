/** `gridsweep check`: puts the Compare tab's cases to a program in any language. `docs/debugging.md` describes it. */

import { readFile, writeFile } from "node:fs/promises";
import { constants } from "node:os";
import { init_core } from "../js/core.js";
import initJudge from "../wasm/compare/pkg/compare.js";
import { messageOf } from "../common/errors.js";
import { search } from "../common/judge/judge.js";
import { readLevel } from "./level.js";
import { type Check, readRequest, USAGE } from "./options.js";
import { Program } from "./program.js";
import { asJson, asText, faultsIn, progressOn } from "./report.js";
import { starterFor } from "./starters.js";

const STATUS = { sound: 0, faulty: 1, couldNotRun: 2 };

/** From `dist/cli`, where this file runs. */
const JUDGE = "../wasm/compare/pkg/compare_bg.wasm";

/** At a terminal it writes a file. Anywhere else the text is the output, for `>` or a pipe. */
async function writeStarter({ name, text }: ReturnType<typeof starterFor>): Promise<void> {
  if (!process.stdout.isTTY) return void process.stdout.write(text);
  await writeFile(name, text, { flag: "wx" }).catch((cause: NodeJS.ErrnoException) => {
    const reason = cause.code === "EEXIST" ? "It exists already. Name another file with > after the command." : "";
    throw new Error(`Could not write ${name}. ${reason || cause.message}`, { cause });
  });
  // A starter's opening comment holds its commands, indented.
  const commands = text.match(/(?<=^(#|\/\/|--) {3})\S.*/gm) ?? [];
  console.log(`Wrote ${name}. Put your routine in it, and then run:\n  ${commands.join("\n  ")}`);
}

async function runCheck({ plan, command, level, timeout, json }: Check, page: string): Promise<number> {
  await Promise.all([init_core(), initJudge({ module_or_path: await readFile(new URL(JUDGE, import.meta.url)) })]);
  const { tiles, notes, omissions } = level
    ? await readLevel(level, plan.features)
    : { tiles: undefined, notes: [], omissions: [] };
  for (const note of json ? [...notes, ...omissions] : notes) console.error(note);

  const program = new Program(command, plan, timeout);
  // The program has a process group of its own, which Ctrl+C does not reach.
  process.once("exit", () => program.stop());
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const) {
    process.once(signal, () => process.exit(128 + constants.signals[signal]));
  }
  const progress = json && !process.stderr.isTTY ? undefined : progressOn(process.stderr);
  try {
    progress?.show();
    const report = await search(plan, program.ask.bind(program), {
      tiles,
      onlyFaults: true,
      onProgress: progress?.show,
    });
    await program.finish();
    progress?.clear();
    const faults = await faultsIn(report, plan, page);
    console.log(json ? JSON.stringify(asJson(report, faults)) : asText(report, faults, plan, omissions));
    return faults.length > 0 ? STATUS.faulty : STATUS.sound;
  } finally {
    progress?.clear();
    program.stop();
  }
}

/** Returns the exit status. `page` is the address at which `gridsweep` serves the page, for links. */
export async function check(args: string[], page: string): Promise<number> {
  try {
    const request = readRequest(args);
    if (request.task === "check") return await runCheck(request, page);
    if (request.task === "starter") await writeStarter(starterFor(request.language, request.kind));
    else console.log(USAGE);
    return STATUS.sound;
  } catch (error) {
    console.error(`gridsweep check: ${messageOf(error)}`);
    return STATUS.couldNotRun;
  }
}
