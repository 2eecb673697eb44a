import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import {
  assertAccessible,
  button,
  centreOf,
  drag,
  openExample,
  openTab,
  PHONE,
  pointIn,
  settled,
  status,
  textOf,
  touch,
  type,
  useSite,
} from "./support.mjs";

const site = useSite();
const AXES = ["x", "y", "z"];
const OPENING_RESULT = "Hits the left face of (6, 2, 3) at t = 0.675.";
/** Small, because WebGL may be drawn in software. */
const SMALL = { viewport: { width: 1100, height: 680 } };

const webgl = (page) => page.locator(".voxel-layer canvas");
const note = (page) => page.locator(".voxel-note");
const end = (page, name) => pointIn(page, name, AXES);
const handle = (page, name) => centreOf(button(page, `${name} handle`));
const meshed = async (page) => Number(await webgl(page).getAttribute("data-meshed"));
const moved = (pixel, shift) => pixel.map((at, axis) => at + shift[axis]);
const distance = (a, b) => Math.hypot(...a.map((x, axis) => x - b[axis]));

async function open3d(t, options = {}) {
  const page = await site.open(t, { ...SMALL, ...options });
  const errors = [];
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  t.after(() => assert.deepEqual(errors, []));
  await openTab(page, "3D");
  await webgl(page).waitFor();
  return page;
}

/** A function from the scene's coordinates to the page's, measured by moving From a voxel along each axis. */
async function projection(page) {
  const [from, origin, units] = [await end(page, "From"), await handle(page, "From"), []];
  for (const axis of [0, 1, 2]) {
    await type(page, "From x", `(${from.with(axis, from[axis] + 1)})`);
    // On a phone, typing scrolls the page.
    await page.evaluate(() => scrollTo(0, 0));
    units.push((await handle(page, "From")).map((at, k) => at - origin[k]));
  }
  await type(page, "From x", `(${from})`);
  return (point) =>
    origin.map((at, k) => units.reduce((sum, unit, axis) => sum + unit[k] * (point[axis] - from[axis]), at));
}

/** The colour that the user sees at a point of the page. */
async function hueAt(page, [x, y]) {
  await settled(page);
  return hueIn(page, await page.screenshot({ clip: { x, y, width: 1, height: 1 } }), [0, 0]);
}

async function hueIn(page, png, pixel) {
  const [r, g, b] = await page.evaluate(
    async ([base64, [x, y]]) => {
      const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
      const context = new OffscreenCanvas(1, 1).getContext("2d");
      context.drawImage(await createImageBitmap(new Blob([bytes])), -x, -y);
      return [...context.getImageData(0, 0, 1, 1).data];
    },
    [png.toString("base64"), pixel],
  );
  if (r > g + 40) return "hit";
  if (g > r + 12 && g > b) return "visited";
  if (r > 245 || b < 40) return r > 245 ? "paper" : "dark paper";
  return b > r + 10 ? "solid" : `rgb(${r} ${g} ${b})`;
}

async function exported(page, title) {
  await button(page, "Export").click();
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByText(title, { exact: true }).click()]);
  return readFileSync(await download.path());
}

async function setTyped(page, cell, action) {
  if (!(await button(page, action).isVisible())) await page.getByText("Voxels and settings").click();
  await type(page, "Voxel at x", `(${cell})`);
  await button(page, action).click();
}

async function stateOf(page, cell) {
  if (!(await button(page, "Add voxel").isVisible())) await page.getByText("Voxels and settings").click();
  await type(page, "Voxel at x", `(${cell})`);
  return (await textOf(page.locator(".voxel-editor .aside"))).split(" ").at(-1);
}

test("three.js is fetched only when the tab opens, and the steps do not wait for it", async (t) => {
  let release;
  const [held, fetched] = [new Promise((resolve) => (release = resolve)), []];
  const prepare = (page) =>
    page.route("**/*.js", async (route) => {
      const response = await route.fetch();
      if ((await response.text()).includes("WebGLRenderer")) await (fetched.push(route), held);
      await route.fulfill({ response });
    });
  const page = await site.open(t, { ...SMALL, prepare });
  await openTab(page, "Segments");
  await page.waitForLoadState("networkidle");
  assert.equal(fetched.length, 0);
  await openTab(page, "3D");
  assert.equal(await status(page), OPENING_RESULT);
  assert.match(await textOf(note(page)), /^Loading/);
  release();
  await webgl(page).waitFor();
  assert.equal(fetched.length, 1);
  assert.equal(await textOf(note(page)), "");
});

test("the picture shows solids, visited voxels and the hit face, in both themes", async (t) => {
  const page = await open3d(t);
  const at = await projection(page);
  const [floor, visited, face] = [
    [1.5, 1, 4.5],
    [1.8, 5, 1.4],
    [6, 2.88, 3.15],
  ].map(at);
  const paper = at([-1, 0, 5.9]);
  for (const [colorScheme, background] of [
    ["light", "paper"],
    ["dark", "dark paper"],
  ]) {
    await page.emulateMedia({ colorScheme });
    const hues = [];
    for (const pixel of [floor, visited, face, paper]) hues.push(await hueAt(page, pixel));
    assert.deepEqual(hues, ["solid", "visited", "hit", background]);
    await assertAccessible(page);
  }
  await button(page, "First step").click();
  assert.equal(await hueAt(page, visited), "dark paper");
});

test("each example shows what its title says", async (t) => {
  const page = await open3d(t);
  for (const [title, result, step] of [
    ["Terrain", /^Hits the left face of \(6, 2, 3\)/, /tMax\.. = [\d.]+ < tMax\.. = [\d.]+ and tMax/],
    ["An exact edge", /^Clear/, /tMax.x = tMax.z = 0.5: the path meets an edge exactly. \(3, 1, 1\) is solid/],
    ["An exact corner", /^Hits the front face of \(2, 1, 1\) at t = 0.5/, /tMax.x = tMax.y = tMax.z = 0.5/],
    ["An edge pinch", /^Hits the front face of \(2, 1, 1\) at t = 0.5/, /no face to pass through/],
    [
      "A sliding body",
      /^Lands on the top face .*, hits the front face .*, slides on and ends on the top face/,
      /ends at \(9.25, 1.625, 1.375\)/,
    ],
  ]) {
    await openExample(page, title);
    assert.match(await textOf(page.locator(".step-sentence")), step);
    await button(page, "Last step").click();
    assert.match(await status(page), result);
  }
  await assertAccessible(page);
  await page.getByLabel("Move", { exact: true }).selectOption("Points");
  assert.match(await textOf(page.locator(".result-detail")), /^Ends at \(9.25, 1.625, 1.375\)/);
  await page.getByLabel("Move", { exact: true }).selectOption("A point");
  assert.match(await status(page), /^Hits the top face/);
});

test("a corner that takes three steps is never called an edge", async (t) => {
  const page = await open3d(t);
  await openExample(page, "An exact corner");
  await button(page, "First step").click();
  const sentences = [];
  for (let step = 0; step < 5; step++) {
    sentences.push(await textOf(page.locator(".step-sentence")));
    await page.keyboard.press(".");
  }
  assert.match(sentences.join(" "), /meets a corner exactly.* No time has passed, and still tMax\.. = tMax\.. =/);
  assert.doesNotMatch(sentences.join(" "), /an edge/);
});

test("an arrow drags an end along its axis only, the dot drags it level, and keys nudge it", async (t) => {
  const page = await open3d(t);
  const [at, start] = [await projection(page), await end(page, "To")];
  const shiftOf = (by) => at(moved(start, by)).map((x, k) => x - at(start)[k]);
  for (const [axis, name] of AXES.entries()) {
    const grip = await centreOf(page.getByTitle(`To along ${name}`));
    await drag(page, grip, moved(grip, shiftOf([0, 0, 0].with(axis, -1))), 2);
    const now = await end(page, "To");
    assert.ok(Math.abs(now[axis] - (start[axis] - 1)) < 0.05, `${name} is ${now[axis]}`);
    assert.deepEqual(now.with(axis, start[axis]), start);
    await button(page, "Undo").click();
    assert.deepEqual(await end(page, "To"), start);
  }
  await page.getByLabel("Snap").selectOption("Corners");
  await drag(page, at(start), at([3.2, start[1], 1.9]), 2);
  assert.deepEqual(await end(page, "To"), [3, start[1], 2]);

  await page.getByLabel("Snap").selectOption("Off");
  for (const key of ["ArrowRight", "Shift+ArrowUp", "PageUp", "PageUp"]) await button(page, "From handle").press(key);
  assert.deepEqual(await end(page, "From"), [0.5, 5.6, 0.9]);
  for (const key of ["ArrowLeft", "ArrowDown", "PageDown"]) await button(page, "From handle").press(key);
  assert.deepEqual(await end(page, "From"), [0.4, 5.5, 0.8]);
});

test("mouse and keys orbit, pan, zoom and fit, and change nothing", async (t) => {
  const page = await open3d(t);
  const span = async () => distance(await handle(page, "From"), await handle(page, "To"));
  const [home, length, blank] = [await handle(page, "From"), await span(), [300, 450]];
  const picture = page.getByRole("application");

  await page.keyboard.down("Shift");
  await drag(page, blank, moved(blank, [40, 30]), 2);
  await page.keyboard.up("Shift");
  assert.ok(distance(await handle(page, "From"), moved(home, [40, 30])) < 1);
  await picture.press("Shift+ArrowRight");
  assert.ok(distance(await handle(page, "From"), moved(home, [-20, 30])) < 1);
  await picture.press("+");
  assert.ok(Math.abs((await span()) / length - 1.5) < 0.01);
  await page.mouse.wheel(0, 200);
  await settled(page);
  assert.ok((await span()) < length * 1.1);
  await button(page, "Fit").click();
  assert.ok(distance(await handle(page, "From"), home) < 1);

  await drag(page, blank, moved(blank, [120, 0]), 2);
  const turned = await span();
  assert.ok(turned < length * 0.8);
  await picture.press("ArrowLeft");
  assert.ok((await span()) > turned + 5);
  assert.match(await button(page, "Undo").getAttribute("class"), /idle/);
});

test("clicks and typed cells add and remove voxels", async (t) => {
  const page = await open3d(t);
  const at = await projection(page);
  await page.mouse.click(...at([2.5, 1, 4.5]));
  assert.equal(await stateOf(page, [2, 1, 4]), "solid");
  await page.mouse.click(...at([2.5, 2, 4.5]), { button: "right" });
  assert.equal(await stateOf(page, [2, 1, 4]), "empty");
  await button(page, "Remove").click();
  await page.mouse.click(...at([6, 2.8, 3.2]));
  assert.match(await status(page), /^Hits the back face of \(6, 2, 4\)/);

  await setTyped(page, [0, 4, 0], "Add voxel");
  assert.equal(await status(page), "Starts inside the solid voxel (0, 4, 0).");
  await setTyped(page, [0, 4, 0], "Remove voxel");
  assert.match(await status(page), /^Hits/);
  await type(page, "Voxel at y", 1.5);
  assert.match(await textOf(page.getByRole("alert")), /whole numbers/);
  await assertAccessible(page);
});

test("the cut-away uncovers the path from above and from below, and clicks pass through it", async (t) => {
  const page = await open3d(t);
  await setTyped(page, [1, 5, 1], "Add voxel");
  const cutAway = page.getByRole("checkbox", { name: "Cut-away" });
  for (const [key, presses] of [
    ["ArrowDown", 9],
    ["ArrowUp", 24],
  ]) {
    for (let count = 0; count < presses; count++) await page.getByRole("application").press(key);
    await button(page, "Fit").click();
    const pixel = (await projection(page))([1.3, 4.5, 1.75]);
    assert.equal(await hueAt(page, pixel), "visited");
    await cutAway.uncheck();
    assert.equal(await hueAt(page, pixel), "solid");
    await cutAway.check();
    if (key === "ArrowUp") break;
    await page.mouse.click(...pixel, { button: "right" });
    assert.deepEqual([await stateOf(page, [1, 5, 1]), await stateOf(page, [1, 0, 1])], ["solid", "empty"]);
    await button(page, "Undo").click();
  }
});

test("on a phone, fingers drag, tap, orbit and pinch, and the picture is sharp", async (t) => {
  const page = await open3d(t, PHONE);
  const at = await projection(page);
  await page.evaluate(() => scrollTo(0, 0));
  assert.deepEqual(await page.locator(".stage canvas").evaluateAll((all) => all.map(({ width }) => width)), [780, 780]);
  const floor = at([2.5, 1, 4.5]);
  await touch(page, [[floor]]);

  const grip = await centreOf(page.getByTitle("From along y"));
  await touch(page, [[grip], [moved(grip, [0, 20])]]);
  const [x, y, z] = await end(page, "From");
  assert.deepEqual([x, y < 4.3, z], [0.4, true, 0.7]);

  const span = async () => distance(await handle(page, "From"), await handle(page, "To"));
  const length = await span();
  await touch(page, [[floor], [floor, moved(floor, [80, 0])], [floor, moved(floor, [40, 0])]]);
  assert.ok(Math.abs((await span()) / length - 0.5) < 0.02);
  await touch(page, [[floor], [moved(floor, [120, 0])]]);
  assert.ok((await span()) / length < 0.4);
  assert.deepEqual([await stateOf(page, [2, 1, 4]), await stateOf(page, [2, 2, 4])], ["solid", "empty"]);
  await assertAccessible(page);
});

test("in a 64³ world a drag meshes nothing, an edit meshes one chunk, and idling draws nothing", async (t) => {
  const prepare = (page) =>
    page.addInitScript(() => {
      window.draws = 0;
      for (const [{ prototype }, name] of [
        [WebGL2RenderingContext, "clear"],
        [CanvasRenderingContext2D, "clearRect"],
      ]) {
        const original = prototype[name];
        prototype[name] = function (...args) {
          window.draws++;
          original.apply(this, args);
        };
      }
    });
  const page = await open3d(t, { prepare });
  await openExample(page, "A 64³ world");
  const [before, result, grip] = [await meshed(page), await status(page), await handle(page, "To")];
  await drag(page, grip, moved(grip, [-60, 30]), 2);
  assert.notEqual(await status(page), result);
  await page.getByRole("application").press("ArrowLeft");
  assert.equal(await meshed(page), before);
  await setTyped(page, [10, 60, 10], "Add voxel");
  assert.equal(await meshed(page), before + 1);

  await settled(page);
  const draws = await page.evaluate(() => window.draws);
  for (let frames = 0; frames < 5; frames++) await settled(page);
  assert.ok(draws > 0);
  assert.equal(await page.evaluate(() => window.draws), draws);
});

test("a world of 2^26 cells, with negative ones and uneven sides, is drawn in part and says so", async (t) => {
  const page = await open3d(t);
  await setTyped(page, [-503, -252, -506], "Add voxel");
  assert.match(await textOf(note(page)), /^Only the voxels from \(-\d+, -\d+, -\d+\) to \(8, 3, 5\)/);
  assert.equal(await hueAt(page, (await projection(page))([1.5, 1, 4.5])), "solid");
  await setTyped(page, [-504, 0, 0], "Add voxel");
  assert.match(await textOf(page.getByRole("alert")), /at most 2\^26 tiles or voxels/);

  await type(page, "Voxel width", "(32, 16, 8)");
  assert.equal(await status(page), "Hits the left face of voxel (6, 2, 3) at t = 0.675.");
  await type(page, "From x", "(-16080, -4024, -4044)");
  assert.equal(await status(page), "Starts inside the solid voxel (-503, -252, -506).");
  assert.match(await textOf(note(page)), /^Only the voxels from \(-503, -252, -506\)/);
});

test("scene files with a far, walled world or with countless faces are drawn and can be edited", async (t) => {
  const page = await open3d(t);
  const file = JSON.parse(await exported(page, "Scene file"));
  async function open(world_3d, result) {
    const buffer = Buffer.from(JSON.stringify({ ...file, world_3d: { body: null, ...world_3d } }));
    await page.locator("input[type=file]").setInputFiles({ name: "scene.json", mimeType: "application/json", buffer });
    await page.getByRole("status").first().getByText(result).waitFor();
  }

  const far = 2 ** 30 - 8;
  const rows = ["####", "....", "####", "....", "####", "....", "####", "...."];
  const walled = { size: [4, 2, 4], first_cell: [far, -2, -far], tile_size: [1, 1, 1], outside: "solid", rows };
  await open(
    { from: [far + 0.5, -0.5, 0.5 - far], to: [far + 5, -0.5, 0.5 - far], grid: walled },
    "Hits the left face of (1073741820",
  );
  const floor = (await projection(page))([far + 1.5, -1, 3.5 - far]);
  assert.equal(await hueAt(page, floor), "solid");
  await page.mouse.click(...floor);
  assert.equal(await stateOf(page, [far + 1, -1, 3 - far]), "solid");
  await setTyped(page, [0, 0, 0], "Remove voxel");
  assert.match(await textOf(page.getByRole("alert")), /outer wall/);

  const chessboard = Uint8Array.from({ length: 2 ** 23 }, (_, byte) =>
    ((byte >> 6) + (byte >> 14)) & 1 ? 0x55 : 0xaa,
  );
  const packed = gzipSync(chessboard).toString("base64url");
  const grid = { size: [512, 256, 512], first_cell: [0, 0, 0], tile_size: [1, 1, 1], outside: "empty", packed };
  await open({ from: [200.5, 100.5, 200.5], to: [204, 101, 201], grid }, /^Hits the left face of \(201,\s100,\s200\)/);
  assert.match(await textOf(note(page)), /^Only the voxels from/);
});

test("exported images hold the voxels and the labels", async (t) => {
  const page = await open3d(t);
  const [at, { x, y }] = [await projection(page), await webgl(page).boundingBox()];
  const png = await exported(page, "PNG image");
  const hueOf = (point) =>
    hueIn(
      page,
      png,
      moved(at(point), [-x, -y]).map((pixels) => 2 * pixels),
    );
  assert.deepEqual([await hueOf([1.5, 1, 4.5]), await hueOf([1.8, 5, 1.4])], ["solid", "visited"]);
  const svg = String(await exported(page, "SVG image"));
  assert.match(svg, /<image [^>]*data:image\/png/);
  assert.match(svg, />left face, t = 0.675</);
  assert.equal(await hueAt(page, at([1.5, 1, 4.5])), "solid");
});

test("a lost context is reported and survived, and closing the tab gives the context up", async (t) => {
  const page = await open3d(t);
  const floor = (await projection(page))([1.5, 1, 4.5]);
  const lose = () =>
    webgl(page).evaluate((canvas) => {
      window.loser = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
      window.loser.loseContext();
    });
  for (const recover of [
    () => page.evaluate(() => window.loser.restoreContext()),
    () => button(page, "Restart WebGL").click(),
  ]) {
    await lose();
    await page.getByText("The browser took WebGL away").waitFor();
    await button(page, "Step back").click();
    assert.equal(await hueAt(page, floor), "paper");
    await recover();
    await webgl(page).waitFor();
    assert.equal(await hueAt(page, floor), "solid");
  }
  const context = await webgl(page).evaluateHandle((canvas) => canvas.getContext("webgl2"));
  await openTab(page, "Sweep");
  await page.waitForFunction((gl) => gl.isContextLost(), context);
  await openTab(page, "3D");
  await webgl(page).waitFor();
  assert.equal(await hueAt(page, floor), "solid");
});

test("without WebGL the tab says so, and the numbers, steps and handles work", async (t) => {
  const prepare = (page) =>
    page.addInitScript(() => {
      const { getContext } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = function (kind, options) {
        return kind.startsWith("webgl") ? null : getContext.call(this, kind, options);
      };
    });
  const page = await site.open(t, { prepare });
  await openTab(page, "3D");
  await page.getByText("WebGL 2 is not available").waitFor();
  assert.equal(await status(page), OPENING_RESULT);
  await button(page, "First step").click();
  await button(page, "Step forward").click();
  assert.equal(await textOf(page.locator(".steps h2")), "Step 1: in voxel (0, 4, 0)");
  await button(page, "Last step").click();
  await setTyped(page, [1, 4, 1], "Add voxel");
  assert.match(await status(page), /^Hits the left face of \(1, 4, 1\)/);
  const grip = await centreOf(page.getByTitle("From along y"));
  await drag(page, grip, moved(grip, [0, 120]));
  assert.doesNotMatch(await status(page), /\(1, 4, 1\)/);
  await assertAccessible(page);
});
