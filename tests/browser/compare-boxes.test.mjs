// Box movers in the Compare tab, and the cases that come to it from files and from the command.

import assert from "node:assert/strict";
import { test } from "node:test";
import { nodeProgram, report } from "../compare/command-support.mjs";
import { findFailure, openCompare, runCode } from "./compare-support.mjs";
import { assertAccessible, button, field, pointIn, status, textOf, type, useSite } from "./support.mjs";

const site = useSite();

const verdictOf = (page, name) => textOf(page.locator(".routines li", { hasText: name }).locator(".verdict"));
const paste = (page, text) =>
  page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);

async function openBoxes(t) {
  const page = await openCompare(site, t);
  await button(page, "Box").click();
  return page;
}

test("movers are judged live, and a search opens the smallest fault", async (t) => {
  const page = await openBoxes(t);
  assert.match(await verdictOf(page, "Overlap, then push out"), /^Convention .* a winding route leads there too/);
  await type(page, "From y", 3);
  assert.match(await verdictOf(page, "Overlap, then push out"), /^Wrong Goes through tile \(8, /);
  assert.match(await verdictOf(page, "x, then y"), /^Correct/);
  await page.getByLabel("Routine", { exact: true }).selectOption("swept-box");
  assert.match(await findFailure(page), /^Swept box for each tile: wrong in/);
  assert.match(await verdictOf(page, "Swept box"), /^Wrong Snags on the seam/);
  const listed = await page.locator(".findings li:visible .badge").allInnerTexts();
  assert.deepEqual(listed, ["Wrong", "Wrong"], "what is no fault is folded away");
  await assertAccessible(page);
  await button(page, "Undo").click();
  assert.deepEqual(await pointIn(page, "To"), [10.8, 5.7]);
});

test("ticking what a mover assumes clears it", async (t) => {
  const page = await openBoxes(t);
  await page.getByLabel("Routine", { exact: true }).selectOption("four-corners");
  await page.getByText(/^What it assumes/).click();
  await page.getByLabel("Moves are under a tile").check();
  await page.getByLabel("The box is under a tile").check();
  assert.equal(await findFailure(page), "Four corner points: no fault in 10,000 cases.");
  await page.getByRole("checkbox", { name: "Four corner points" }).check();
  await type(page, "From y", 3);
  assert.match(await verdictOf(page, "Four corner points"), /^Convention .* not under a tile/);
});

test("the user's mover is fed its own answers over a run of frames", async (t) => {
  const page = await openBoxes(t);
  const sinks = `function move(from, to, box) { return { x: from.x, y: Math.min(to.y, Math.max(from.y + 0.01, 7 - box.max.y)) }; }`;
  for (const [name, value] of Object.entries({ "From x": 6, "From y": 6.25, "To x": 6, "To y": 6.5 })) {
    await type(page, name, value);
  }
  assert.match(await runCode(page, sinks), /^Correct/);
  await type(page, "Frames", 6);
  await page.locator(".own .verdict", { hasText: "Frame 3 of 6. Sinks" }).waitFor();
});

test("a link from the command shows the program's answer for as long as the scene is its case", async (t) => {
  const { faults } = report("--query", "box", "--timeout", "60", nodeProgram("say({ position: given.to });"));
  const { link, words } = faults.find(({ kind }) => kind === "goes_through");
  const page = await site.open(t, { path: new URL(link).hash });
  const verdict = () => textOf(page.locator(".recorded .verdict"));
  assert.equal(await verdict(), `Wrong ${words}`);
  await assertAccessible(page);
  await type(page, "To y", 3);
  assert.equal(await verdict(), "Its answer was recorded for another scene than this one.");
  await button(page, "Show its case").click();
  assert.equal(await verdict(), `Wrong ${words}`);
});

test("a pasted case opens whole, from any tab", async (t) => {
  const page = await site.open(t);
  await paste(
    page,
    '{"family":"hard","from":[8,6],"to":[90,6],"tile_size":[24,16],"solids":[[2,0]],"borderline":false},',
  );
  await page.getByText("Common routines").waitFor();
  assert.match(await status(page), /^Hits the left face of .*\(2, 0\) at t = 0\.488/);

  await paste(page, '{"from":[0,0],"to":[40,0],"tile_size":[16,16],"box":{"min":[0,0],"max":[6,10]},"solids":[[2,0]]}');
  await field(page, "Frames").waitFor();
  assert.match(await status(page), /^Hits the left face of tile \(2, 0\)/);
  assert.deepEqual(await pointIn(page, "Box", ["width", "height"]), [6, 10]);

  await paste(page, '{"from":[0,0],"to":[40,0],"tile_size":[7,7]}');
  await page.getByText(/It lists no solids, and its tiles of 7 × 7 are not this scene's/).waitFor();
  await paste(page, '{"from":[0,0],"to":[40],"tile_size":[7,7],"solids":[]}');
  await page.getByText(/"to" must be a list of 2 items/).waitFor();
});

test("a cases file of the first release opens, with its level, and can be gone through", async (t) => {
  const page = await site.open(t);
  await page
    .locator("input[type=file]")
    .setInputFiles(new URL("../fixtures/cases/version-1.json", import.meta.url).pathname);
  await page.getByText("3 cases from version-1.json").waitFor();
  assert.match(await status(page), /^Hits the left face of .*\(1, -1\) at t = 0\.75/);
  await button(page, "Next").click();
  assert.deepEqual(await pointIn(page, "From"), [-8, -12]);
  await type(page, "Case", 3);
  assert.match(await status(page), /^Hits the right face of .*\(-3, -1\)/, "the level's outside is solid");
  await assertAccessible(page);
  await button(page, "Undo").click();
  assert.deepEqual(await pointIn(page, "To"), [10.8, 5.7]);
});
