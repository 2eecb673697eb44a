import assert from "node:assert/strict";
import { test } from "node:test";
import { createServer } from "vite";
import { installedApp } from "../package/app.mjs";
import { blocksOf } from "../package/manual.mjs";
import { launchChromium } from "./support.mjs";

const { app } = installedApp({
  "game.js": blocksOf("docs/guide.md", "js").join(""),
  "index.html": blocksOf("docs/guide.md", "html")[0],
});

test("the guide's two files make a game that draws its player, who runs up the hill", async (t) => {
  const server = await createServer({ root: app, configFile: false, logLevel: "error", server: { host: "127.0.0.1" } });
  t.after(() => server.close());
  await server.listen();
  const browser = await launchChromium();
  t.after(() => browser.close());
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  await page.goto(server.resolvedUrls.local[0]);

  /** Waits until a point of the level has been painted. The canvas has three pixels to each of the level's. */
  const paintedAt = (point) =>
    page.waitForFunction(
      ([x, y]) =>
        document
          .querySelector("canvas")
          .getContext("2d")
          .getImageData(3 * x, 3 * y, 1, 1).data[3] > 0,
      point,
    );
  await paintedAt([24, 72]);
  await page.keyboard.down("ArrowRight");
  await paintedAt([104, 56]);
  assert.deepEqual(errors, []);
});
