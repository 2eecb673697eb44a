// Running out of WebAssembly memory, in a process whose limit is low.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { ROOT } from "../../scripts/lib/run.mjs";

test("running out of memory says so, and freeing worlds makes room again", () => {
  const input = `
    import init, { Grid, sweep_point } from "gridsweep";
    await init();
    const wall = new Grid({ size: [2, 1], cells: [0, 1] });
    const large = () => new Grid({ size: [8192, 8192] });
    const kept = [];
    try {
      while (kept.length < 100) kept.push(large());
    } catch (error) {
      console.log(error.message);
    }
    kept.forEach((grid) => grid.free());
    console.log(large().size.join(), sweep_point(wall, [0, 0.5], [2, 0.5]).t);`;
  // A page is 64 KiB, so this is 64 MiB.
  const args = ["--wasm-max-mem-pages=1024", "--input-type=module"];
  const [message, after] = execFileSync(process.execPath, args, { cwd: ROOT, input, encoding: "utf8" }).split("\n");
  assert.match(message, /out of WebAssembly memory: call `free\(\)`/);
  assert.equal(after, "8192,8192 0.5");
});

test("freed terrains in 3D give their memory back, with their own cells or the caller's", () => {
  const input = `
    import init, { sweep_point, Terrain } from "gridsweep";
    await init();
    const slab = { box: { min: [0, 0, 0], max: [1, 0.5, 1] } };
    const tiles = { 2: Array(1000).fill(slab) };
    let heights = 0;
    for (let round = 0; round < 200; round++) {
      const own = new Terrain({ size: [64, 64, 64], tiles });
      own.set_value([0, 0, 0], 2);
      for (const world of [own, new Terrain({ dimension: 3, tiles, value_at: (x, y) => (y === 0 ? 2 : 0) })]) {
        heights += sweep_point(world, [0.5, 9, 0.5], [0.5, 0, 0.5]).position[1];
        world.free();
      }
    }
    console.log(heights);`;
  const args = ["--wasm-max-mem-pages=128", "--input-type=module"];
  assert.equal(execFileSync(process.execPath, args, { cwd: ROOT, input, encoding: "utf8" }), "200\n");
});
