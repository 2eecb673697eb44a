// The Compare tab with scenes that come from, and go to, links and files.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { editor, findFailure, openCompare, runCode } from "./compare-support.mjs";
import { button, field, pointIn, status, textOf, type, useSite } from "./support.mjs";

const site = useSite();
const CODE = "function sweep() { return true; } // my secret";

async function sceneFile(page) {
  await button(page, "Export").click();
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Scene file").click()]);
  return readFileSync(await download.path(), "utf8");
}

async function link(page) {
  await button(page, "Share").click();
  const address = await field(page, "Link").inputValue();
  await page.keyboard.press("Escape");
  return address;
}

test("the user's code changes neither a link nor a scene file, and a link does not run it", async (t) => {
  const page = await openCompare(site, t);
  const before = [await link(page), await sceneFile(page)];
  await runCode(page, CODE);
  assert.deepEqual([await link(page), await sceneFile(page)], before);

  await type(page, "To x", 3);
  assert.equal(await page.locator("iframe").count(), 1);
  await page.evaluate((address) => (location.href = address), before[0]);
  await page.locator("iframe").waitFor({ state: "detached" });
  assert.deepEqual(await pointIn(page, "To"), [10.8, 5.7]);
  assert.equal(await editor(page).textContent(), CODE);
});

test("a link opens on the same routines and subject, and an export follows the subject", async (t) => {
  const page = await openCompare(site, t);
  await page.getByRole("checkbox", { name: "Fixed sub-steps" }).check();
  await button(page, "Segments").click();
  const other = await site.open(t, { path: new URL(await link(page)).hash });
  assert.match(await status(other), /^A and B cross/);
  await button(other, "Export").click();
  const [download] = await Promise.all([other.waitForEvent("download"), other.getByText("Steps as CSV").click()]);
  assert.match(readFileSync(await download.path(), "utf8"), /crossing/);
  await button(other, "Point").click();
  assert.ok(await other.getByRole("checkbox", { name: "Fixed sub-steps" }).isChecked());
});

test("a 4096² level in pixels, with negative cells and an offset", async (t) => {
  const page = await openCompare(site, t);
  const scene = JSON.parse(await sceneFile(page));
  // Every eighth column is a wall; the first cell's is one.
  const packed = gzipSync(Buffer.alloc(2 ** 21, 1)).toString("base64url");
  const grid = { size: [4096, 4096], first_cell: [-2000, -2000], tile_size: [24, 16], outside: "solid", packed };
  Object.assign(scene.world_2d, { grid, offset: [5, -7], from: [-247, -100], to: [-100, -100] });
  const file = { name: "level.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(scene)) };
  await page.locator("input[type=file]").setInputFiles(file);
  await page.getByText("(−8, −6)").first().waitFor();
  assert.match(await status(page), /^Hits the left face of tile \(-8, -6\)/);

  const verdict = (name) => textOf(page.locator(".routines li", { hasText: name }).locator(".verdict"));
  await page.getByRole("checkbox", { name: "Fixed sub-steps" }).check();
  assert.equal(await verdict("Fixed sub-steps"), "Wrong Stops at (-210.25, -100), 23.25 px short of the wall.");
  assert.equal(await verdict("End point only"), "Wrong Tunnels: it passes through solid tile (-8, -6), 12 px deep.");
  assert.match(await runCode(page, "function sweep(a, b, tile, isSolid) { return isSolid(-8, -6); }"), /^Correct/);

  await page.getByLabel("Routine", { exact: true }).selectOption("end-point");
  await page.getByLabel("On my own tiles").check();
  assert.match(await findFailure(page), /^End point only: wrong in/);
  assert.match(await verdict("End point only"), /^Wrong Tunnels: .* px deep/);
});
