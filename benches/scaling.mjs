// How a grid's memory, build time and sweeps grow at ten times the cells.

import { execFileSync } from "node:child_process";
import init, { Grid, sweep_points } from "../dist/js/index.js";
import instantiate from "../dist/wasm/core/pkg/core.js";
import { figure, median, printTable } from "./report.mjs";
import { long, terrain } from "./workloads.mjs";

const CASES = {
  "4096²": () => long(4096),
  "12953²": () => long(12953),
  "256³": () => terrain(256),
  "552³": () => terrain(552),
};

function milliseconds(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

async function measure(workload) {
  await init();
  const { memory } = await instantiate();
  const before = memory.buffer.byteLength;
  const grid = new Grid(workload);
  const bitsPerCell = ((memory.buffer.byteLength - before) * 8) / workload.cells.length;
  const build = median(Array.from({ length: 5 }, () => milliseconds(() => new Grid(workload).free())));
  const into = sweep_points(grid, workload.from, workload.to);
  const batch = () => milliseconds(() => sweep_points(grid, workload.from, workload.to, { into }));
  return [bitsPerCell, build, (median(Array.from({ length: 15 }, batch)) * 1e6) / into.t.length].map(figure);
}

// Each case has a process to itself, because WebAssembly memory never shrinks.
const [, script, chosen] = process.argv;
if (chosen) {
  console.log(JSON.stringify(await measure(CASES[chosen]())));
} else {
  const row = (name) => [name, ...JSON.parse(execFileSync(process.execPath, [script, name], { encoding: "utf8" }))];
  printTable(
    "Scaling",
    ["Cells", "Bits a cell", "`new Grid`, ms", "A sweep across it, ns"],
    Object.keys(CASES).map(row),
  );
}
