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
  exported,
  fixture,
  imageOf,
  linkOf,
  pickFromMenu,
  previewed,
  problem,
  reload,
  roleOf,
  sceneFile,
} from "./share-support.mjs";
import { assertAccessible, button, pointIn, status, textOf, useSite } from "./support.mjs";

const site = useSite();
const [MAP, TILESET] = await Promise.all(["hill.tmx", "hill.xml"].map((name) => fixture(`levels/${name}`)));
const missing = (page) => page.getByRole("group", { name: "Missing files" });

/** The ladder's art is magenta, which no theme has. The page's own ladder tints it a little. */
const filesOf = async (page) => ({
  "game/hill.tmx": Buffer.from(MAP),
  "game/sets/hill.xml": Buffer.from(TILESET),
  "game/art/hill.png": await imageOf(page, ["green", "lime", "blue", "magenta"]),
});

function showsLadder() {
  const canvas = document.querySelector(".stage canvas");
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return data.some((red, at) => at % 4 === 0 && red > 220 && data[at + 1] < 140 && data[at + 2] > 210);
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
  assert.match(await previewed(page), /7 solid, 3 shaped, 2 sensed/);
  assert.equal(await roleOf(page, "tile 4 Ladder").inputValue(), "ladder");
  await checkbox(page, /^Props/).check();
  assert.match(await previewed(page), /1 free shape.*object 2 in the layer "Props": it crosses itself/s);
  await assertAccessible(page);

  const chooser = page.waitForEvent("filechooser");
  await button(page, "Add files…").click();
  await (await chooser).setFiles({ name: "hill.png", mimeType: "image/png", buffer: Buffer.from("no image") });
  await page.getByText(/Unusable images.*cannot decode/).waitFor();
  await confirmLevel(page);
  assert.equal((await sceneFile(page)).world_2d.terrain.snap, null, "a level gets the default snap");
  assert.match(await caption(page), /^hill\.tmx · Ground/);
});

test("a zip's art is under the shapes, survives a reload and stays out of links", async (t) => {
  const page = await site.open(t);
  await chooseFile(page, "game.zip", zipSync(await filesOf(page)));
  assert.match(await previewed(page), /7 solid, 3 shaped, 2 sensed/);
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

test("the page asks what the file does not say, and keeps the answers when files are added", async (t) => {
  const page = await site.open(t);
  const question = page.getByRole("group", { name: "Question" });
  await drop(page, "hill.tmx", MAP);
  assert.match(await textOf(question), /^Tick the layers that collide\..*"Ground", "Props"/);
  await checkbox(page, /^Props/).check();
  await question.waitFor({ state: "detached" });
  await roleOf(page, /^tile 2/).selectOption("One-way");
  await drop(page, "hill.xml", TILESET);
  assert.match(await textOf(question), /^Are these solid\?.*"tile 1"/);
  assert.equal(await checkbox(page, /^Props/).isChecked(), true);
  assert.equal(await roleOf(page, /^tile 2/).inputValue(), "one_way");
  await assertAccessible(page);
  await button(page, "No, empty").click();
  await question.waitFor({ state: "detached" });
  assert.doesNotMatch(await previewed(page), /solid/);
});

test("a map of the same name says which files it keeps, and can do without them", async (t) => {
  const page = await site.open(t);
  await chooseFile(page, "game.zip", zipSync(await filesOf(page)));
  await confirmLevel(page);
  await chooseFile(page, "hill.tmx", MAP);
  assert.match(await textOf(missing(page)), /Kept from the level opened before: hill\.xml, hill\.png/);
  await button(page, "Leave them out").click();
  await page.getByText("Missing: hill.xml.").waitFor();
});

test("ladders, hazards and sensors are drawn, each in its own colour", async (t) => {
  const page = await site.open(t);
  async function coloursShown() {
    const picture = String(await exported(page, "SVG image"));
    const colours = await page.evaluate(() =>
      ["ladder", "hazard", "sensor"].map((name) => getComputedStyle(document.body).getPropertyValue(`--${name}`)),
    );
    return colours.map((colour) => picture.includes(`stroke="${colour}"`));
  }
  assert.deepEqual(await coloursShown(), [false, false, false]);
  await drop(page, "pit.csv", "ladder,-1,coin,-1\nladder,-1,-1,spikes\nrock,rock,rock,rock\n");
  assert.match(await previewed(page), /4 solid, 4 sensed/);
  await confirmLevel(page);
  assert.deepEqual(await coloursShown(), [true, true, true]);
});

test("the body starts at the player's spawn", async (t) => {
  const page = await site.open(t);
  const spawn = '<objectgroup><object type="Player" x="8" y="32"><point/></object></objectgroup></map>';
  await drop(page, "hill.tmx", MAP.replace("</map>", spawn));
  await confirmLevel(page);
  const { body } = (await sceneFile(page)).world_2d;
  assert.deepEqual(await pointIn(page, "From"), [8, 32 - body.box.max[1]]);
});

test("the scenes and models of other tools are refused by name, and not taken for logs", async (t) => {
  const page = await site.open(t);
  const lines = (line) => Array.from({ length: 40 }, (_, n) => line(n * 1.5, n * 7.25)).join("\n");
  for (const [name, text, format] of [
    ["a.tscn", `[gd_scene format=3]\n${lines((x, y) => `position = Vector2(${x}, ${y})`)}`, /Godot scene/],
    [
      "b.unity",
      `%YAML 1.1\n--- !u!4 &1\n${lines((x, y) => `  m_LocalPosition: {x: ${x}, y: ${y}, z: 0}`)}`,
      /Unity scene/,
    ],
    ["c.obj", lines((x, y) => `v ${x} ${y} 0.5`), /OBJ model/],
  ]) {
    await drop(page, name, text);
    await page.getByText(`Could not open ${name}.`).waitFor();
    assert.match(await problem(page), format);
  }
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
  await pickFromMenu(page, "Open", "Change layers…");
  await page.getByRole("combobox", { name: "File" }).selectOption("game/valley.tmx");
  await confirmLevel(page);
  assert.equal(await caption(page), "valley.tmx · Ground");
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
