// Runs the examples.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { ROOT } from "../../scripts/lib/run.mjs";

const outputOf = (program, args) => execFileSync(program, args, { cwd: ROOT, encoding: "utf8" });

// At the foot of the block, at the foot of the ledge, and on the ledge against the world's border.
const STORY = ["jumps at 90, 80", "jumps at 186, 80", "ends at 250, 48", ""].join("\n");

// On a shore at height 1, under one block of water, and later against the terrace that begins at x = -1016.
const PICKS = `sees water at -1020, 1, 15, face +y, 0.50 away
sees grass at -1020, 0, 15, face +y, 1.50 away
stands in the way
sees nothing in reach
sees grass at -1016, 1, 16, face -x, 0.69 away
sees grass at -1020, 0, 14, face +y, 3.67 away
places stone at -1020, 1, 14
ends at -1017.30, 1.00, 17.00
`;

for (const [example, output] of Object.entries({ game_loop: STORY, block_picker: PICKS })) {
  test(`${example} in JavaScript`, () => {
    assert.equal(outputOf(process.execPath, [`examples/${example}.mjs`]), output);
  });

  test(`${example} in Rust`, () => {
    assert.equal(outputOf("cargo", ["run", "--quiet", "--all-features", "--example", example]), output);
  });
}
