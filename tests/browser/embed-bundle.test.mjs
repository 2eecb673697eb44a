import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { build } from "vite";
import { sceneText } from "../../scripts/lib/lesson.mjs";
import { installedApp } from "../package/app.mjs";
import { readout, started } from "./figure-support.mjs";
import { useSite } from "./support.mjs";

const site = useSite();
const { app } = installedApp({
  "index.html": `<script type="module">import "gridsweep/figure";</script>
    <gridsweep-figure scene="${sceneText("walk")}"></gridsweep-figure>
    <gridsweep-figure scene="${sceneText("voxels")}" tool="/tool/"></gridsweep-figure>`,
});

test("`gridsweep/figure` works in a user's bundle, and links to the tool only when told where it is", async (t) => {
  await build({ root: app, base: "./", configFile: false, logLevel: "error" });
  const bundle = `${site.url}bundle/`;
  const prepare = (page) =>
    page.route(`${bundle}**`, (route) =>
      route.fulfill({ path: join(app, "dist", route.request().url().slice(bundle.length)) }),
    );
  const figures = (await site.open(t, { path: "bundle/index.html", prepare })).locator("gridsweep-figure");
  assert.match(await readout(await started(figures.first())), /0\.15/);
  assert.equal(await figures.first().locator("a").count(), 0);
  await started(figures.last());
  await figures.last().locator(".voxel-layer canvas").waitFor();
  assert.match(await figures.last().locator("a[href]").getAttribute("href"), /\/tool\/#scene1\./);
});
