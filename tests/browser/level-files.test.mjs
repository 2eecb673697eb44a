// Levels that come as several files, with shapes and art.

import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { zipSync } from "fflate";
import {
  caption,
  checkbox,
  chooseFile,
  confirmLevel,
  drop,
  fixture,
  imageOf,
  linkOf,
  pickFromMenu,
  previewed,
  reload,
  roleOf,
  sceneFile,
} from "./share-support.mjs";
import { assertAccessible, button, status, textOf, useSite } from "./support.mjs";

const site = useSite();
const [MAP, TILESET] = await Promise.all(["hill.tmx", "hill.xml"].map((name) => fixture(`levels/${name}`)));
const missing = (page) => page.getByRole("group", { name: "Missing files" });

/** The ladder is magenta, which no theme has. */
const filesOf = async (page) => ({
  "game/hill.tmx": Buffer.from(MAP),
  "game/sets/hill.xml": Buffer.from(TILESET),
  "game/art/hill.png": await imageOf(page, ["green", "lime", "blue", "magenta"]),
});

function showsLadder() {
  const canvas = document.querySelector(".stage canvas");
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return data.some((red, at) => at % 4 === 0 && red > 230 && data[at + 1] < 140 && data[at + 2] > 230);
}

test("a map names the files that it lacks, and takes them later", async (t) => {
  const page = await site.open(t);
  await drop(page, "hill.tmx", MAP);
  assert.match(await previewed(page), /12 solid/);
  assert.match(await textOf(missing(page)), /Missing: hill\.xml\./);
  await drop(page, "hill.xml", TILESET.slice(0, 200));
  await page.getByText(/^The files were not added\..*hill\.xml/).waitFor();
  assert.match(await previewed(page), /12 solid/);
  await drop(page, "hill.xml", TILESET);
  await page.getByText("Missing images").waitFor();
  assert.match(await previewed(page), /7 solid, 3 shaped/);
  assert.equal(await roleOf(page, "tile 4 Ladder").inputValue(), "empty");
  await checkbox(page, /^Props/).check();
  assert.match(await previewed(page), /1 free shape.*object 2 in the layer "Props": it crosses itself/s);
  await assertAccessible(page);

  const chooser = page.waitForEvent("filechooser");
  await button(page, "Add files…").click();
  await (await chooser).setFiles({ name: "hill.png", mimeType: "image/png", buffer: Buffer.from("no image") });
  await page.getByText(/Unusable images.*cannot decode/).waitFor();
  await confirmLevel(page);
  assert.equal((await sceneFile(page)).world_2d.terrain.snap, 8);
  assert.match(await caption(page), /^hill\.tmx · Ground/);
});

test("a zip's art is under the shapes, survives a reload and stays out of links", async (t) => {
  const page = await site.open(t);
  await chooseFile(page, "game.zip", zipSync(await filesOf(page)));
  assert.match(await previewed(page), /7 solid, 3 shaped/);
  assert.equal(await missing(page).count(), 0);
  await confirmLevel(page);
  await page.waitForFunction(showsLadder);
  const teammate = await site.open(t, { path: (await linkOf(page)).slice(site.url.length) });
  assert.equal(await status(teammate), await status(page));
  assert.equal(await teammate.evaluate(showsLadder), false);
  await button(page, "Undo").click();
  await page.waitForFunction(`!(${showsLadder})()`);
  await button(page, "Redo").click();
  await reload(page);
  await page.waitForFunction(showsLadder);
});

test("a folder offers its maps, and a tile's role is remembered for its tileset", async (t) => {
  const page = await site.open(t);
  const folder = mkdtempSync(join(tmpdir(), "gridsweep-folder-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const files = { ...(await filesOf(page)), "game/bad.tmx": "<map", "game/valley.tmx": MAP };
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  async function open(map) {
    const chooser = page.waitForEvent("filechooser");
    await pickFromMenu(page, "Open", "Level folder…");
    await (await chooser).setFiles(join(folder, "game"));
    await page.getByText(/cut off/).waitFor();
    await page.getByRole("combobox", { name: "File" }).selectOption(map);
  }
  await open("game/hill.tmx");
  await roleOf(page, "tile 4 Ladder").selectOption("Top half");
  assert.match(await previewed(page), /5 shaped/);
  await confirmLevel(page);
  await reload(page);
  await open("game/valley.tmx");
  assert.equal(await roleOf(page, "tile 4 Ladder").inputValue(), "Top half");
  await page.getByText("Your earlier choices for these values are applied.").waitFor();
});

test("a MagicaVoxel model opens in the 3D tab", async (t) => {
  const words = (...numbers) => Buffer.from(Uint32Array.from(numbers).buffer);
  const chunk = (id, content) => Buffer.concat([Buffer.from(id), words(content.length, 0), content]);
  const voxels = Buffer.concat([words(3), Buffer.from([0, 0, 0, 1, 1, 0, 0, 1, 0, 0, 1, 1])]);
  const model = Buffer.concat([chunk("SIZE", words(2, 1, 2)), chunk("XYZI", voxels)]);
  const page = await site.open(t);
  const header = [Buffer.from("VOX "), words(150), Buffer.from("MAIN"), words(0, model.length)];
  await chooseFile(page, "step.vox", Buffer.concat([...header, model]));
  await page.getByText("Opened step.vox.").waitFor();
  await page
    .getByText(/^Hits the \w+ face of \(/)
    .first()
    .waitFor();
  assert.deepEqual((await sceneFile(page)).world_3d.grid.size, [2, 2, 1]);
});
