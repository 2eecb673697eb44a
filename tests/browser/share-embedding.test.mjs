// The caption, the snippets and the animation, with which a scene goes into someone's page or slides.

import assert from "node:assert/strict";
import { test } from "node:test";
import { caption, CLIPBOARD, clipboard, exported, pickFromMenu, problem, reload } from "./share-support.mjs";
import { assertAccessible, button, field, openTab, PHONE, stepLabel, textOf, type, useSite } from "./support.mjs";

const site = useSite();
const WORDS = `A "ledge" <b>&amp;</b> 😀`;

async function copied(page, name) {
  await button(page, name).click();
  await page
    .getByText(/copied\.$/i)
    .first()
    .waitFor();
  return clipboard(page);
}

async function openEmbedding(page) {
  await button(page, "Share").click();
  await page.getByText("Embed in a web page").click();
  const preview = page.frameLocator("iframe[title=Preview]");
  await preview.getByRole("status").waitFor();
  return preview;
}

test("a written caption is in the link and survives a reload; an edit ends it, and Undo brings it back", async (t) => {
  const page = await site.open(t, CLIPBOARD);
  await button(page, "Share").click();
  await field(page, "Caption").pressSequentially(WORDS);
  const link = await copied(page, "Copy link");
  assert.equal(await caption(await site.open(t, { path: new URL(link).hash })), WORDS);
  await button(page, "Close").click();
  await reload(page);
  assert.equal(await caption(page), WORDS);
  await type(page, "To x", "9");
  assert.match(await caption(page), /^Drag From or To/);
  await button(page, "Undo").click();
  assert.equal(await caption(page), WORDS);
});

test("both snippets show the previewed figure when they are pasted into a page", async (t) => {
  const page = await site.open(t, CLIPBOARD);
  await button(page, "Step back").click();
  const preview = await openEmbedding(page);
  await field(page, "Caption").fill(WORDS);
  await page.getByLabel("Theme").selectOption("dark");
  await preview.getByText(WORDS).waitFor();
  const snippets = [await copied(page, "Copy the element"), await copied(page, "Copy the iframe")];
  assert.match(snippets[0], /<gridsweep-figure theme="dark" scene="scene1\.[\w-]+">/);

  const body = `<!doctype html><meta charset="utf-8">${snippets.join("\n")}`;
  const prepare = (blank) => blank.route("**/post.html", (route) => route.fulfill({ contentType: "text/html", body }));
  const post = await site.open(t, { path: "post.html", prepare });
  assert.equal(await post.locator("iframe").getAttribute("title"), WORDS);
  for (const figure of [post, post.frameLocator("iframe")]) {
    assert.equal(await stepLabel(figure), "Step 9 of 10");
    assert.equal(await textOf(figure.locator(".plate-caption")), WORDS);
    assert.equal(await figure.locator(".theme-dark").count(), 1);
  }
  await button(post, "To handle").press("ArrowLeft");
  await post.getByText(WORDS).waitFor({ state: "hidden" });
});

test("the snippets can name another host, and a bad address is refused", async (t) => {
  const page = await site.open(t);
  await openEmbedding(page);
  for (const typed of ["https://example.org/grid", " https://example.org/grid/index.html?a=1#b "]) {
    await field(page, "Hosted at").fill(typed);
    assert.match(await field(page, "Element").inputValue(), /src="https:\/\/example\.org\/grid\/figure\.js"/);
    assert.match(await field(page, "Iframe").inputValue(), /src="https:\/\/example\.org\/grid\/embed\/#scene1\./);
  }
  await field(page, "Hosted at").fill("example.org");
  await page.getByText("beginning with https://").waitFor();
  assert.equal(await field(page, "Element").count(), 0);
});

for (const [name, options] of Object.entries({ desktop: { colorScheme: "dark" }, phone: PHONE })) {
  test(`axe finds nothing among the snippets: ${name}`, async (t) => {
    const page = await site.open(t, options);
    await openEmbedding(page);
    await assertAccessible(page);
  });
}

/** Each frame of a GIF, as the browser decodes it: its time in milliseconds, its pixels in the hit's colour, and its commonest colour. */
const framesOf = (page, gif) =>
  page.evaluate(async (base64) => {
    const data = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
    const decoder = new ImageDecoder({ data, type: "image/gif" });
    await Promise.all([decoder.tracks.ready, decoder.completed]);
    const frames = [];
    for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; frameIndex++) {
      const { image } = await decoder.decode({ frameIndex });
      const context = new OffscreenCanvas(image.displayWidth, image.displayHeight).getContext("2d");
      context.drawImage(image, 0, 0);
      const pixels = context.getImageData(0, 0, image.displayWidth, image.displayHeight).data;
      let [red, sum] = [0, 0];
      for (let at = 0; at < pixels.length; at += 4) {
        if (Math.hypot(pixels[at] - 0xc4, pixels[at + 1] - 0x14, pixels[at + 2] - 0x5f) < 24) red++;
        sum += pixels[at + 1];
      }
      const tints = new Map();
      for (const pixel of new Uint32Array(pixels.buffer)) tints.set(pixel, (tints.get(pixel) ?? 0) + 1);
      const [background] = [...tints].reduce((most, each) => (each[1] > most[1] ? each : most));
      frames.push({ time: image.duration / 1000, red, sum, background });
      image.close();
    }
    return frames;
  }, gif.toString("base64"));

for (const [tab, count] of [
  ["Sweep", 11],
  ["Segments", 6],
  ["3D", 12],
]) {
  test(`the animation has a frame for each step, and the answer only in the last: ${tab}`, async (t) => {
    const page = await site.open(t, { viewport: { width: 1024, height: 640 } });
    await openTab(page, tab);
    await button(page, "Step back").click();
    const step = await stepLabel(page);
    const frames = await framesOf(page, await exported(page, "Steps as GIF"));
    assert.deepEqual(
      frames.map(({ time }) => time),
      [...Array(count - 1).fill(500), 3000],
    );
    assert.deepEqual(
      frames.map(({ red }) => red > 50),
      [...Array(count - 1).fill(false), true],
    );
    const PAPER = 0xfff7fbfc;
    assert.deepEqual(new Set(frames.map(({ background }) => background)), new Set([PAPER]));
    assert.equal(new Set(frames.map(({ sum }) => sum)).size, count);
    assert.equal(await stepLabel(page), step);
  });
}

test("a long animation can be cancelled, and play has none", async (t) => {
  const page = await site.open(t);
  await type(page, "To x", "(-5000.5, -2.5)");
  const step = await stepLabel(page);
  await pickFromMenu(page, "Export", "Steps as GIF");
  assert.equal(await page.getByRole("progressbar").getAttribute("max"), "100");
  await button(page, "Cancel").click();
  await page.getByText(step, { exact: true }).waitFor();

  await openTab(page, "Body");
  await button(page, "Run and jump").click();
  await pickFromMenu(page, "Export", "Steps as GIF");
  assert.match(await problem(page), /^There are no steps here/);
});
