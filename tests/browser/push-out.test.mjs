// The offer to push a body out of a solid.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, button, openTab, pointIn, status, type, useSite } from "./support.mjs";

const site = useSite();

test("a body a hair inside the floor is pushed out, and Undo puts it back", async (t) => {
  const page = await site.open(t);
  await openTab(page, "Body");
  await button(page, "Run and jump").waitFor();
  assert.equal(await button(page, "Push out").count(), 0);
  await type(page, "Recover", 0);
  await type(page, "From x", "3.5, 5.3750002");
  assert.equal(await status(page), "Starts inside a solid tile.");
  await assertAccessible(page);

  await button(page, "Push out").click();
  await page.getByText("Pushed out by 2.0e-7.").waitFor();
  assert.deepEqual(await pointIn(page, "From"), [3.5, 5.375]);
  assert.doesNotMatch(await status(page), /inside/);
  await page.keyboard.press("Control+z");
  await button(page, "Push out").waitFor();
  assert.equal(await status(page), "Starts inside a solid tile.");
});

test("a body in 3D is pushed out too", async (t) => {
  const page = await site.open(t, { viewport: { width: 900, height: 600 } });
  await openTab(page, "3D");
  await page.getByLabel("Move", { exact: true }).selectOption("box");
  await type(page, "From y", "0.5");
  assert.equal(await status(page), "Starts inside a solid voxel.");
  await button(page, "Push out").click();
  await page.getByText("Pushed out by").waitFor();
  assert.doesNotMatch(await status(page), /inside/);
});
