// Runs the examples, and the JavaScript in the documents. `cargo test` runs the Rust in them.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { inRoot, ROOT } from "../../scripts/lib/run.mjs";

const outputOf = (program, args, input) => execFileSync(program, args, { cwd: ROOT, encoding: "utf8", input });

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

/** Turns each line of the form `expression; // → value` into an assertion. */
const withAssertions = (code) => code.replace(/^(.+); \/\/ → (.+)$/gm, "documented.deepEqual($1, $2);");

for (const file of ["README.md", "docs/api.md"]) {
  test(`the JavaScript in ${file} runs and gives the values shown`, () => {
    const blocks = [...readFileSync(inRoot(file), "utf8").matchAll(/^```js\r?\n([^]*?)^```/gm)].map(([, code]) => code);
    assert.ok(blocks.length > 0, "no example was found");
    // A block without an import goes on from the one before.
    const programs = [];
    for (const code of blocks) programs.push(/^import /m.test(code) ? code : `${programs.pop() ?? ""}${code}`);
    for (const program of programs) {
      const input = `import documented from "node:assert/strict";\n${withAssertions(program)}`;
      outputOf(process.execPath, ["--input-type=module"], input);
    }
  });
}
