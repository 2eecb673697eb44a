// The page in Chromium: first load, script time while dragging, and memory.

import { deflateSync } from "node:zlib";
import { serve } from "../scripts/lib/server.mjs";
import { button, centreOf, launchChromium, openExample, openTab, settled, type } from "../tests/browser/support.mjs";
import { imageOf } from "../tests/browser/share-support.mjs";
import { dragTimes, openPage, slowTime } from "./drags.mjs";
import { figure, median, printTable } from "./report.mjs";
import { long, random } from "./workloads.mjs";

const ROUNDS = 3;

/** A TMX file with tiles of 1 px. */
function levelFile(side, cells, tileset = "") {
  const data = deflateSync(Uint32Array.from(cells)).toString("base64");
  const layer = `<layer width="${side}" height="${side}"><data encoding="base64" compression="zlib">${data}</data></layer>`;
  const text = `<map orientation="orthogonal" tilewidth="1" tileheight="1">${tileset}${layer}</map>`;
  return { name: "bench.tmx", mimeType: "text/xml", buffer: Buffer.from(text) };
}

/** Scattered walls that leave the diagonal open, so that a path along it has thousands of steps. */
function largeCells() {
  const [{ cells }, next] = [long(), random(7)];
  const isOpen = (index) => Math.abs((index % 4096) - (index >> 12)) < 0.06 * (index >> 12) + 3;
  return cells.map((cell, index) => !isOpen(index) && (cell || next() < 0.02));
}

/** The same walls, with a picture in every cell. */
async function levelWithArt(page, cells) {
  const solid = '<tile id="0"><properties><property name="collides" value="true"/></properties></tile>';
  const image = '<image source="art.png" width="48" height="16"/>';
  const tileset = `<tileset firstgid="1" tilewidth="16" tileheight="16" tilerendersize="grid">${image}${solid}</tileset>`;
  const tiles = Uint32Array.from(cells, (cell, index) => (cell ? 1 : 2 + Number(index % 7 === 0)));
  const buffer = await imageOf(page, ["sienna", "skyblue", "white"]);
  return [levelFile(4096, tiles, tileset), { name: "art.png", mimeType: "image/png", buffer }];
}

async function loadLevel(page, file) {
  await page.locator("input[type=file]").setInputFiles(file);
  await button(page, "Open level").click();
  await page.locator("dialog").waitFor({ state: "detached" });
}

const dragTo = async (page) => dragTimes(page, await centreOf(button(page, "To handle")), { radius: 10 });
const dragVertex = async (page) =>
  dragTimes(page, await centreOf(button(page, "Wall 1 vertex 1 handle")), { radius: 10 });
const pan = (page) => dragTimes(page, [600, 400], { radius: 200, button: "right" });
const paint = (page) => dragTimes(page, [700, 250], { radius: 60 });

/** Fits the view to a path that runs `length` tiles down the level's diagonal. */
async function showPath(page, length) {
  const ends = { "From x": 4090.3 - length, "From y": 4090.6 - length, "To x": 4090.5, "To y": 4090.1 };
  for (const [name, value] of Object.entries(ends)) await type(page, name, value);
  // On a view that is already fitted, Fit would show the whole level.
  await button(page, "Zoom out").click();
  await button(page, "Fit").click();
  await settled(page);
}

async function dragInTab(page, tab, length) {
  await showPath(page, length);
  await openTab(page, tab);
  const times = await dragTo(page);
  await openTab(page, "Sweep");
  return times;
}

/** 100,000 frames that wander all over the opening scene and through its walls. */
async function loadLog(page) {
  const rows = Array.from({ length: 100_000 }, (_, at) =>
    [6 + 5 * Math.sin(at / 70), 4 + 3.5 * Math.cos(at / 111), 0.07, 0.03].map((x) => x.toFixed(3)).join(),
  );
  const buffer = Buffer.from(`x,y,vx,vy\n${rows.join("\n")}`);
  await page.locator("input[type=file]").first().setInputFiles({ name: "bench.csv", mimeType: "text/csv", buffer });
  await button(page, "Replay").click();
  await page.getByText("The first is frame").waitFor({ timeout: 120_000 });
  await page.keyboard.press("Home");
  await button(page, "Fit").click();
}

const scrub = async (page) => dragTimes(page, await centreOf(page.getByRole("slider")), { radius: 120 });

async function measureDrags(opening, level, withArt, log, terrain) {
  const cases = [
    ["Opening scene: dragging To", () => dragTo(opening)],
    ...[10, 45, 120, 600, 4000].map((length) => [
      `4096², path ${length} tiles long: dragging To`,
      () => showPath(level, length).then(() => dragTo(level)),
    ]),
    ...[45, 600, 4000].map((length) => [
      `4096², path ${length} tiles long: panning`,
      () => showPath(level, length).then(() => pan(level)),
    ]),
    ...[45, 120].map((length) => [
      `4096², path ${length} tiles long: painting`,
      () => showPath(level, length).then(() => paint(level)),
    ]),
    ...[45, 4000].flatMap((length) =>
      Object.entries({ "dragging To": dragTo, panning: pan }).map(([name, drag]) => [
        `4096² with art, path ${length} tiles long: ${name}`,
        () => showPath(withArt, length).then(() => drag(withArt)),
      ]),
    ),
    ...["Body", "Compare"].flatMap((tab) =>
      [45, 4000].map((length) => [
        `4096², path ${length} tiles long: dragging To in ${tab}`,
        () => dragInTab(level, tab, length),
      ]),
    ),
    [
      "Hills: dragging To in Body",
      () => openExample(terrain, "Hills, platforms and water").then(() => dragTo(terrain)),
    ],
    [
      "Free walls with Fan: dragging a vertex",
      () => openExample(terrain, "Free walls").then(() => dragVertex(terrain)),
    ],
    ...Object.entries({ scrubbing: scrub, panning: pan, painting: paint }).map(([work, run]) => [
      `A log of 100,000 frames: ${work}`,
      () => run(log),
    ]),
  ].map(([name, run]) => ({ name, run, times: [] }));
  for (let round = -1; round < ROUNDS; round++) {
    for (const { run, times } of cases) {
      const measured = await run();
      if (round >= 0) times.push(...measured);
    }
  }
  const rows = cases.map(({ name, times }) => {
    return [name, figure(median(times)), `${figure(median(times) / median(cases[0].times))}×`, figure(slowTime(times))];
  });
  printTable("Script time in a frame", ["Work", "Median, ms", "To the opening scene", "95th percentile, ms"], rows);
}

/** The JavaScript heap and all array buffers, the WebAssembly memory among them. */
async function megabytes(page) {
  const session = await page.context().newCDPSession(page);
  await page.waitForTimeout(1500);
  for (let pass = 0; pass < 3; pass++) await session.send("HeapProfiler.collectGarbage");
  const { usedSize, backingStorageSize } = await session.send("Runtime.getHeapUsage");
  const { objects } = await session.send("Runtime.queryObjects", {
    prototypeObjectId: (await session.send("Runtime.evaluate", { expression: "WebAssembly.Memory.prototype" })).result
      .objectId,
  });
  const { result } = await session.send("Runtime.callFunctionOn", {
    objectId: objects.objectId,
    functionDeclaration: "function () { return this.reduce((sum, memory) => sum + memory.buffer.byteLength, 0); }",
  });
  await session.detach();
  return figure((usedSize + backingStorageSize + result.value) / 2 ** 20);
}

/** Runs in the page. Whole drags of To, by synthetic events, which need not wait for frames. */
async function dragRepeatedly(count) {
  const surface = document.querySelector(".surface");
  for (let drag = 0; drag < count; drag++) {
    const { x, y } = document.querySelector("[aria-label='To handle']").getBoundingClientRect();
    const by = drag % 2 ? -40 : 40;
    for (const [type, shift] of [
      ["pointerdown", 0],
      ["pointermove", by],
      ["pointerup", by],
    ]) {
      surface.dispatchEvent(
        new PointerEvent(type, { bubbles: true, pointerId: 1, clientX: x + 18 - shift, clientY: y + 18 }),
      );
      await Promise.resolve();
    }
    if (drag % 50 === 0) await new Promise((done) => requestAnimationFrame(done));
  }
}

async function measureMemory(page) {
  const quarters = async (work) => {
    const sizes = [];
    for (let quarter = 0; quarter < 4; quarter++) sizes.push(await work().then(() => megabytes(page)));
    return sizes;
  };
  const drags = await quarters(() => page.evaluate(dragRepeatedly, 2500));
  const file = levelFile(4096, long().cells);
  const loads = await quarters(async () => {
    for (let load = 0; load < 25; load++) await loadLevel(page, file);
  });
  printTable(
    "Memory, MB",
    ["Work", "A quarter done", "Half", "Three quarters", "All"],
    [
      ["10,000 drags", ...drags],
      ["100 loads of a 4096² level", ...loads],
    ],
  );
}

const [{ url, server }, browser] = [await serve(0), await launchChromium()];
try {
  const [{ page: opening, gzipped }, { page: level }] = [await openPage(browser, url), await openPage(browser, url)];
  console.log(`\nChromium ${browser.version()}. First load: ${figure(gzipped / 1000)} kB gzipped.`);
  const [cells, { page: withArt }] = [largeCells(), await openPage(browser, url)];
  await loadLevel(level, levelFile(4096, cells));
  await loadLevel(withArt, await levelWithArt(withArt, cells));
  const { page: log } = await openPage(browser, url);
  await loadLog(log);
  const { page: terrain } = await openPage(browser, url);
  await measureDrags(opening, level, withArt, log, terrain);
  await measureMemory(opening);
} finally {
  await browser.close();
  server.close();
}
