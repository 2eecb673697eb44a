// Files and folders from the disk, dropped on the page by the browser's own drag and drop.

import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { confirmLevel, fixture, problem, sceneFile } from "./share-support.mjs";
import { button, status, useSite } from "./support.mjs";

const site = useSite();

/** Only its tileset says that tile 2, which makes the floor, is a wall and that tile 1 is none. */
const MAP = `<map orientation="orthogonal" width="4" height="3" tilewidth="16" tileheight="16">
  <tileset firstgid="1" source="../tiles/stone.tsx"/>
  <layer name="Main" width="4" height="3"><data encoding="csv">1,0,0,0,2,2,2,2,0,0,0,0</data></layer></map>`;
const TILESET = `<tileset name="stone" tilewidth="16" tileheight="16" tilecount="2" columns="2">
  <tile id="1"><objectgroup><object x="0" y="0" width="16" height="16"/></objectgroup></tile></tileset>`;
const ROWS = ["....", "####", "...."];
const LOG = [4, 8, 12, 40].map((y) => `hero (24.5, ${y})`).join("\n");
const VERDICT = "Of 4 frames, 1 must have gone through a wall. The first is frame 4.";

/** Writes files by their paths, and drops those of `dropped`. A path that ends in a slash is an empty folder. */
async function dropFromDisk(t, page, files, dropped = Object.keys(files)) {
  const root = mkdtempSync(join(tmpdir(), "gridsweep-drop-"));
  t.after(() => rmSync(root, { recursive: true }));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(path.endsWith("/") ? join(root, path) : dirname(join(root, path)), { recursive: true });
    if (!path.endsWith("/")) writeFileSync(join(root, path), content);
  }
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: dropped.map((path) => join(root, path)), dragOperationsMask: 1 };
  const send = (type) => session.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
  await send("dragEnter");
  await send("dragOver");
  await page.locator(".drop-target").waitFor();
  await send("drop");
  await page.locator(".drop-target").waitFor({ state: "detached" });
}

const rowsIn = async (page) => (await sceneFile(page)).world_2d.grid.rows;

async function replayed(page) {
  await button(page, "Replay").click();
  await page.getByRole("status").filter({ hasText: "The first is" }).waitFor();
  return status(page);
}

test("a dropped scene file opens", async (t) => {
  const [page, file] = [await site.open(t), await fixture("scenes/version-1.json")];
  await dropFromDisk(t, page, { "saved.json": file });
  await page.getByText("Opened saved.json.").waitFor();
  assert.deepEqual(await rowsIn(page), JSON.parse(file).world_2d.grid.rows);
});

test("a map finds the tileset that is dropped with it", async (t) => {
  const page = await site.open(t);
  await dropFromDisk(t, page, { "maps/floor.tmx": MAP, "tiles/stone.tsx": TILESET });
  await confirmLevel(page);
  assert.deepEqual(await rowsIn(page), ROWS);
});

test("a dropped folder is read to its depth and its end, without its clutter", async (t) => {
  const page = await site.open(t);
  // A browser lists a folder a hundred entries at a time.
  const notes = Array.from({ length: 150 }, (_, at) => [`game/tiles/note-${at}.md`, "Notes"]);
  const clutter = { "game/.git/old.tmx": "<map", "game/node_modules/kit/demo.tmx": "<map" };
  const level = { "game/maps/floor.tmx": MAP, "game/tiles/stone.tsx": TILESET };
  await dropFromDisk(t, page, { ...Object.fromEntries(notes), ...clutter, ...level }, ["game"]);
  await button(page, "Open level").waitFor();
  assert.equal(await page.getByRole("combobox", { name: "File" }).count(), 0);
  await confirmLevel(page);
  assert.deepEqual(await rowsIn(page), ROWS);
});

test("an empty folder is named as such, and changes nothing", async (t) => {
  const page = await site.open(t);
  const before = await status(page);
  await dropFromDisk(t, page, { "empty/": "" });
  assert.equal(await problem(page), "There is no file in that folder.");
  assert.equal(await status(page), before);
});

test("a log that is dropped with its level is replayed on it", async (t) => {
  const page = await site.open(t);
  await dropFromDisk(t, page, { "run.txt": LOG, "maps/floor.tmx": MAP, "tiles/stone.tsx": TILESET });
  await button(page, "Open level").click();
  assert.equal(await replayed(page), VERDICT);
});

test("a log in a level's folder is offered once the level is open", async (t) => {
  const page = await site.open(t);
  const files = { "game/run.log": LOG, "game/maps/floor.tmx": MAP, "game/tiles/stone.tsx": TILESET };
  await dropFromDisk(t, page, files, ["game"]);
  await confirmLevel(page);
  await button(page, "Replay run.log").click();
  assert.equal(await replayed(page), VERDICT);
});

test("a log of JSON lines in UTF-16 is replayed, whatever its keys", async (t) => {
  const page = await site.open(t);
  const lines = [6.5, 7.5, 9.5].map((x) => JSON.stringify({ layers: [{ id: 1 }], format: "f32", x, y: 2.5 }));
  await dropFromDisk(t, page, { "run.jsonl": Buffer.from(`\ufeff${lines.join("\r\n")}\r\n`, "utf16le") });
  assert.match(await replayed(page), /The first is frame 3/);
});
