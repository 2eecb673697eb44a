// `init()` needs no argument and no setting, whatever serves or bundles the game.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after, test } from "node:test";
import { promisify } from "node:util";
import * as esbuild from "esbuild";
import { chromium } from "playwright-core";
import webpack from "webpack";
import { findBrowser } from "../../scripts/lib/browsers.mjs";
import { installedApp } from "../package/app.mjs";

const pageWith = (scripts) => `<!doctype html><link rel="icon" href="data:,">${scripts}`;
const IMPORTS = {
  gridsweep: "./node_modules/gridsweep/dist/js/index.js",
  "gridsweep/core": "./node_modules/gridsweep/dist/js/index-core.js",
};
const MAIN = `<script type="module" src="./main.js"></script>`;
const { app, node } = installedApp({
  "index.html": pageWith(MAIN),
  "bare.html": pageWith(`<script type="importmap">${JSON.stringify({ imports: IMPORTS })}</script>${MAIN}`),
  "by-url.html": pageWith(`<script type="module" src="./by-url.js"></script>`),
  // Both entries at once, which must share one loaded module.
  "main.js": `
    import init, { read_level, sweep_point } from "gridsweep";
    import { Grid } from "gridsweep/core";
    init().then(() => {
      const grid = new Grid(read_level(new TextEncoder().encode("0,0,1\\n0,0,1\\n")).layers[0]);
      console.log("stopped at " + sweep_point(grid, [0.5, 0.5], [9, 0.5]).position);
    });`,
  "by-url.js": `
    import init, { Grid, sweep_point } from "gridsweep/core";
    import url from "gridsweep/core.wasm?url";
    await init(url);
    console.log("stopped at " + sweep_point(new Grid({ size: [3, 1], cells: [0, 0, 1] }), [0.5, 0.5], [9, 0.5]).position);`,
});
const ANSWER = "stopped at 2,0.5";
const LOOPBACK = { host: "127.0.0.1", port: 0 };
const SLOW = { timeout: 120_000 };

const browser = await chromium.launch({ executablePath: findBrowser("chromium") });
const files = createServer((request, response) => {
  const type = extname(request.url) === ".html" ? "text/html" : "text/javascript";
  readFile(join(app, request.url), (error, body) =>
    response.writeHead(error ? 404 : 200, { "content-type": type }).end(body),
  );
}).listen(LOOPBACK);
await once(files, "listening");
after(async () => {
  await browser.close();
  files.close();
});

/** The first thing that the app logs or throws, or the first request that fails. */
async function outputAt(url) {
  const page = await browser.newPage();
  const output = new Promise((resolve) => {
    page.on("pageerror", resolve).on("console", (message) => message.type() === "log" && resolve(message.text()));
    page.on("response", (response) => response.status() >= 400 && resolve(`${response.url()} failed`));
  });
  await page.goto(url);
  return output.finally(() => page.close());
}

const outputOfFile = (path) => outputAt(`http://127.0.0.1:${files.address().port}/${path}`);

function outputOfScript(path, type) {
  writeFileSync(join(app, "bundled.html"), pageWith(`<script type="${type}" src="./${path}"></script>`));
  return outputOfFile("bundled.html");
}

for (const [version, name] of Object.entries({ 6: "vite-6", 7: "vite-7", 8: "vite" })) {
  const vite = await import(name);
  const settings = { root: app, cacheDir: join(app, "node_modules", `.${name}`), configFile: false, logLevel: "error" };

  test(`Vite ${version} builds it`, SLOW, async (t) => {
    assert.equal(parseInt(vite.version), Number(version));
    await vite.build(settings);
    const server = await vite.preview({ ...settings, preview: LOOPBACK });
    t.after(() => server.close());
    assert.equal(await outputAt(server.resolvedUrls.local[0]), ANSWER);
  });

  test(`Vite ${version} serves it in development, and the module's own file too`, SLOW, async (t) => {
    const server = await vite.createServer({ ...settings, server: LOOPBACK });
    t.after(() => server.close());
    await server.listen();
    for (const page of ["", "by-url.html"]) assert.equal(await outputAt(server.resolvedUrls.local[0] + page), ANSWER);
  });
}

async function withEsbuild(entry, options) {
  const { warnings } = await esbuild.build({ absWorkingDir: app, entryPoints: [entry], bundle: true, ...options });
  assert.deepEqual(warnings, []);
}

test("esbuild bundles it as a module, as a classic script and for Node", SLOW, async () => {
  for (const [format, type] of Object.entries({ esm: "module", iife: "text/javascript" })) {
    await withEsbuild("main.js", { format, outfile: `esbuild/${format}.js` });
    assert.equal(await outputOfScript(`esbuild/${format}.js`, type), ANSWER);
  }
  await withEsbuild("main.js", { platform: "node", outfile: "esbuild/node.cjs" });
  assert.equal(node("esbuild/node.cjs").stdout.trim(), ANSWER);
});

test("webpack bundles it", SLOW, async () => {
  const options = { mode: "production", context: app, entry: "./main.js", output: { path: join(app, "webpack") } };
  // Hints are about the size, which `gridsweep/core` is there to cut.
  const { compilation } = await promisify(webpack)({ ...options, performance: { hints: false } });
  assert.deepEqual([...compilation.errors, ...compilation.warnings], []);
  assert.deepEqual(Object.keys(compilation.assets), ["main.js"]);
  assert.equal(await outputOfScript("webpack/main.js", "text/javascript"), ANSWER);
});

test("a bare module script loads it", SLOW, async () => {
  assert.equal(await outputOfFile("bare.html"), ANSWER);
});

test("Node imports it", () => {
  const { stdout, stderr } = node("main.js");
  assert.deepEqual([stdout.trim(), stderr], [ANSWER, ""]);
});
