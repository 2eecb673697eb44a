import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { installedApp } from "./app.mjs";

const { app, node } = installedApp({ "room.csv": "1,1,1,1\n1,0,0,1\n1,1,1,1\n" });
const check = (...args) => node(join("node_modules", "gridsweep", "scripts", "serve-cli.mjs"), "check", ...args);

test("the installed command writes a starter, and finds its faults on a level", () => {
  writeFileSync(join(app, "ray.mjs"), check("--starter", "javascript").stdout);
  const { status, stdout } = check(
    "--query",
    "point",
    "--level",
    "room.csv",
    "--json",
    "--",
    process.execPath,
    "ray.mjs",
  );
  const { cases, faults } = JSON.parse(stdout);
  assert.deepEqual([status, cases], [1, 10_000]);
  assert.match(faults.find(({ kind }) => kind === "tunnels").link, /^http:\/\/127\.0\.0\.1:4173\/#scene1\./);
});
