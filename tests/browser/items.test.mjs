// Platforms, crates and coins, and round bodies, as a user builds, steps through and plays them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { frameNumber, openBody, play, position, reaches, runTo } from "./play-support.mjs";
import { linkOf, sceneFile } from "./share-support.mjs";
import { assertAccessible, button, centreOf, colourAt, drag, field, openExample, openTab, PHONE } from "./support.mjs";
import { detailsToggle, projection, sentence, status, textOf, type, useSite } from "./support.mjs";

const site = useSite();

async function choose(page, name) {
  await page.getByRole("button", { name: /^Paint with/ }).click();
  await button(page, name).click();
}

const goToStep = (page, number) => button(page, `Go to step ${number}`).click();

test("a lift is drawn and ridden, and each frame keeps it where it was, after a reload too", async (t) => {
  const page = await openBody(site, t);
  const at = await projection(page);
  await choose(page, "Moving platform");
  await drag(page, at([1.1, 4.1]), at([1, 2]));
  assert.match(await sentence(page), /own motion|body/);
  await button(page, "Undo").click();
  assert.equal(await button(page, "Platform 1 start handle").count(), 0);
  await button(page, "Redo").click();

  await play(page);
  await reaches(page, 1.4, 3.375);
  await reaches(page, 1.4, 1.375);
  await page.keyboard.press("p");
  const last = await frameNumber(page);
  await page.getByRole("slider", { name: "Frame" }).fill("80");
  assert.deepEqual(await position(page), [1.4, 2.375]);
  assert.match(await status(page), /Is carried by platform 1/);

  await page.reload();
  await button(page, "Back to the frames").click();
  assert.equal(await frameNumber(page), last);
  await page.getByRole("slider", { name: "Frame" }).fill("80");
  await button(page, "Inspect").click();
  await goToStep(page, 2);
  assert.match(
    await sentence(page),
    /^The body stands on platform 1, so it is carried along by \(0, -0.05\), to \(1.4, 2.375\)/,
  );

  await button(page, "Edit a copy").click();
  await page.getByText("Edit or remove 1 item").click();
  assert.deepEqual(await Promise.all(["Start y", "End y"].map((name) => field(page, name).inputValue())), [
    "4.25",
    "2.25",
  ]);
  await assertAccessible(page);
});

test("the classic bugs each say who moved whom", async (t) => {
  const page = await openBody(site, t);
  for (const [title, step, words] of [
    ["The rider left behind", 2, /stands on platform 1, so it is carried along by \(5, 2\)/],
    ["A lift into the ceiling", 2, /bottom face of \(\d, 1\) leaves it no way out, so it is crushed/],
    ["The fast pusher", 2, /in the path of platform 1, so it is pushed ahead/],
    ["A rider held back", 2, /left face of \(6, 2\) holds it back/],
  ]) {
    await openExample(page, title);
    await goToStep(page, step);
    assert.match(await sentence(page), words);
  }
  await openExample(page, "The missed coin");
  assert.match(await status(page), /crosses coin 1 and coin 2\./);
  await play(page);
  await page.keyboard.down("ArrowRight");
  await page.getByText("Coins taken: 2 of 3").waitFor();
});

test("on a phone, a crate is placed by a tap, stops the Sweep tab's point, and is removed", async (t) => {
  const page = await openBody(site, t, PHONE);
  const at = await projection(page);
  await choose(page, "Crate");
  await page.touchscreen.tap(...at([5.5, 3.5]));
  await assertAccessible(page);
  await openTab(page, "Sweep");
  assert.match(await status(page), /^Hits the top face of crate 1/);
  await button(page, "Paint with: Full tile").waitFor();
  await openTab(page, "Body");
  await button(page, "Crate 1 handle").press("Delete");
  await openTab(page, "Sweep");
  assert.match(await status(page), /^Hits the left face of \(8, 4\)/);
});

test("items outlast a reload, a second tab and a link on top of them, and an embed steps through them", async (t) => {
  const page = await openBody(site, t);
  await openExample(page, "A lift into the ceiling");
  const link = await linkOf(page);
  await openExample(page, "The rider left behind");
  await choose(page, "Coin");
  await page.mouse.click(...(await projection(page))([6.5, 1.5]));
  const { world_2d: own } = await sceneFile(page);
  assert.deepEqual(
    own.items.map(({ kind }) => kind),
    ["platform", "coin"],
  );

  await page.reload();
  assert.deepEqual((await sceneFile(page)).world_2d, own);
  const second = await page.context().newPage();
  await second.goto(site.url);
  assert.deepEqual((await sceneFile(second)).world_2d, own);

  await second.goto(link.replace("#", "embed/#"));
  await second.getByText("Is crushed by platform 1.").waitFor();
  await button(second, "Platform 1 end handle").press("Shift+ArrowDown");
  await second.getByText("Is carried by platform 1.").waitFor();
  await second.close();

  await page.goto(link);
  await page.getByText("Is crushed by platform 1.").waitFor();
  await button(page, "Undo").click();
  assert.deepEqual((await sceneFile(page)).world_2d, own);
});

test("a ball's corner shows its quadratic, and the walls grow by its radius", async (t) => {
  const page = await openBody(site, t, { newcomer: true });
  await openExample(page, "A ball on a corner");
  const quadratic = page.getByRole("group", { name: "The corner's quadratic" });
  // |(-3, -0.6) + t (7, 0)|² = 1 when 7 t = 3 - 0.8.
  assert.match(await textOf(quadratic), /a = d·d = 49 b = 2 w·d = -42 c = w·w - r² = 8.36 .* = 0.314 /);
  await assertAccessible(page);

  const [from, to] = await Promise.all(["From", "To"].map((end) => centreOf(button(page, `${end} handle`))));
  const scale = (to[0] - from[0]) / 7;
  const colourOf = (x, y) =>
    colourAt(page, [from[0] + (x - 1) * scale, from[1] + (y - 2.4) * scale], ["paper", "grown"]);
  assert.deepEqual([await colourOf(6.5, 4.5), await colourOf(7.5, 4.5)], ["grown", "paper"]);
  await page.getByLabel("Grow the walls").uncheck();
  assert.equal(await colourOf(6.5, 4.5), "paper");
  await detailsToggle(page).click();
  await page.getByLabel("Grow the walls").check();
  await type(page, "Radius", 1.8);
  assert.equal(await colourOf(7.5, 4.5), "grown");
});

test("in top-down play, a ball goes through a door that stops a box", async (t) => {
  const page = await openBody(site, t);
  await openExample(page, "A ball through doors");
  await play(page);
  await page.keyboard.down("ArrowRight");
  await page
    .locator(".numbers dd")
    .nth(2)
    .getByText(/^\(12\.625/)
    .waitFor();
  await page.keyboard.up("ArrowRight");
  await button(page, "Leave").click();
  await button(page, "Box").click();
  await play(page);
  await runTo(page, "ArrowRight", 5.625, 2.75);
});
