// Interleaved timing of several ways to answer the same queries, in Node.

import { execFileSync } from "node:child_process";
import init from "../dist/js/index.js";
import { printRaces } from "./report.mjs";

const ROUNDS = 15;
const WARM_UP_ROUNDS = 3;

/** Each runner answers all `count` queries, and leaves in `answers` one number for each. */
export function race(work, count, runners, tolerance = 1e-6) {
  const entries = Object.entries(runners).map(([name, run]) => ({
    work,
    name,
    run,
    count,
    times: [],
    answers: new Float64Array(count),
  }));
  for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
    for (const { run, times, answers } of entries) {
      const start = performance.now();
      run(answers);
      if (round >= 0) times.push(((performance.now() - start) * 1e6) / count);
    }
  }
  // The answers are times and positions, which the peers round differently.
  const differs = (answer, index) => !(Math.abs(answer - entries[0].answers[index]) < tolerance);
  return entries.map((entry) => ({ ...entry, differ: entry.answers.filter(differs).length }));
}

/** Each race has a process to itself, so that a peer's callback is inlined as it would be in a game. */
export async function runRaces(title, races) {
  const [, script, chosen] = process.argv;
  if (chosen) {
    await init();
    console.log(JSON.stringify(await races[chosen](), ["work", "name", "times", "differ", "count"]));
  } else {
    const inOwnProcess = (name) => JSON.parse(execFileSync(process.execPath, [script, name], { encoding: "utf8" }));
    printRaces(title, Object.keys(races).flatMap(inOwnProcess));
  }
}
