// Runs the examples.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import init, { read_terrain } from "gridsweep";
import { runnerImport } from "vite";
import { inRoot, ROOT } from "../../scripts/lib/run.mjs";

const outputOf = (program, args) => execFileSync(program, args, { cwd: ROOT, encoding: "utf8" });

// At the foot of the block, at the foot of the ledge, and on the ledge against the world's border.
const STORY = ["jumps at 90, 80", "jumps at 186, 80", "ends at 250, 48", ""].join("\n");

// On a shore at height 1, under one block of water, and later at height 2, against a fence that begins at x = -1011.625.
const PICKS = `sees water at -1020, 1, 15, face +y, 0.50 away
sees grass at -1020, 0, 15, face +y, 1.50 away
stands in the way
sees nothing in reach
sees stairs at -1017, 1, 16, face -x, 3.11 away
sees a fence at -1012, 2, 16, face -x, 0.34 away
sees grass at -1016, 1, 16, face +y, 4.15 away
sees a slab at -1014, 2, 16, face +y, 1.99 away
sees grass at -1015, 1, 16, face +y, 2.98 away
places stone at -1015, 2, 16
ends at -1013.92, 2.50, 18.00
`;

for (const [example, output] of Object.entries({ game_loop: STORY, block_picker: PICKS })) {
  test(`${example} in JavaScript`, () => {
    assert.equal(outputOf(process.execPath, [`examples/${example}.mjs`]), output);
  });

  test(`${example} in Rust`, () => {
    assert.equal(outputOf("cargo", ["run", "--quiet", "--all-features", "--example", example]), output);
  });
}

// The recorded inputs jump onto one-way planks, land in spikes once, push both crates and ride the lift.
const PLAYTHROUGH = /^(Frame \d+\. Coins: \d+\. Falls: [01]\.\n){11}Frame \d+\. You made it! Coins: 10\. Falls: 1\.\n$/;

test("the platformer is won by the same inputs in both languages, frame for frame", async () => {
  const { module } = await runnerImport(inRoot("examples/platformer/game.ts"));
  await init();
  const game = new module.Game(read_terrain(readFileSync(inRoot("examples/platformer/level.tmx"))));
  let story = "";
  const playthrough = readFileSync(inRoot("examples/platformer/playthrough.txt"), "utf8");
  for (const [, frames, buttons] of playthrough.matchAll(/^(\d+)(.*)$/gm)) {
    const input = Object.fromEntries(["left", "right", "jump"].map((name) => [name, buttons.includes(name)]));
    for (let frame = 0; frame < Number(frames); frame++) {
      const before = game.status;
      game.step(input);
      if (game.status !== before) story += `Frame ${game.frame}. ${game.status}\n`;
    }
  }
  assert.match(story, PLAYTHROUGH);
  assert.equal(outputOf("cargo", ["run", "--quiet", "--all-features", "--example", "platformer"]), story);
});
