import assert from "node:assert/strict";
import { test } from "node:test";
import { www } from "../page/support.mjs";
import {
  caption,
  chooseFile,
  CLIPBOARD,
  confirmLevel,
  downloaded,
  drop,
  exported,
  fixture,
  linkOf,
  noisyMap,
  paste,
  pickFromMenu,
  problem,
  reload,
  sceneFile,
  storedScenes,
  visit as visitAddress,
} from "./share-support.mjs";
import {
  assertAccessible,
  button,
  field,
  openTab,
  PHONE,
  pointIn,
  settled,
  status,
  type,
  useSite,
} from "./support.mjs";

const site = useSite();
const FILE = await fixture("scenes/version-1.json");
const MIGRATED = JSON.parse(await www.writeScene(await www.readScene(FILE)));
const FRAGMENT = new URL((await fixture("scenes/version-1.link")).trim()).hash;
const CAPTION = "Höhle <1> · Walls";

const fromX = async (page) => (await pointIn(page, "From"))[0];
const visit = (page, path) => visitAddress(page, site.url + path);

test("the version 1 link and file open, by every way in, and can be undone", async (t) => {
  const page = await site.open(t, CLIPBOARD);
  await type(page, "From x", 2.25);
  const ways = [
    () => chooseFile(page, "scene.json", FILE),
    () => drop(page, "scene.TXT", FILE),
    () => paste(page, FILE),
    () => paste(page, `Look: http://elsewhere.example/${FRAGMENT} (frame 812)`),
    () => page.evaluate((fragment) => (location.hash = fragment), FRAGMENT),
    () => visit(page, FRAGMENT),
  ];
  for (const open of ways) {
    await open();
    await page.getByText(CAPTION).waitFor();
    assert.deepEqual(await sceneFile(page), MIGRATED);
    await button(page, "Undo").click();
    assert.equal(await fromX(page), 2.25);
    assert.equal(page.url(), site.url);
  }
});

test("looking at a link keeps one's own scene, and editing it survives a reload", async (t) => {
  const page = await site.open(t);
  await type(page, "From x", 2.25);
  await visit(page, FRAGMENT);
  await openTab(page, "Sweep");
  await visit(page, "");
  assert.equal(await fromX(page), 2.25);

  await visit(page, FRAGMENT);
  await type(page, "From x", 3.5);
  await reload(page);
  assert.deepEqual([await fromX(page), await caption(page), page.url()], [3.5, CAPTION, site.url]);
});

test("a damaged or newer link says so, and loses nothing", async (t) => {
  const page = await site.open(t);
  await type(page, "From x", 2.25);
  for (const [fragment, message] of [
    [FRAGMENT.slice(0, -9), /^Could not open the link\. It is damaged or cut off/],
    ["#scene2.AAAA", /newer gridsweep/],
  ]) {
    await visit(page, fragment);
    assert.match(await problem(page), message);
    assert.equal(await fromX(page), 2.25);
  }
});

test("a 4096² level survives a reload, and is shared as a cropped link or a file", async (t) => {
  const page = await site.open(t);
  await chooseFile(page, "huge.tmx", noisyMap(4096, 0.4));
  await confirmLevel(page);
  const answer = await status(page);
  await reload(page);
  assert.deepEqual([await caption(page), await status(page)], ["huge.tmx · Walls", answer]);

  await button(page, "Share").click();
  await button(page, "Copy cropped link").waitFor();
  const link = await field(page, "Link").inputValue();
  assert.ok(link.length <= 8000);
  const file = await downloaded(page, () => button(page, "Save scene file").click());
  assert.deepEqual(JSON.parse(file).world_2d.grid.size, [4096, 4096]);

  const teammate = await site.open(t, { path: link.slice(site.url.length) });
  assert.equal(await status(teammate), answer);
  await chooseFile(teammate, "huge.json", file);
  await teammate.getByText("Opened huge.json.").waitFor();
  assert.deepEqual(await exported(teammate, "Scene file"), file);
});

test("paint on a large level is stored, even if the worker that packs it cannot be fetched", async (t) => {
  const page = await site.open(t);
  await drop(page, "large.tmx", noisyMap(1024, 0.1));
  await confirmLevel(page);
  await reload(page);
  await page.context().route("**/pack-worker*", (route) => route.abort());
  const [{ file: before }] = await storedScenes(page);
  await page.mouse.click(120, 160);
  while ((await storedScenes(page))[0].file === before) await settled(page);
  const painted = await sceneFile(page);
  assert.notEqual(painted.world_2d.grid.packed, JSON.parse(before).world_2d.grid.packed);
  await reload(page);
  assert.deepEqual(await sceneFile(page), painted);
});

test("coordinates can be pasted anywhere, into a field, or into their dialog", async (t) => {
  const page = await site.open(t, CLIPBOARD);
  await paste(page, "Vec2 { x: 2.5, y: 0.30000000000000004 }");
  await page.getByRole("combobox", { name: "To x" }).selectOption({ label: "2.5 (x)" });
  await button(page, "Set To").click();
  assert.deepEqual(await pointIn(page, "To"), [2.5, 0.1 + 0.2]);
  await field(page, "From y").focus();
  await paste(page, "[3.5f, 1f]");
  assert.deepEqual(await pointIn(page, "From"), [3.5, 1]);

  await pickFromMenu(page, "Open", "Paste coordinates…");
  await field(page, "Pasted text").fill("(NaN, 1)");
  assert.ok(await button(page, "Set From").isDisabled());
  await type(page, "Pasted text", "(1, 2) -> (1e30, 4)");
  await page.locator(".dialog-reading", { hasText: "2^30" }).waitFor();
  await type(page, "Pasted text", "to=(5, 6) from=(1, 2)");
  assert.deepEqual([...(await pointIn(page, "From")), ...(await pointIn(page, "To"))], [1, 2, 5, 6]);

  await openTab(page, "Segments");
  await paste(page, "(0, 1) -> (7, 8)");
  await page.getByText("Pasted A₀ (0, 1), A₁ (7, 8).").waitFor();
  await openTab(page, "3D");
  await paste(page, "(1, 9, 2) -> (3, -1, 4)");
  await page.getByText("Pasted From (1, 9, 2), To (3, -1, 4).").waitFor();
  const { segments, world_3d } = await sceneFile(page);
  assert.deepEqual(
    [segments.ends[0].flat(), world_3d.to],
    [
      [0, 1, 7, 8],
      [3, -1, 4],
    ],
  );
});

/** The share of pixels in which two images clearly differ, at the first one's size. */
async function difference(urls) {
  const images = urls.map((src) => Object.assign(new Image(), { src }));
  await Promise.all(images.map((image) => image.decode()));
  const [a, b] = images.map((image) => {
    const context = new OffscreenCanvas(images[0].width, images[0].height).getContext("2d");
    context.drawImage(image, 0, 0, images[0].width, images[0].height);
    return context.getImageData(0, 0, images[0].width, images[0].height).data;
  });
  return a.filter((value, at) => Math.abs(value - b[at]) > 40).length / a.length;
}

test("every tab's link opens on that tab, and its PNG and SVG show the same picture", async (t) => {
  const page = await site.open(t);
  const teammate = await site.open(t);
  async function exportImages() {
    const [png, svg] = [await exported(page, "PNG image"), await exported(page, "SVG image")];
    const urls = [
      `data:image/png;base64,${png.toString("base64")}`,
      `data:image/svg+xml;base64,${svg.toString("base64")}`,
    ];
    assert.ok((await page.evaluate(difference, urls)) < 0.01);
    return urls[0];
  }
  const pictures = [];
  for (const tab of await page.getByRole("tab").allInnerTexts()) {
    await openTab(page, tab);
    pictures.push(await exportImages());
    await visit(teammate, (await linkOf(page)).slice(site.url.length));
    assert.equal(await teammate.getByRole("tab", { selected: true }).innerText(), tab);
    assert.deepEqual(await sceneFile(teammate), await sceneFile(page));
  }
  assert.ok((await page.evaluate(difference, pictures.slice(0, 2))) > 0.05, "two tabs' pictures differ");

  // From afar, tiles are drawn as images.
  await openTab(page, "Sweep");
  await drop(page, "level.tmx", noisyMap(90, 0.3));
  await confirmLevel(page);
  await exportImages();
});

test("without a clipboard, the text is selected to be copied by hand", async (t) => {
  const page = await site.open(t, {
    prepare: (page) => page.addInitScript(() => delete Navigator.prototype.clipboard),
  });
  const selected = () =>
    page.evaluate(() => {
      const { value, selectionStart, selectionEnd } = document.activeElement;
      return value.slice(selectionStart, selectionEnd);
    });
  await button(page, "Share").click();
  await button(page, "Copy link").click();
  await page.getByText("would not let the page copy").waitFor();
  assert.equal(await selected(), await field(page, "Link").inputValue());
  await button(page, "Close").click();
  await pickFromMenu(page, "Export", "Copy as Rust test");
  await field(page, "Rust test").waitFor();
  await assertAccessible(page);
  const code = await selected();
  assert.match(code, /#\[test\]/);
  assert.equal(String(await downloaded(page, () => button(page, "Save as a file").click())), code);
});

test("the header fits every width, and its menus and dialogs are accessible", async (t) => {
  const page = await site.open(t, PHONE);
  for (const width of [1080, 820, 430, 390, 360]) {
    await page.setViewportSize({ width, height: 740 });
    await settled(page);
    const [undo, help] = await Promise.all(["Undo", "Help"].map((name) => button(page, name).boundingBox()));
    assert.ok(undo.y === help.y && undo.x >= 0 && help.x + help.width <= width, `at ${width} px`);
  }
  for (const [name, shown] of [
    ["Open", page.locator(".menu-panel")],
    ["Export", page.locator(".menu-panel")],
    ["Share", field(page, "Link")],
  ]) {
    await button(page, name).click();
    await shown.waitFor();
    await assertAccessible(page);
    await page.keyboard.press("Escape");
  }
  await pickFromMenu(page, "Open", "Paste coordinates…");
  await field(page, "Pasted text").waitFor();
  await assertAccessible(page);
});
