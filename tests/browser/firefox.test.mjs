// The main jobs in Firefox, which Playwright cannot drive in Debian's build.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import puppeteer from "puppeteer-core";
import { findBrowser } from "../../scripts/lib/browsers.mjs";
import { inRoot } from "../../scripts/lib/run.mjs";
import { serve } from "../../scripts/lib/server.mjs";

let [url, server, browser] = [];
before(async () => {
  ({ url, server } = await serve(0));
  browser = await puppeteer.launch({ browser: "firefox", executablePath: findBrowser("firefox"), timeout: 120_000 });
});
after(async () => {
  await browser?.close();
  server?.close();
});

/** Opens the page with empty storage, and fails the test if it throws. */
async function open(t) {
  const context = await browser.createBrowserContext();
  const [page, faults] = [await context.newPage(), []];
  page.on("pageerror", (error) => faults.push(error.message));
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await page.setViewport({ width: 1280, height: 800 });
  await page.goto(url);

  /** Waits for an element that has this text. */
  const shows = (selector, text) =>
    page.waitForFunction(
      (selector, text) =>
        [...document.querySelectorAll(selector)].find((each) =>
          each.textContent.replaceAll("\u00a0", " ").includes(text),
        ),
      {},
      selector,
      text,
    );
  const press = async (text) => (await shows("button", text)).click();
  async function pick(menu, item) {
    await press(menu);
    await press(item);
  }
  /** The text of the file that `start` has the page download. */
  async function downloaded(start) {
    await page.evaluate(() => {
      window.saved = undefined;
      URL.createObjectURL = (blob) => ((window.saved = blob), "");
      HTMLAnchorElement.prototype.click = () => {};
    });
    await start();
    return (await page.waitForFunction(() => window.saved)).evaluate((blob) => blob.text());
  }
  await shows("[role=status]", "Hits the left face");
  return { page, shows, press, pick, downloaded };
}

/** Gives the page a file, as its Open menu would. */
const openFile = (page, name, text) =>
  page.$eval(
    "input[type=file]",
    (input, name, text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      input.files = transfer.files;
      input.dispatchEvent(new Event("change"));
    },
    name,
    text,
  );

test("Firefox draws, steps, drags, and opens a level, a link and the lesson", async (t) => {
  const { page, shows } = await open(t);
  await page.waitForFunction(() => {
    const canvas = document.querySelector("canvas");
    const pixels = new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer);
    const HIT_COLOUR = 0xff5f14c4;
    return pixels.includes(HIT_COLOUR);
  });
  await page.click("[aria-label='Step back']");
  await shows(".scrubber", "Step 9 of 10");

  const { x, y } = await (await page.$("[aria-label='To handle']")).clickablePoint();
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x - 400, y - 40, { steps: 3 });
  await page.mouse.up();
  await shows("[role=status]", "Clear");
  await page.click("#tab-segments");
  await shows("[role=status]", "A and B cross");

  await (await page.$("input[type=file]")).uploadFile(inRoot("tests/fixtures/levels/cave.tmx"));
  await shows(".level-facts", "6 solid");
  await page.click("dialog .primary");
  await shows(".caption", "cave.tmx");
  await page.reload();
  await shows(".caption", "cave.tmx");
  const { hash } = new URL(readFileSync(inRoot("tests/fixtures/scenes/version-1.link"), "utf8"));
  await page.evaluate((hash) => (location.hash = hash), hash.replace(/(.{200})./, "$1_"));
  await shows(".notice", "damaged");
  await page.evaluate((hash) => (location.hash = hash), hash);
  await shows(".caption", "Höhle <1>");

  await page.goto(`${url}learn/#code`);
  await page.waitForFunction(() =>
    document.querySelector("[view=routine]").shadowRoot?.textContent.includes("The code: Hits tile"),
  );
});

test("Firefox plays, inspects a frame, and keeps the run over a reload", async (t) => {
  const { page, shows, press } = await open(t);
  await page.click("#tab-body");
  await press("Run and jump");
  await shows(".numbers > :nth-child(3)", "(1.4, 4.375)");
  await page.keyboard.down("ArrowRight");
  await shows(".numbers > :nth-child(3)", "(7.625, 6.375)");
  await page.keyboard.press("p");
  await page.keyboard.up("ArrowRight");
  const frame = await page.$eval(".scrubber span", (span) => span.textContent);
  await press("Inspect");
  await shows(".caption", `${frame} of the run`);
  await shows("[role=status]", "left face");
  await page.reload();
  await press("Back to the frames");
  await shows(".scrubber", frame);
});

test("Firefox draws a wall, and keeps it in a link, an export and the file of all scenes", async (t) => {
  const { page, shows, press, pick, downloaded } = await open(t);
  await page.click("[aria-label^='Paint with']");
  await page.locator("[aria-label='Line']").click();
  await shows(".wall-prompt", "Drag a line");
  const { x, y } = await (await page.$("[aria-label='From handle']")).clickablePoint();
  await page.mouse.click(x + 60, y - 30);
  await page.mouse.click(x + 60, y + 120, { count: 2 });
  await shows("[role=status]", "of wall 1");
  assert.match(await downloaded(() => pick("Export", "SVG image")), /<svg[^]*tMax/);
  assert.match(await downloaded(() => pick("Export", "Steps as GIF")), /^GIF89a/);

  await press("Share");
  const link = await (await page.waitForSelector("input.link")).evaluate(({ value }) => value);
  await page.keyboard.press("Escape");
  // Firefox asks the user whether the storage may last, and no answer is a no.
  await pick("Open", "Recent scenes");
  await shows(".safekeeping", "may clear them");
  const all = await downloaded(() => press("Save all as one file"));

  const other = await open(t);
  await openFile(other.page, "gridsweep-scenes.json", all);
  await other.press("painted");
  await other.shows("[role=status]", "of wall 1");
  const third = await open(t);
  await third.page.evaluate((hash) => (location.hash = hash), new URL(link).hash);
  await third.shows("[role=status]", "of wall 1");
});

test("Firefox steps through voxels, runs the user's routine, and searches for a failure", async (t) => {
  const { page, shows, press } = await open(t);
  await page.click("#tab-3d");
  await shows(".step-head", "in voxel");
  await page.click("[aria-label='First step']");
  await shows(".step-sentence", "Start in voxel (0, 4, 0)");

  await page.click("#tab-compare");
  await press("Paste or write one");
  await page.waitForSelector(".cm-focused");
  await page.keyboard.type("function sweep() { return null; }");
  await (await page.$(".own .primary")).click();
  await shows(".own .verdict", "Tunnels");
  await press("Find a failure");
  await shows(".findings-summary", "cases");
});

test("Firefox replays a log, and marks the frame that goes through a wall", async (t) => {
  const { page, shows } = await open(t);
  const lines = [5.5, 6.5, 7.5, 9.5, 10.5].map((x, frame) => `frame ${frame} pos=(${x}, 3.5)`);
  await openFile(page, "player.log", lines.join("\n"));
  await page.locator("dialog .primary").click();
  await shows(".scrubber", "Frame 4");
});
