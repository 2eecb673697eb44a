// What keeps stored work from being dropped, by the page or by the browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { play } from "./play-support.mjs";
import { chooseFile, downloaded, openRecent, problem, reload, sceneFile, storedScenes } from "./share-support.mjs";
import {
  assertAccessible,
  button,
  centreOf,
  drag,
  openExample,
  openTab,
  pointIn,
  projection,
  textOf,
  type,
  useSite,
} from "./support.mjs";

const site = useSite();

/** Answers the page's requests for lasting storage, and counts them. */
const answering = (answer) => (page) =>
  page.addInitScript((answer) => {
    window.timesAsked = 0;
    navigator.storage.persist = async () => (window.timesAsked++, answer);
  }, answer);

async function paint(page) {
  await page.mouse.click(...(await projection(page))([5.5, 5.5]));
  return (await sceneFile(page)).world_2d.grid;
}

async function untilStored(page, count) {
  for (let tries = 0; (await storedScenes(page)).length !== count; tries++) assert.ok(tries < 500, "it is not stored");
}

test("lasting storage is asked for once a tile is painted, and the list says what the browser answered", async (t) => {
  for (const [answer, words] of [
    [true, "keeps them until you clear"],
    [false, "may clear them by itself"],
  ]) {
    const page = await site.open(t, { prepare: answering(answer) });
    await openRecent(page);
    await button(page, "Close").click();
    assert.equal(await page.evaluate(() => window.timesAsked), 0);
    await paint(page);
    await page.waitForFunction(() => window.timesAsked === 1);
    await openRecent(page);
    await page.getByText(words).waitFor();
    await assertAccessible(page);
  }
});

test("all scenes and runs are saved as one file, which puts them back in another browser, once", async (t) => {
  const page = await site.open(t);
  const grid = await paint(page);
  await openExample(page, "A plain hit");
  await type(page, "From x", "-0");
  await openRecent(page);
  await page
    .getByRole("button", { name: /^Name / })
    .first()
    .click();
  await type(page, "Name", "Höhle <1>");
  await button(page, "Close").click();
  await openTab(page, "Body");
  await play(page);
  await page.keyboard.press("p");
  await openRecent(page);
  const file = await downloaded(page, () => button(page, "Save all as one file").click());
  const facts = async (each) =>
    (await storedScenes(each)).map(({ name, time, kind, title, sketch, file }) => [
      name,
      time,
      kind,
      title,
      sketch,
      file,
    ]);

  const other = await site.open(t);
  await chooseFile(other, "gridsweep-scenes.json", file);
  await other.getByText("Added 3 of the file's 3 entries.").waitFor();
  assert.deepEqual(await facts(other), await facts(page));
  await other.locator(".recent-scene", { hasText: "painted" }).click();
  assert.deepEqual((await sceneFile(other)).world_2d.grid, grid);

  await chooseFile(other, "gridsweep-scenes.json", file);
  await other.getByText("Added 0 of the file's 3 entries. The rest were here already.").waitFor();
  await button(other, "Close").click();
  await chooseFile(other, "cut.json", file.subarray(0, 500));
  assert.match(await problem(other), /^Could not open cut\.json\. It is cut off/);
  assert.equal((await storedScenes(other)).length, 3);
});

test("nudged examples push out only each other", async (t) => {
  const page = await site.open(t);
  const grid = await paint(page);
  await chooseFile(page, "opened.json", JSON.stringify(await sceneFile(page)));
  await page.getByText("Opened opened.json").waitFor();
  await openExample(page, "A plain hit");
  await type(page, "From x", 0.25);
  await untilStored(page, 3);

  // As 55 closing pages would have left them.
  await page.evaluate(
    ({ file, title, sketch, kind, time }) => {
      for (let count = 1; count <= 55; count++) {
        const save = { file, title, sketch, kind, time: time + count, revision: `left${count}`, writer: "gone" };
        localStorage.setItem(`gridsweep.unsaved.left${count}`, JSON.stringify(save));
      }
    },
    (await storedScenes(page))[0],
  );
  await reload(page);
  const stored = await storedScenes(page);
  assert.deepEqual(
    stored.map(({ kind }) => kind),
    [...Array(50).fill("nudged"), "opened", "painted"],
  );
  assert.deepEqual(JSON.parse(stored.at(-1).file).world_2d.grid, grid);
});

test("a painted scene is listed and opened by its tiles, although a segment was dragged last", async (t) => {
  const page = await site.open(t);
  await paint(page);
  await openTab(page, "Segments");
  const [x, y] = await centreOf(page.locator(".handle").first());
  await drag(page, [x, y], [x + 40, y]);
  await openExample(page, "A plain hit");
  const scenes = await openRecent(page);
  assert.match(await textOf(scenes), /^Point from \(1\.4, 1\.3\) to .*, painted$/);
  assert.notEqual(await scenes.locator(".solids").getAttribute("d"), "");
  await scenes.click();
  await page.getByRole("tab", { name: "Sweep", selected: true }).waitFor();
  assert.deepEqual(await pointIn(page, "From"), [1.4, 1.3]);
});

test("an edit made while presenting is stored apart from the scene that was presented", async (t) => {
  const page = await site.open(t);
  await type(page, "From x", 2);
  await button(page, "Present").click();
  await button(page, "To handle").press("Shift+ArrowLeft");
  await reload(page);
  assert.deepEqual(await pointIn(page, "To"), [10.8, 5.7]);
  const scenes = await openRecent(page);
  assert.deepEqual(
    (await scenes.locator("strong").allInnerTexts()).map((title) => /to \(([\d.]+)/.exec(title)[1]),
    ["9.8", "10.8"],
  );
});

test("when storage fails and then recovers, the warning goes and the scene is stored", async (t) => {
  const page = await site.open(t);
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
    window.recover = () => (IDBObjectStore.prototype.put = put);
  });
  await type(page, "From x", 2.25);
  assert.match(await problem(page), /will not survive a reload/);
  await page.evaluate(() => void window.recover());
  await type(page, "From x", 2.5);
  await page.locator(".notice.problem").waitFor({ state: "detached" });
  assert.equal(JSON.parse((await storedScenes(page))[0].file).world_2d.from[0], 2.5);
});
