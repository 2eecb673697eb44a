// The package as a user gets it: packed, and installed in a project of their own.

import assert from "node:assert/strict";
import { execSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { chromium } from "playwright-core";
import { build, createServer, preview } from "vite";
import { findBrowser } from "../../scripts/lib/browsers.mjs";
import { inRoot, ROOT } from "../../scripts/lib/run.mjs";

const app = realpathSync(mkdtempSync(join(tmpdir(), "gridsweep-app-")));
const CLI = join(app, "node_modules", "gridsweep", "scripts", "serve-cli.mjs");
const VITE = { root: app, configFile: false, logLevel: "error" };
const LOOPBACK = { host: "127.0.0.1", port: 0 };

const FILES = {
  "package.json": `{ "name": "app", "private": true, "type": "module" }`,
  "index.html": `<!doctype html><link rel="icon" href="data:,"><script type="module" src="./main.js"></script>`,
  "main.js": `
    import init, { Grid, read_level, sweep_point } from "gridsweep";
    init().then(() => {
      const grid = new Grid(read_level(new TextEncoder().encode("0,0,1\\n0,0,1\\n")).layers[0]);
      console.log("stopped at " + sweep_point(grid, [0.5, 0.5], [9, 0.5]).position);
    });`,
  "typed.ts": `
    import init, { type Face, Grid, move_body, sweep_point } from "gridsweep";
    await init();
    const grid = new Grid({ size: [2, 2], cells: new Uint8Array(4) });
    const sweep = sweep_point(grid, [0, 0], new Float32Array(2));
    export const face: Face | undefined = sweep.kind === "hit" ? sweep.face : undefined;
    // @ts-expect-error Only a hit has a face.
    sweep.face;
    // @ts-expect-error There is no such face.
    move_body(grid, { points: [[0, 0]] }, [0, 0], [1, 1], { up: "north" });`,
};
const ANSWER = "stopped at 2,0.5";

const node = (...args) => spawnSync(process.execPath, args, { cwd: app, encoding: "utf8", timeout: 120_000 });
let browser;

before(async () => {
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(app, name), text);
  const packing = `npm pack --ignore-scripts --json --pack-destination "${app}"`;
  const [{ filename }] = JSON.parse(execSync(packing, { cwd: ROOT, encoding: "utf8" }));
  execSync(`npm install --offline --no-audit --no-fund ./${filename}`, { cwd: app });
  browser = await chromium.launch({ executablePath: findBrowser("chromium") });
});

after(async () => {
  await browser?.close();
  rmSync(app, { recursive: true, force: true });
});

/** The first thing that the app logs or throws. */
async function outputAt(url) {
  const page = await browser.newPage();
  const output = new Promise((resolve) => {
    page.on("pageerror", resolve).on("console", (message) => message.type() === "log" && resolve(message.text()));
  });
  await page.goto(url);
  return output.finally(() => page.close());
}

test("Node imports it", () => {
  const { stdout, stderr } = node("main.js");
  assert.deepEqual([stdout.trim(), stderr], [ANSWER, ""]);
});

test("its types check in a strict project", () => {
  const options = "--noEmit --strict --target es2022 --lib es2022 --module nodenext".split(" ");
  const { status, stdout } = node(inRoot("node_modules", "typescript", "bin", "tsc"), ...options, "typed.ts");
  assert.equal(status, 0, stdout);
});

test("a Vite app builds with it", { timeout: 120_000 }, async (t) => {
  await build(VITE);
  const server = await preview({ ...VITE, preview: LOOPBACK });
  t.after(() => server.close());
  assert.equal(await outputAt(server.resolvedUrls.local[0]), ANSWER);
});

test("Vite's dev server loads it without any setting", { timeout: 120_000 }, async (t) => {
  const server = await createServer({ ...VITE, server: LOOPBACK });
  t.after(() => server.close());
  await server.listen();
  assert.equal(await outputAt(server.resolvedUrls.local[0]), ANSWER);
});

test("`npx gridsweep` finds the command", () => {
  assert.match(execSync("npx --offline gridsweep --help", { cwd: app, encoding: "utf8" }), /^Usage: gridsweep/);
});

// Run without npx, which would leave the server behind when it is stopped.
test("the command serves the page and nothing else", { timeout: 120_000 }, async (t) => {
  const server = spawn(process.execPath, [CLI, "--port", "0"], { cwd: app, stdio: ["ignore", "pipe", "inherit"] });
  t.after(() => server.kill());
  const [url, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(await once(server.stdout, "data"));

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
