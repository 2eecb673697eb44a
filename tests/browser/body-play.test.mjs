// The Body tab's Play mode.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  comesToRest,
  countFrames,
  frameNumber,
  framesAsked,
  openBody,
  play,
  position,
  reaches,
  runTo,
} from "./play-support.mjs";
import { sceneFile } from "./share-support.mjs";
import {
  assertAccessible,
  button,
  centreOf,
  colourAt,
  openExample,
  openTab,
  PHONE,
  pointIn,
  status,
  touch,
  type,
  useSite,
} from "./support.mjs";

const site = useSite();

async function toTopSpeed(page) {
  for (let press = 0; press < 8; press++) await page.keyboard.press("]");
  await page.getByText("6,000,000 tiles / s").waitFor();
}

test("the body falls, runs and jumps, and nothing animates at rest or in a pause", async (t) => {
  const page = await openBody(site, t);
  await play(page);
  await reaches(page, 1.4, 4.375);
  await comesToRest(page);
  await page.keyboard.down("ArrowRight");
  await reaches(page, 7.625, 6.375);
  assert.ok((await framesAsked(page)) > 0, "a held key keeps the loop going");
  await page.keyboard.press("p");
  assert.match(
    await status(page),
    /^Paused\. Stands on the top face of \(7, 7\) and hits the left face of \(8, [56]\)/,
  );
  assert.equal(await framesAsked(page), 0);
  await page.keyboard.up("ArrowRight");

  await page.keyboard.press("Space");
  await comesToRest(page);
  const before = await frameNumber(page);
  await page.keyboard.press("Space");
  await page.waitForFunction(
    (before) => document.querySelector(".scrubber span").textContent.replace(/\D/g, "") > before + 5,
    before,
  );
  await comesToRest(page);
  const slider = page.getByRole("slider", { name: "Frame" });
  await slider.fill(String(Number(await slider.inputValue()) - (await frameNumber(page)) + before + 1));
  // The first frame of a jump: (21.5 − 50 / 60) / 60 tiles up.
  assert.deepEqual(await position(page), [7.625, 6.031]);
  assert.match(await button(page, "Undo").getAttribute("class"), /idle/, "play leaves no undo steps");
});

test("nothing tunnels at the top speed, and a copy of a frame can be edited and undone", async (t) => {
  const page = await openBody(site, t);
  await type(page, "From x", "5.5, 6.375");
  await play(page);
  await toTopSpeed(page);
  for (let round = 0; round < 3; round++) {
    await runTo(page, "ArrowRight", 7.625, 6.375);
    await runTo(page, "a", 4.375, 6.375);
  }
  await comesToRest(page);
  await page.keyboard.press("p");
  const last = await frameNumber(page);
  while ((await position(page))[0] === 4.375) await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowRight");
  assert.ok((await frameNumber(page)) < last);
  const result = "Starts on the top face of (7, 7) and hits the right face of (3, 6).";
  assert.equal(await status(page), `Paused. ${result}`);
  await assertAccessible(page);

  await button(page, "Inspect").click();
  assert.equal(await status(page), result);
  await assertAccessible(page);
  await button(page, "Edit a copy").click();
  assert.equal(await status(page), result);
  assert.deepEqual([await pointIn(page, "From"), (await pointIn(page, "To"))[0]], [[7.625, 6.375], 7.625 - 100_000]);
  const corners = await Promise.all(["min", "max"].map((name) => centreOf(button(page, `Box ${name} corner handle`))));
  assert.ok(corners[1][0] - corners[0][0] > 40, "the view is on the path taken, not on the distant To");
  assert.equal(await framesAsked(page), 0);
  await page.keyboard.press("Control+z");
  assert.deepEqual(
    [await pointIn(page, "From"), await pointIn(page, "To")],
    [
      [5.5, 6.375],
      [10.8, 5.7],
    ],
  );
});

test("the recording outlasts a click, an edit, another tab, Esc and keys, and exports hold its frame", async (t) => {
  const page = await openBody(site, t);
  await play(page);
  await reaches(page, 1.4, 4.375);
  await comesToRest(page);
  const { x, y } = await page.locator(".stage").boundingBox();
  await page.mouse.click(x + 400, y + 120);
  assert.doesNotMatch(await button(page, "Undo").getAttribute("class"), /idle/, "a click paints");
  await type(page, "Box width", 0.5);
  await runTo(page, "d", 7.75, 6.375);
  await openTab(page, "Sweep");
  await openTab(page, "Body");
  await page.keyboard.press("Escape");
  await button(page, "Back to the frames").click();
  const last = await frameNumber(page);
  await page.keyboard.press("Home");
  assert.equal(await frameNumber(page), 1);
  const { from, body } = (await sceneFile(page)).world_2d;
  assert.deepEqual([from, body.box.max[0]], [[1.4, 1.3], 0.375], "the frame has the body that it was played with");

  await page.keyboard.press("w");
  assert.ok((await frameNumber(page)) >= last, "steering goes on from the end");
  await page.keyboard.press("p");
  await page.getByRole("slider", { name: "Frame" }).fill("3");
  const shown = (await sceneFile(page)).world_2d;
  assert.ok(shown.from[1] > 1.3 && shown.to[0] === 1.4 && shown.to[1] < 1.5, String([shown.from, shown.to]));
});

test("falling out of the world pauses with the frames kept, until a restart", async (t) => {
  const page = await openBody(site, t);
  await play(page);
  await reaches(page, 1.4, 4.375);
  await page.keyboard.down("ArrowLeft");
  await page.getByRole("status").getByText("Fell out of the world").waitFor();
  const last = await frameNumber(page);
  await page.keyboard.down("ArrowLeft");
  assert.equal(await frameNumber(page), last, "a key that is still held does not scrub");
  await page.keyboard.up("ArrowLeft");
  assert.equal(await framesAsked(page), 0);
  await page.keyboard.press("Home");
  assert.equal(await frameNumber(page), 1);
  await page.keyboard.press("End");
  for (const key of ["a", "Space", "w"]) await page.keyboard.press(key);
  assert.equal(await frameNumber(page), last);
  await button(page, "Restart").click();
  await reaches(page, 1.4, 4.375);
});

test("a body inside a solid moves to a free place, or says that there is none", async (t) => {
  const page = await openBody(site, t);
  await type(page, "From x", "5.4, 7.5");
  await page.getByText("Tile size and settings").click();
  await page.getByLabel("Outside").selectOption("solid");
  await play(page);
  assert.match(await status(page), /was inside a solid/);
  await reaches(page, 5.375, 6.375);
  await type(page, "Box width", 20);
  assert.match(await status(page), /no room nearby/);
  assert.equal(await framesAsked(page), 0);
  await type(page, "Box width", 0.75);
  await reaches(page, 5.375, 6.375);
});

test("play is the same with other tile sizes, and falls the other way with y up", async (t) => {
  const page = await openBody(site, t);
  await page.getByText("Tile size and settings").click();
  await type(page, "Tile width", "30, 10");
  await play(page);
  await reaches(page, 42, 43.75);
  await runTo(page, "d", 228.75, 63.75);
  await page.keyboard.press("Escape");
  assert.ok(await button(page, "Back to the frames").evaluate((element) => element === document.activeElement));

  await page.getByText("Tile size and settings").click();
  await page.getByLabel("y axis").selectOption("up");
  await type(page, "From x", "150, 50");
  await play(page);
  await reaches(page, 150, 26.25);
  await comesToRest(page);
});

test("the camera follows the body across a large level whose offset rounds every position", async (t) => {
  const page = await site.open(t, { prepare: countFrames });
  const rows = [`#${".".repeat(2998)}#`, `#${".".repeat(2998)}#`, "#".repeat(3000)];
  const scene = {
    format: "gridsweep-scene",
    version: 1,
    compare: { subject: "grid", routines: [] },
    view: { tab: "body", step: null, caption: "", snap: "off", fan: false },
    world_2d: {
      from: [1040, 1010],
      to: [1060, 1010],
      up: "-y",
      offset: [1000.7, 1000.7],
      body: { box: { min: [-4.1, -6.1], max: [4.1, 6.1] }, skin: 0, step_height: 0 },
      grid: { size: [3000, 3], first_cell: [0, 0], tile_size: [16, 16], outside: "empty", rows },
    },
    segments: {
      ends: [
        [
          [0, 0],
          [1, 1],
        ],
        [
          [0, 1],
          [1, 0],
        ],
      ],
      selected: [0, 1],
    },
    world_3d: null,
  };
  const file = { name: "hall.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(scene)) };
  await page.locator('input[type="file"]').setInputFiles(file);
  await play(page);
  await reaches(page, 1040, 1026.6);
  await toTopSpeed(page);
  await runTo(page, "a", 1020.8, 1026.6);
  await runTo(page, "d", 48980.6, 1026.6);
  await comesToRest(page);

  // The body ran right, so it is at the right edge of the camera's slack: 35% of the picture's height in.
  const { x, y, width, height } = await page.locator(".stage canvas").boundingBox();
  const column = Array.from({ length: 40 }, (_, step) => [x + width - 0.35 * height, y + height / 2 + 2 * step]);
  const colours = await Promise.all(column.map((point) => colourAt(page, point)));
  assert.ok(colours.includes("hit"), "the floor's contact is in sight");
  await page.keyboard.press("i");
  assert.match(await status(page), /^Stands on the top face of tile \(2998, 2\)/);
});

test("opening an example ends play, and another tab pauses it", async (t) => {
  const page = await openBody(site, t);
  await play(page);
  await openExample(page, "Stepping up");
  assert.match(await status(page), /^Steps up/);
  await play(page);
  await page.keyboard.down("w");
  await openTab(page, "Sweep");
  assert.equal(await framesAsked(page), 0);
});

test("on a phone, two thumbs run and jump", async (t) => {
  const page = await openBody(site, t, { ...PHONE, colorScheme: "dark" });
  await type(page, "From x", "7.5, 6.375");
  await play(page);
  await comesToRest(page);
  await assertAccessible(page);
  await button(page, "Jump").scrollIntoViewIfNeeded();
  const session = await page.context().newCDPSession(page);
  const thumbs = await Promise.all(["Run left", "Jump"].map((name) => centreOf(button(page, name))));
  await session.send("Input.dispatchTouchEvent", {
    type: "touchStart",
    touchPoints: thumbs.map(([x, y], id) => ({ x, y, id })),
  });
  // Only a jump gets over the step at x = 4.
  await page.getByRole("status").getByText("Fell out of the world").waitFor();
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await button(page, "Restart").tap();
  await reaches(page, 7.5, 6.375);
  await comesToRest(page);
});

test("one thumb keeps running while the other taps Jump, and lifting one leaves the other's button held", async (t) => {
  const page = await openBody(site, t, PHONE);
  await type(page, "From x", "5.5, 6.375");
  await play(page);
  await comesToRest(page);
  await button(page, "Jump").scrollIntoViewIfNeeded();
  const session = await page.context().newCDPSession(page);
  const send = (type, touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const [right, jump] = (await Promise.all(["Run right", "Jump"].map((name) => centreOf(button(page, name))))).map(
    ([x, y], id) => ({ x, y, id }),
  );
  await send("touchStart", [right]);
  await reaches(page, 7.625, 6.375);
  await send("touchStart", [right, jump]);
  await page.locator(".move-state").getByText("Not grounded").waitFor();
  await send("touchEnd", [jump]);
  await page
    .locator(".move-state")
    .getByText(/^Grounded/)
    .waitFor();
  assert.ok((await framesAsked(page)) > 0, "the first thumb still runs");
  await send("touchEnd", []);
  await comesToRest(page);
  assert.equal(await page.evaluate(() => visualViewport.scale), 1, "two thumbs do not zoom the page");
});

test("a pinch on the picture during play zooms it, and paints nothing", async (t) => {
  const page = await openBody(site, t, PHONE);
  await play(page);
  await comesToRest(page);
  const canvas = page.locator(".stage canvas");
  await canvas.scrollIntoViewIfNeeded();
  const picture = () => canvas.evaluate((element) => element.toDataURL());
  const [[x, y], before, frame] = [await centreOf(canvas), await picture(), await frameNumber(page)];
  await touch(
    page,
    [20, 20, 40, 70].map((gap, at) =>
      [
        [x - gap, y],
        [x + gap, y],
      ].slice(0, at + 1),
    ),
  );
  assert.notEqual(await picture(), before);
  assert.equal(await frameNumber(page), frame);
  assert.match(await button(page, "Undo").getAttribute("class"), /idle/);
});
