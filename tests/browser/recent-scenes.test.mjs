// The history of the user's own scenes: what goes into it, and that nothing edited is lost.

import assert from "node:assert/strict";
import { test } from "node:test";
import { dice } from "../package/dice.mjs";
import {
  downloaded,
  fixture,
  linkOf,
  openRecent,
  problem,
  reload,
  sceneFile,
  storedScenes,
  visit,
} from "./share-support.mjs";
import {
  assertAccessible,
  button,
  centreOf,
  drag,
  field,
  openExample,
  openTab,
  detailsToggle,
  pointIn,
  type,
  useSite,
} from "./support.mjs";

const site = useSite();
const FILE = await fixture("scenes/version-1.json");
const FRAGMENT = new URL((await fixture("scenes/version-1.link")).trim()).hash;

const fromX = async (page) => (await pointIn(page, "From"))[0];
const localText = (page, key) => page.evaluate((key) => localStorage.getItem(key), key);

/** From's x in each stored scene, newest first, once the page has stored what it had. */
async function storedXs(page) {
  await openRecent(page);
  await button(page, "Close").click();
  return (await storedScenes(page)).map(({ file }) => JSON.parse(file).world_2d.from[0]);
}

async function secondTab(page) {
  const other = await page.context().newPage();
  await visit(other, site.url);
  return other;
}

test("looking stores nothing, and editing an example or a link starts a new entry", async (t) => {
  const page = await site.open(t, { path: FRAGMENT });
  await openExample(page, "Through a pinch");
  await button(page, "Step back").click();
  await page.getByLabel("Fan").check();
  await openTab(page, "Body");
  assert.deepEqual(await storedXs(page), []);

  await type(page, "From x", 0.25);
  await type(page, "From x", 0.75);
  await page.evaluate((fragment) => (location.hash = fragment), FRAGMENT);
  await page.getByText("Höhle").waitFor();
  await type(page, "From x", 3.5);
  await openExample(page, "A plain hit");
  const [x, y] = await centreOf(button(page, "From handle"));
  await drag(page, [x, y], [x + 50, y]);
  const dragged = await fromX(page);
  await reload(page);
  assert.deepEqual([await fromX(page), await storedXs(page)], [dragged, [dragged, 3.5, 0.75]]);

  await (await openRecent(page)).last().click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  assert.equal(await fromX(page), 0.75);
  await type(page, "From x", 0.5);
  assert.deepEqual(await storedXs(page), [0.5, dragged, 3.5]);
});

test("scenes that are saved in the same millisecond keep their order", async (t) => {
  const page = await site.open(t, { prepare: (page) => page.addInitScript(() => (Date.now = () => 1e12)) });
  const xs = [0.25, 0.75, 1.25, 1.75, 2.25];
  for (const x of xs) {
    await openExample(page, "A plain hit");
    await type(page, "From x", x);
  }
  assert.deepEqual(await storedXs(page), xs.toReversed());
});

test("two browser tabs never overwrite each other, and each reloads to its own scene", async (t) => {
  const page = await site.open(t);
  await type(page, "From x", 2);
  await storedXs(page);
  const other = await secondTab(page);
  assert.equal(await fromX(other), 2);
  await type(page, "From x", 3);
  await storedXs(page);
  await button(other, "Step back").click();
  await openTab(other, "Body");
  assert.deepEqual(await storedXs(other), [3]);

  await reload(other);
  await type(other, "From x", 4);
  assert.deepEqual(await storedXs(other), [4, 3]);
  for (const each of [page, other]) await reload(each);
  assert.deepEqual([await fromX(page), await fromX(other)], [3, 4]);
});

test("a named scene is never dropped, and its name stays text", async (t) => {
  const page = await site.open(t);
  const name = "<img src=x> Boss & co";
  await type(page, "From x", 2);
  await openRecent(page);
  await page.getByRole("button", { name: /^Name / }).click();
  await type(page, "Name", name);
  await button(page, `Rename ${name}`).waitFor();
  await assertAccessible(page);
  await button(page, "Close").click();

  // As 55 closing pages would have left them.
  const [entry] = await storedScenes(page);
  await page.evaluate(({ file, title, sketch, kind, time }) => {
    for (let count = 1; count <= 55; count++) {
      const save = { file, title, sketch, kind, time: time + count, revision: `left${count}`, writer: "gone" };
      localStorage.setItem(`gridsweep.unsaved.left${count}`, JSON.stringify(save));
    }
  }, entry);
  await reload(page);
  const scenes = await openRecent(page);
  assert.equal(await scenes.count(), 51);
  assert.equal(await scenes.last().locator("strong").innerText(), name);
  await button(page, `Delete ${name}`).click();
  await button(page, "Delete").click();
  await button(page, `Delete ${name}`).waitFor({ state: "detached" });
  await scenes.nth(50).waitFor({ state: "detached" });
});

test("what the first release stored is carried over whole", async (t) => {
  const page = await site.open(t);
  const own = FILE.replace('"skin": 0.125', '"skin": 0.5');
  await page.evaluate(
    (entries) => entries.forEach((entry) => localStorage.setItem(...entry)),
    [
      ["gridsweep.scene", FILE],
      ["gridsweep.scene.before", own],
    ],
  );
  await reload(page);
  const { world_3d } = JSON.parse(FILE);
  // That release neither recovered nor snapped, so the scene now says so.
  assert.deepEqual((await sceneFile(page)).world_3d, { ...world_3d, snap: 0, body: { ...world_3d.body, recover: 0 } });
  assert.equal(await field(page, "Skin").inputValue(), "0.125");
  await button(page, "Undo").click();
  assert.equal(await field(page, "Skin").inputValue(), "0.5");
  await reload(page);
  await storedXs(page);
  assert.deepEqual(
    (await storedScenes(page)).map(({ file }) => file),
    [FILE, own],
  );
});

test("a stored scene that cannot be read is kept, and offered", async (t) => {
  const page = await site.open(t);
  const unreadable = FILE.replace('"version": 1', '"version": 99');
  await page.evaluate((text) => localStorage.setItem("gridsweep.scene", text), unreadable);
  await reload(page);
  assert.match(await problem(page), /^Could not read your last scene.*newer/);
  assert.equal(String(await downloaded(page, () => button(page, "Download it").click())), unreadable);
  await type(page, "From x", 2.25);
  await reload(page);
  assert.deepEqual([await fromX(page), await localText(page, "gridsweep.scene")], [2.25, unreadable]);
});

test("a failed save is said, with a way out", async (t) => {
  function forbid() {
    const get = () => {
      throw new DOMException("Denied", "SecurityError");
    };
    for (const name of ["indexedDB", "localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get });
  }
  const page = await site.open(t, { prepare: (page) => page.addInitScript(forbid) });
  await detailsToggle(page).click();
  await type(page, "From x", 2.25);
  assert.match(await problem(page), /will not survive a reload/);
  const saved = JSON.parse(await downloaded(page, () => button(page, "Save scene file").click()));
  assert.equal(saved.world_2d.from[0], 2.25);
});

test("nothing is stored during a drag", async (t) => {
  const page = await site.open(t, { prepare: (page) => page.clock.install() });
  const [x, y] = await centreOf(button(page, "From handle"));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 60, y + 20, { steps: 3 });
  await page.clock.fastForward(60_000);
  assert.deepEqual(await storedScenes(page), []);
  await page.mouse.up();
  for (let tries = 0; (await storedScenes(page)).length === 0; tries++) assert.ok(tries < 500, "it is never stored");
});

test("Full precision and Speed outlast a reload", async (t) => {
  const page = await site.open(t);
  await page.getByLabel("Speed").selectOption("20");
  await page.getByText("Tile size and settings").click();
  await page.getByLabel("Full precision").check();
  await reload(page);
  assert.deepEqual(
    [await page.getByLabel("Speed").inputValue(), await page.getByLabel("Full precision").isChecked()],
    ["20", true],
  );
});

test("after a random walk of edits, looks, reloads and links in two tabs, every edited scene can be got back", async (t) => {
  const roll = dice(Number(process.env.GRIDSWEEP_SEED ?? 11));
  const pick = (options) => options[Math.floor(roll() * options.length)];
  const first = await site.open(t);
  const link = await linkOf(first);
  // A scene is known by From's x, which each edit sets to a new number. `mine` is the x that this tab last set.
  const tabs = [first, await secondTab(first)].map((page) => ({ page }));
  const [wanted, done] = [new Set(), []];

  async function edit(tab, step) {
    // A scene that its own tab edits further is rightly replaced by what it becomes.
    const before = await fromX(tab.page);
    if (tabs.find(({ mine }) => mine?.has(before)) === tab) wanted.delete(before);
    const x = 1 + step / 128;
    await type(tab.page, "From x", x);
    (tab.mine ??= new Set()).add(x);
    wanted.add(x);
  }
  const acts = {
    edit,
    editAgain: edit,
    editOnceMore: edit,
    example: ({ page }) => openExample(page, pick(["Through a pinch", "Stepping up"])),
    look: async ({ page }) => {
      await openTab(page, pick(["Sweep", "Body"]));
      await page.keyboard.press(",");
    },
    reload: ({ page }) => reload(page),
    link: ({ page }) => visit(page, link),
    recent: async ({ page }) => {
      const scenes = await (await openRecent(page)).all();
      await (pick(scenes) ?? button(page, "Close")).click();
      await page.getByRole("dialog").waitFor({ state: "detached" });
    },
  };
  for (let step = 1; step <= 48; step++) {
    const [tab, act] = [pick(tabs), pick(Object.keys(acts))];
    done.push(`${tabs.indexOf(tab)} ${act}`);
    await acts[act](tab, step);
  }
  assert.ok(wanted.size >= 5, "the walk edited too few scenes to show anything");

  await reload(tabs[1].page);
  await reload(first);
  const found = new Set();
  for (let index = 0, count = 1; index < count; index++) {
    const scenes = await openRecent(first);
    count = await scenes.count();
    await scenes.nth(index).click();
    await first.getByRole("dialog").waitFor({ state: "detached" });
    found.add(await fromX(first));
  }
  assert.deepEqual(
    [...wanted].filter((x) => !found.has(x)),
    [],
    done.join(", "),
  );
});
