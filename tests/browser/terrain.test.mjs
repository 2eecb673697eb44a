// Slopes, platforms and free walls in the page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { linkOf, reload, sceneFile, visit } from "./share-support.mjs";
import {
  assertAccessible,
  button,
  centreOf,
  drag,
  openExample,
  openTab,
  projection,
  sentence,
  status,
  textOf,
  type,
  useSite,
} from "./support.mjs";

const site = useSite();

async function chooseBrush(page, name) {
  await page.getByRole("button", { name: /^Paint with/ }).click();
  await button(page, name).click();
  await button(page, `Paint with: ${name}`).waitFor();
}

test("a painted slope is hit on its edge, whose pair opens on the Segments tab", async (t) => {
  const page = await site.open(t);
  const at = await projection(page);
  await type(page, "From y", 3.5);
  await type(page, "From x", 1.5);
  await type(page, "To y", 3.5);
  await type(page, "To x", 9.5);
  await chooseBrush(page, "45° slope, up to the right");
  await page.mouse.click(...at([5.2, 3.2]));
  assert.equal(await status(page), "Hits the 45° edge of tile (5, 3) at t = 0.5.");
  assert.match(await sentence(page), /^3 edges here .* t = 0\.5 and s = 0\.5/);
  await page.getByRole("button", { name: /^Paint with/ }).click();
  await assertAccessible(page);
  await page.keyboard.press("Escape");

  await page.locator(".edge-tests .least button").click();
  assert.equal(await status(page), "A and B cross at (5.5, 3.5).");
  await button(page, "Undo").click();
  await reload(page);
  assert.match(await status(page), /45° edge/);
  await openTab(page, "Compare");
  await page.getByText(/only the full tiles/).waitFor();
  assert.match(await status(page), /left face of \(8, 3\)/);
  await openTab(page, "Sweep");
  await chooseBrush(page, "45° slope, up to the right");
  await page.mouse.click(...at([5.2, 3.2]));
  assert.deepEqual((await sceneFile(page)).world_2d.terrain?.kinds ?? [], [], "the same brush erases");
});

test("free walls are drawn, dragged, refused when they cross themselves, and shared", async (t) => {
  const page = await site.open(t);
  const at = await projection(page);
  const walls = async () => (await sceneFile(page)).world_2d.terrain?.walls ?? [];
  await page.getByLabel("Snap").selectOption("corners");
  await chooseBrush(page, "Line");
  await drag(page, at([3, 0.1]), at([3, 4]));
  assert.match(await status(page), /^Hits the left face of wall 1/);
  await button(page, "Done").click();
  await drag(page, at([3, 4]), at([3, 1]));
  assert.match(await status(page), /left face of tile \(8, 4\)/);

  await chooseBrush(page, "Polygon");
  for (const vertex of [
    [5, 3],
    [7, 5],
    [7, 3],
    [5, 6],
    [5, 3],
  ])
    await page.mouse.click(...at(vertex));
  await page.getByText("The polygon crosses itself").waitFor();
  await page.keyboard.press("Backspace");
  await button(page, "Finish").click();
  const drawn = JSON.parse('[{ "line": [[3, 0], [3, 1]] }, { "polygon": [[5, 3], [7, 5], [7, 3]] }]');
  assert.deepEqual(await walls(), drawn);

  await visit(page, await linkOf(page));
  assert.match(await status(page), /top face of wall 2 at t = 0\.386/);
  await button(page, "Wall 1 vertex 1 handle").press("Delete");
  assert.deepEqual(await walls(), drawn.slice(1));
});

async function openForWalls(t, brush) {
  const page = await site.open(t);
  const at = await projection(page);
  await page.getByLabel("Snap").selectOption("corners");
  await chooseBrush(page, brush);
  const walls = async () => JSON.stringify((await sceneFile(page)).world_2d.terrain?.walls ?? []);
  async function click(vertices) {
    for (const vertex of JSON.parse(vertices)) await page.mouse.click(...at(vertex));
  }
  return { page, at, walls, click };
}

test("a double click finishes a wall with all of its vertices, and begins no other", async (t) => {
  const { page, at, walls, click } = await openForWalls(t, "Line");
  await click("[[1,3]]");
  await page.mouse.dblclick(...at([2, 4]));
  await chooseBrush(page, "Polygon");
  await click("[[5,3],[7,3]]");
  await page.mouse.dblclick(...at([7, 5]));
  await click("[[9,1],[11,1],[11,3]]");
  await page.mouse.dblclick(...at([9, 1]));
  assert.equal(
    await walls(),
    '[{"line":[[1,3],[2,4]]},{"polygon":[[5,3],[7,3],[7,5]]},{"polygon":[[9,1],[11,1],[11,3]]}]',
  );
  assert.equal(await button(page, "Finish").count(), 0);
});

test("a wall that starts or ends on a vertex of another joins it exactly, even without snap", async (t) => {
  const { page, at, walls } = await openForWalls(t, "Line");
  await page.getByLabel("Snap").selectOption("off");
  await drag(page, at([5.13, 5.27]), at([6.41, 6.19]));
  const [first] = JSON.parse(await walls());
  await drag(page, at([6.45, 6.22]), at([7, 5]));
  await page.mouse.click(...at([5.1, 5.3]));
  await page.mouse.dblclick(...at([6.38, 6.15]));
  const [kept, dragged, clicked] = JSON.parse(await walls());
  assert.deepEqual([kept, dragged.line[0], clicked], [first, first.line[1], first]);
});

test("an upright one-way line stops one side, which can be flipped, and so does one that is dragged upright", async (t) => {
  const { page, at, walls } = await openForWalls(t, "One-way line");
  await drag(page, at([4, 3]), at([4, 2]));
  assert.match(await status(page), /^Hits the left face of wall 1/);
  await assertAccessible(page);
  await page.mouse.click(...(await centreOf(button(page, "Flip wall 1"))));
  assert.match(await status(page), /left face of tile \(8, 4\)/);
  await button(page, "Flip wall 1").press("Enter");
  assert.match(await status(page), /^Hits the left face of wall 1/);

  await drag(page, at([5, 6]), at([7, 6]));
  await button(page, "Done").click();
  await drag(page, at([7, 6]), at([5, 4]), 1);
  assert.deepEqual(JSON.parse(await walls())[1], JSON.parse('{"line":[[5,6],[5,4]],"one_way":"-x"}'));
});

test("the reason why a draft is refused goes with the draft", async (t) => {
  const { page, walls, click } = await openForWalls(t, "Polygon");
  await click("[[5,3],[7,5],[7,3],[5,6],[5,3]]");
  assert.match(await textOf(page.getByRole("alert")), /^The polygon crosses itself/);
  await button(page, "Discard this wall").click();
  assert.deepEqual([await page.getByRole("alert").count(), await walls()], [0, "[]"]);
});

test("each terrain example shows what its caption says", async (t) => {
  const page = await site.open(t);
  for (const [title, result] of [
    ["A slope", /^Hits the 45° edge of tile \(7, 2\)/],
    ["Sliding along a slope", /^Clear/],
    ["Where two shapes touch", /^Hits .* at t = 0\.833/],
    ["Up through a platform", /^Clear/],
    ["Water", /^Hits the top face of tile \(5, 4\)/],
    ["Free walls", /edge of wall 1/],
    [
      "Over a hill",
      /^Starts on .* follows the ground and ends on the top face of tile \(8, 3\)\. Ends at \(8\.5, 2\.5\)\. Grounded x free/,
    ],
    ["No creeping", /45° edge.* Ends at \(3\.125, 2\)\. Grounded/],
    ["Too steep to climb", /hits the 45° edge.* Ends at \(3\.625, 2\.5\)\. Grounded x blocked/],
    ["Sliding off a steep slope", /^Hits the 45° edge.* Ends at \(3\.625, 3\.5\)\. Grounded/],
    ["Snapping down a step", /snaps down .* Ends at \(6, 2\.5\)\. Grounded/],
    ["Stepping onto a half tile", /^Steps up.* Ends at \(6, 2\)\. Grounded/],
    ["Jumping through a platform", /^Passes through a platform\. Ends at \(4\.5, 1\)/],
    ["Partly through a platform", /Ends at \(5\.5, 3\.25\)\. Not grounded/],
    ["Dropping through a platform", /^Drops through a platform, lands .* Ends at \(4, 4\.5\)/],
    ["Top-down sliding", /^Hits the .* edge of wall 1.* Not grounded/],
  ]) {
    await openExample(page, title);
    assert.match(await textOf(page.locator(".result")), result, title);
  }
});

test("in play, the body runs over a hill, jumps up through a platform and drops with ↓", async (t) => {
  const page = await site.open(t);
  const endsAt = (text) => page.locator(".numbers dd").nth(2).getByText(text).waitFor();
  await openExample(page, "Hills, platforms and water");
  await button(page, "Run and jump").click();
  await endsAt("(1.75, 8.5)");
  await page.keyboard.down("ArrowRight");
  await endsAt("(13.625, 8.5)");
  await page.keyboard.up("ArrowRight");

  await openExample(page, "Jumping through a platform");
  await button(page, "Run and jump").click();
  await page.keyboard.down("ArrowUp");
  await page.locator(".move-state").getByText("Not grounded").waitFor();
  await page.waitForFunction(() =>
    /, [0-2](\.|\))/.test(document.querySelectorAll(".numbers dd")[2].innerText.replace(/\s/, " ")),
  );
  await page.keyboard.up("ArrowUp");
  await endsAt("(2.5, 2.5)");
  await page.keyboard.press("ArrowDown");
  await endsAt("(2.5, 4.5)");
});
