// How memory, build time and sweeps grow at ten times the cells or shapes.

import { execFileSync } from "node:child_process";
import init, { Grid, sweep_points, Terrain } from "../dist/js/index.js";
import instantiate from "../dist/wasm/core/pkg/core.js";
import { hills, roundShapes, scattered } from "./hills.mjs";
import { figure, median, printTable } from "./report.mjs";
import { long, terrain } from "./workloads.mjs";

const CASES = {
  "4096²": () => long(4096),
  "12953²": () => long(12953),
  "256³": () => terrain(256),
  "552³": () => terrain(552),
};

const TERRAIN_CASES = {
  "409,600 cells of hills": () => hills(51_200),
  "4,096,000 cells of hills": () => hills(512_000),
  "10,000 free shapes": () => scattered(10_000),
  "100,000 free shapes": () => scattered(100_000),
  "1,000,000 free shapes": () => scattered(1_000_000),
  "10,000 ellipses": () => roundShapes(10_000),
  "100,000 ellipses": () => roundShapes(100_000),
};

function milliseconds(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

async function measure(workload, World) {
  await init();
  const { memory } = await instantiate();
  const before = memory.buffer.byteLength;
  const grid = new World(workload);
  const bytes = memory.buffer.byteLength - before;
  const size = World === Grid ? (bytes * 8) / workload.cells.length : bytes / 1e6;
  const build = median(Array.from({ length: 5 }, () => milliseconds(() => new World(workload).free())));
  const into = sweep_points(grid, workload.from, workload.to);
  const batch = () => milliseconds(() => sweep_points(grid, workload.from, workload.to, { into }));
  return [size, build, (median(Array.from({ length: 15 }, batch)) * 1e6) / into.t.length].map(figure);
}

// Each case has a process to itself, because WebAssembly memory never shrinks.
const [, script, chosen] = process.argv;
if (chosen) {
  const [make, World] = chosen in CASES ? [CASES[chosen], Grid] : [TERRAIN_CASES[chosen], Terrain];
  console.log(JSON.stringify(await measure(make(), World)));
} else {
  const row = (name) => [name, ...JSON.parse(execFileSync(process.execPath, [script, name], { encoding: "utf8" }))];
  printTable(
    "Scaling",
    ["Cells", "Bits a cell", "`new Grid`, ms", "A sweep across it, ns"],
    Object.keys(CASES).map(row),
  );
  printTable(
    "Scaling of terrains",
    ["Terrain", "Memory, MB", "`new Terrain`, ms", "A sweep, ns"],
    Object.keys(TERRAIN_CASES).map(row),
  );
}
