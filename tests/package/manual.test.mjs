// Runs the manual's JavaScript, and follows its links. `cargo test` runs its Rust.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { inRoot, ROOT } from "../../scripts/lib/run.mjs";
import { blocksOf } from "./manual.mjs";

/** Turns each line of the form `expression; // → value` into an assertion. */
const withAssertions = (code) => code.replace(/^(.+); \/\/ → (.+)$/gm, "assert.deepEqual($1, $2);");

/** Runs a page's blocks as one program, and then `more`. */
function run(file, more = "") {
  const blocks = blocksOf(file, "js");
  assert.ok(blocks.length > 0, "no example was found");
  const input = `import assert from "node:assert/strict";\n${withAssertions(blocks.join(""))}${more}`;
  execFileSync(process.execPath, ["--input-type=module"], { cwd: ROOT, input });
}

for (const file of ["README.md", "docs/api.md"]) {
  test(`the JavaScript in ${file} runs and gives the values shown`, () => run(file));
}

test("the guide's game gives the values shown, and can be won", () => {
  run(
    "docs/guide.md",
    `
    const [x, y] = [0, 1].map((axis) => (id = player) => space.position_of(id)[axis]);
    function hold(keys, isDone) {
      for (let frame = 0; !isDone(); frame++) {
        assert.ok(frame < 600, "never " + isDone + ", at " + space.position_of(player));
        step(keys);
      }
    }
    const isStanding = () => things.get(player).grounded;

    // Over the hill, while the ferry is away, and into the spikes.
    hold({}, () => x(ferry) > 190);
    hold({ right: true }, () => x() > 136);
    hold({}, () => x() === START[0]);

    hold({ right: true }, () => x() > 120);
    hold({}, () => x(ferry) < 145);
    hold({ right: true }, () => x() > 142);
    const seat = x() - x(ferry);
    hold({}, () => x(ferry) > 207);
    assert.ok(Math.abs(x() - x(ferry) - seat) < 1e-9 && y() === 64, "the ferry carries the player");

    hold({ right: true }, () => x(crate) > 292);
    assert.ok(things.has(coin));
    hold({ jump: true }, () => !isStanding());
    hold({}, isStanding);
    assert.deepEqual([y(), things.has(coin)], [32, false]);`,
  );
});

const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, "")
    .replaceAll(" ", "-");

const proseOf = (path) => readFileSync(path, "utf8").replace(/^```[^]*?^```/gm, "");

test("every link leads to a file, and to a heading in it", () => {
  const pages = readdirSync(inRoot("docs")).filter((name) => name.endsWith(".md"));
  const broken = [];
  for (const page of ["README.md", "CHANGELOG.md", ...pages.map((name) => `docs/${name}`)]) {
    for (const [link, file, anchor] of proseOf(inRoot(page)).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)) {
      const target = inRoot(file ? join(dirname(page), file) : page);
      const anchors = () => [...proseOf(target).matchAll(/^#+ (.+)/gm)].map(([, heading]) => anchorOf(heading));
      if (!existsSync(target) || (anchor && !anchors().includes(anchor))) broken.push(`${page}: ${link}`);
    }
  }
  assert.deepEqual(broken, []);
});
