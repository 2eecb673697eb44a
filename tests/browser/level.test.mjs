import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { ROOT } from "../../scripts/lib/run.mjs";
import {
  caption,
  checkbox,
  chooseFile,
  CLIPBOARD,
  clipboard,
  confirmLevel,
  drop,
  exported,
  fixture,
  noisyMap,
  paste,
  pickFromMenu,
  previewed,
  problem,
  roleOf,
  sceneFile,
} from "./share-support.mjs";
import { assertAccessible, button, field, openTab, PHONE, pointIn, status, textOf, type, useSite } from "./support.mjs";

const site = useSite();
const [CAVE, TOWER, CSV, ART] = await Promise.all(
  ["cave.tmx", "tower.ldtk", "ledge.csv", "ledge.txt"].map((name) => fixture(`levels/${name}`)),
);
const rowsIn = async (page) => (await sceneFile(page)).world_2d.grid.rows;
const workersEnded = (page) => Promise.all(page.workers().map((worker) => worker.waitForEvent("close")));

test("drop a map, paste the frame, and send the link to a teammate", async (t) => {
  const page = await site.open(t, CLIPBOARD);
  await drop(page, "cave.tmx", CAVE);
  assert.equal(await previewed(page), "Tiled TMX: 4 × 3 tiles of 16 × 8 px, 6 solid. Offset (4.5, -1).");
  await confirmLevel(page);
  assert.equal(await caption(page), "cave.tmx · Cave / Höhle / Walls");
  assert.match(await status(page), /^Hits/);

  // The wall's left face is at 3 × 16 + 4.5 px. The path meets it on a seam, coming from row 0.
  await paste(page, "[12:03:44] frame 812: from {X:12.5 Y:3} to (92.5f, 11f)");
  await page.getByText("From (12.5, 3), To (92.5, 11)").waitFor();
  await page.keyboard.press("Enter");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  const answer = "Hits the left face of tile (3, 0) at t = 0.5.";
  assert.equal(await status(page), answer);
  assert.match(await textOf(page.locator(".result-detail")), /Stops at \(52\.5, 7\)/);
  await button(page, "Step back").click();

  await pickFromMenu(page, "Export", "Copy as JavaScript test");
  await page.getByText("JavaScript test copied.").waitFor();
  const input = await clipboard(page);
  assert.match(input, /offset: \[4\.5, -1\][^]*assertNear\(result\.position, \[52\.5, 7\]/);
  const env = { ...process.env, NODE_TEST_CONTEXT: undefined };
  assert.match(
    execFileSync(process.execPath, ["--input-type=module"], { cwd: ROOT, input, env, encoding: "utf8" }),
    /pass 1/,
  );

  await button(page, "Share").click();
  await button(page, "Copy link").click();
  await page.getByText("Link copied.").waitFor();
  await button(page, "Close").click();
  const teammate = await site.open(t, { path: (await clipboard(page)).slice(site.url.length) });
  assert.equal(await textOf(teammate.locator(".controls")), await textOf(page.locator(".controls")));
  assert.deepEqual(await sceneFile(teammate), await sceneFile(page));
  await button(teammate, "Last step").click();
  assert.equal(await status(teammate), answer);
});

test("the reader is fetched only when a level is opened", async (t) => {
  const asked = [];
  const page = await site.open(t, {
    prepare: (page) => page.context().on("request", (request) => asked.push(request.url())),
  });
  const lazyParts = () => ["actions", "levels_bg"].map((name) => asked.some((url) => url.includes(name)));
  assert.deepEqual(lazyParts(), [false, false]);
  await drop(page, "cave.tmx", CAVE);
  await confirmLevel(page);
  assert.deepEqual(lazyParts(), [true, true]);
});

test("a ladder is not a wall, and the layers can be changed without losing the frame", async (t) => {
  const page = await site.open(t, { ...PHONE, colorScheme: "dark" });
  await chooseFile(page, "tower.ldtk", TOWER);
  assert.match(await previewed(page), /3 solid/);
  const picture = () => page.locator(".level-preview canvas").evaluate((canvas) => canvas.toDataURL());
  const withoutLadder = await picture();
  await roleOf(page, "3 ladder").selectOption("Solid");
  assert.match(await previewed(page), /4 solid/);
  assert.notEqual(await picture(), withoutLadder);
  await checkbox(page, /^Moss/).check();
  assert.match(await previewed(page), /4 free shapes.*do not share a grid/s);
  await assertAccessible(page);
  await checkbox(page, /^Moss/).uncheck();
  await confirmLevel(page);
  assert.equal(await caption(page), "tower.ldtk · Tower · Collisions");
  assert.deepEqual(await rowsIn(page), [".#.", "###"]);

  await type(page, "From x", "(2, 3) -> (40, 5)");
  await pickFromMenu(page, "Open", "Change layers…");
  assert.equal(await roleOf(page, "3 ladder").inputValue(), "solid");
  await button(page, "Forget my choices").click();
  await confirmLevel(page);
  assert.deepEqual(await pointIn(page, "From"), [2, 3]);
  assert.deepEqual(await rowsIn(page), ["...", "###"]);
  await button(page, "Undo").click();
  assert.match(await status(page), /^Hits the left face of tile \(1, 0\)/);
});

test("another level of a project keeps the chosen layer and values", async (t) => {
  const project = JSON.parse(TOWER);
  const { levels } = project.worlds[0];
  levels.push({ ...structuredClone(levels[0]), identifier: "Cellar" });
  levels[1].layerInstances[2].intGridCsv = [1, 3, 3, 0, 0, 1];
  const page = await site.open(t);
  await drop(page, "tower.ldtk", JSON.stringify(project));
  await roleOf(page, "3 ladder").selectOption("Solid");
  await page.getByRole("combobox", { name: "Level" }).selectOption({ index: 1 });
  await confirmLevel(page);
  assert.equal(await caption(page), "tower.ldtk · Cellar · Collisions");
  assert.deepEqual(await rowsIn(page), ["###", "..#"]);
  await openTab(page, "Segments");
  assert.doesNotMatch(await caption(page), /Cellar/);
  await openTab(page, "Body");
  assert.equal(await caption(page), "tower.ldtk · Cellar · Collisions");
});

test("pasted CSV and text art show their guess, and take a tile size", async (t) => {
  const page = await site.open(t, CLIPBOARD);
  await paste(page, CSV);
  await page.getByText(/^Read -1 as empty/).waitFor();
  await roleOf(page, /^0 /).selectOption("Empty");
  await type(page, "Tile size width", 0);
  await page.getByText("Use a size from 1e-6 to 1e6.").waitFor();
  await field(page, "Tile size width").fill("24");
  await confirmLevel(page);
  const { grid, body } = (await sceneFile(page)).world_2d;
  assert.deepEqual(
    [grid.rows, grid.tile_size, body.box.max],
    [
      ["...#", "...#", "...#"],
      [24, 24],
      [9, 15],
    ],
  );

  await pickFromMenu(page, "Open", "Paste coordinates…");
  await field(page, "Pasted text").fill(ART);
  await button(page, "Open it").click();
  await roleOf(page, /^- /).selectOption("Solid");
  await confirmLevel(page);
  assert.deepEqual(await rowsIn(page), ["......", "....#.", "##..##"]);
});

test("a file that cannot be opened is refused with the cause, and the scene stays", async (t) => {
  const page = await site.open(t);
  const before = await sceneFile(page);
  const files = [
    [CAVE.replace("orthogonal", "isometric"), /isometric.*line 2/],
    [CAVE.slice(0, 400), /cut off/],
    [CAVE.replace(/<layer[^]*<\/group>/, ""), /no tile layers/],
    ["", /empty/],
    ['{"format": "gridsweep-scene", "version": 99}', /newer gridsweep/],
  ];
  for (const [index, [text, cause]] of files.entries()) {
    await drop(page, `bad-${index}`, text);
    await page.getByText(`Could not open bad-${index}.`).waitFor();
    assert.match(await problem(page), cause);
  }
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(2 ** 26 + 1)], "huge"));
    document.dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  await page.getByText("Could not open huge. The file is larger than the limit of 64 MB.").waitFor();
  assert.deepEqual(await sceneFile(page), before);
  await workersEnded(page);
});

test("reading can be cancelled, and a reader that does not arrive is reported", async (t) => {
  const page = await site.open(t);
  const held = new Promise((hold) => page.context().route("**/levels_bg*", hold, { times: 1 }));
  await drop(page, "cave.tmx", CAVE);
  await page.getByRole("progressbar").waitFor();
  await held;
  await button(page, "Cancel").click();
  await workersEnded(page);

  await page.context().route("**/levels_bg*", (route) => route.abort(), { times: 1 });
  await drop(page, "cave.tmx", CAVE);
  assert.match(await problem(page), /could not load its WebAssembly/);
  await drop(page, "cave.tmx", CAVE);
  await previewed(page);
  await drop(page, "ledge.csv", CSV);
  await page.getByRole("heading", { name: "Open ledge.csv" }).waitFor();
  await confirmLevel(page);
  assert.equal(await caption(page), "ledge.csv");
});

test("names from a file stay text", async (t) => {
  const name = "=1+1</title><img src=x onerror=alert(1)>";
  const page = await site.open(t);
  await drop(page, "<b>.tmx", CAVE.replace('name="Walls"', `name="${name.replaceAll("<", "&lt;")}Walls"`));
  await checkbox(page, name).waitFor();
  await confirmLevel(page);
  assert.ok((await caption(page)).startsWith(`<b>.tmx · Cave / Höhle / ${name}`));
  const svg = String(await exported(page, "SVG image"));
  const title = await page.evaluate((svg) => new DOMParser().parseFromString(svg, "image/svg+xml").title, svg);
  assert.equal(title, await caption(page));
  assert.doesNotMatch(String(await exported(page, "Steps as CSV")), /(^|,)[=+@]/m);
});

test("memory stays flat over 100 levels", async (t) => {
  const keepCoreMemory = () => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (...args) => {
      const loaded = await instantiate(...args);
      window.coreMemory = loaded.instance.exports.memory;
      return loaded;
    };
  };
  const page = await site.open(t, { prepare: (page) => page.addInitScript(keepCoreMemory) });
  const session = await page.context().newCDPSession(page);
  async function bytesAfter(loads) {
    for (let load = 0; load < loads; load++) {
      await drop(page, "level.tmx", noisyMap(512, 0.01, load));
      await confirmLevel(page);
    }
    await workersEnded(page);
    await session.send("HeapProfiler.collectGarbage");
    const { usedSize, backingStorageSize } = await session.send("Runtime.getHeapUsage");
    return usedSize + backingStorageSize + (await page.evaluate(() => window.coreMemory.buffer.byteLength));
  }
  const settledIn = await bytesAfter(10);
  const growth = (await bytesAfter(90)) - settledIn;
  t.diagnostic(`grew by ${growth} bytes`);
  // Undo keeps each level at a bit a cell, up to its own limit. A second copy of each would fail this.
  assert.ok(growth < 2 * 90 * (512 ** 2 / 8), `grew by ${growth} bytes`);
});
