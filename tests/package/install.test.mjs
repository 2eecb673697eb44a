// The installed package's types and command.

import assert from "node:assert/strict";
import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { findBrowser } from "../../scripts/lib/browsers.mjs";
import { inRoot } from "../../scripts/lib/run.mjs";
import { installedApp } from "./app.mjs";

const { app, node } = installedApp({
  "released.ts": readFileSync(inRoot("tests/fixtures/programs/version-0.1.ts")),
  // That program compares results as JSON, and a move's contacts have gained one key since.
  "without-surface.js": `
    const { stringify } = JSON;
    JSON.stringify = (value) => stringify(value, (key, item) => (key === "surface" ? undefined : item));`,
  "figure.ts": `
    import "gridsweep/figure";
    import type { GridsweepFigure } from "gridsweep/figure";
    const figure: GridsweepFigure = document.createElement("gridsweep-figure");
    export const stepped: boolean | undefined = document.querySelector("gridsweep-figure")?.step(1);
    // @ts-expect-error A step needs a number.
    figure.step("on");`,
  "typed.ts": `
    import init, { type Face, Grid, move_body, sweep_point } from "gridsweep";
    await init();
    const grid = new Grid({ size: [2, 2], cells: new Uint8Array(4) });
    const sweep = sweep_point(grid, [0, 0], new Float32Array(2));
    export const face: Face | undefined = sweep.kind === "hit" ? sweep.face : undefined;
    // @ts-expect-error Only a hit has a face.
    sweep.face;
    // @ts-expect-error There is no such face.
    move_body(grid, { points: [[0, 0]] }, [0, 0], [1, 1], { up: "north" });
    move_body(grid, { box: { min: { x: 0, y: 0 }, max: [1, 1] } }, { x: 0, y: 0 }, grid.size);
    // @ts-expect-error A grid cannot be resized.
    grid.size = [3, 3];
    export const lean: typeof import("gridsweep/core").default = init;
    await init("core.wasm", new Uint8Array(8));`,
});
const CLI = join(app, "node_modules", "gridsweep", "scripts", "serve-cli.mjs");

test("its types check in a strict project, and a program for version 0.1 compiles and runs", () => {
  const options = "--strict --target es2022 --lib es2022 --module nodenext typed.ts released.ts".split(" ");
  const compiled = node(inRoot("node_modules", "typescript", "bin", "tsc"), ...options);
  assert.equal(compiled.status, 0, compiled.stdout);
  const ran = node("--import", "./without-surface.js", "released.js");
  assert.deepEqual([ran.status, ran.stderr], [0, ""]);
});

test("`gridsweep/figure` has types", () => {
  const options = "--strict --noEmit --target es2022 --lib es2022,dom --module nodenext figure.ts".split(" ");
  const compiled = node(inRoot("node_modules", "typescript", "bin", "tsc"), ...options);
  assert.equal(compiled.status, 0, compiled.stdout);
});

test("`npx gridsweep` finds the command", () => {
  assert.match(execSync("npx --offline gridsweep --help", { cwd: app, encoding: "utf8" }), /^Usage: gridsweep/);
});

// Run without npx, which would leave the server behind when it is stopped.
test("the command serves the page and nothing else", { timeout: 120_000 }, async (t) => {
  const server = spawn(process.execPath, [CLI, "--port", "0"], { cwd: app, stdio: ["ignore", "pipe", "inherit"] });
  t.after(() => server.kill());
  const [url, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(await once(server.stdout, "data"));

  const browser = await chromium.launch({ executablePath: findBrowser("chromium") });
  t.after(() => browser.close());
  const page = await browser.newPage();
  const failures = [];
  page.on("pageerror", (error) => failures.push(error.message));
  page.on("response", (response) => response.ok() || failures.push(response.url()));
  await page.goto(url, { waitUntil: "networkidle" });
  assert.match(await page.title(), /gridsweep/i);
  assert.deepEqual(failures, []);
  assert.equal((await fetch(`${url}package.json`)).status, 404);

  const second = node(CLI, "--port", port);
  assert.equal(second.status, 1);
  assert.match(second.stderr, new RegExp(`port ${port} is in use`));
});

test("the command explains bad arguments", () => {
  for (const [args, message] of [
    [["--port", "http"], /--port must be a whole number from 0 to 65535, not "http"/],
    [["--port", "65536"], /--port must be a whole number/],
    [["--port"], /--port[^]*Usage/],
    [["--prot", "1"], /--prot[^]*Usage/],
  ]) {
    const { status, stderr } = node(CLI, ...args);
    assert.equal(status, 1);
    assert.match(stderr, message);
  }
});
