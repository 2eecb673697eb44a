// Pasting a line that needs a question, and replaying a whole log.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CLIPBOARD, confirmLevel, drop, linkOf, paste, reload, sceneFile } from "./share-support.mjs";
import {
  assertAccessible,
  button,
  field,
  openTab,
  PHONE,
  pointIn,
  status,
  stepLabel,
  textOf,
  type,
  useSite,
} from "./support.mjs";

const site = useSite();

const say = (page, role, number) => page.getByRole("combobox", { name: `${role} x` }).selectOption({ label: number });
const judged = (page, words) => page.getByRole("status").filter({ hasText: words }).waitFor();
const assumed = (page) => textOf(page.locator(".result-detail"));

/** On the opening tiles: frame 3 crosses the wall at x = 8, and frame 5 ends in the floor. */
const LOG = [
  [6.5, 2.5, 1, 0],
  [7.5, 2.5, 2, 0.25],
  [9.5, 2.75, 1, 3],
  [10.5, 5.75, 0, 1.5],
  [10.5, 7.25, 0, 0],
]
  .map(([x, y, vx, vy], at) => `tick ${at} pos=(${x}, ${y}) vel=(${vx}, ${vy})`)
  .join("\n");

test("a line that is not certain is put to the user, whose answer serves the next one", async (t) => {
  const page = await site.open(t, CLIPBOARD);
  const before = await pointIn(page, "To");
  await paste(page, "hero (2, 1) push (3, 0.5)");
  assert.deepEqual(
    await page
      .locator("mark")
      .first()
      .waitFor()
      .then(() => page.locator("mark").allInnerTexts()),
    ["2", "1"],
  );
  assert.deepEqual(await pointIn(page, "To"), before);
  await say(page, "Velocity", "3 (no. 3)");
  await assertAccessible(page);
  await button(page, "Set From and To").click();
  assert.deepEqual(await pointIn(page, "To"), [5, 1.5]);
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await paste(page, "hero (1, 1) push (-0.5, 2)");
  await button(page, "Set From and To").press("Enter");
  assert.deepEqual(await pointIn(page, "To"), [0.5, 3]);
});

test("a field asks what ambiguous text means, and changes nothing meanwhile", async (t) => {
  const page = await site.open(t, CLIPBOARD);
  await field(page, "From x").focus();
  await paste(page, "100,200.5");
  await button(page, "100200.5").waitFor();
  assert.ok(await page.getByRole("button", { name: "Undo" }).evaluate((undo) => undo.matches(".idle")));
  await assertAccessible(page);
  await button(page, "The point (100, 200.5)").click();
  assert.deepEqual(await pointIn(page, "From"), [100, 200.5]);
  await type(page, "To y", "1,250");
  await button(page, "1.25").click();
  assert.deepEqual(await pointIn(page, "To"), [10.8, 1.25]);
});

test("a pasted log opens on its first fault, with the intended, logged and exact ends", async (t) => {
  const page = await site.open(t, CLIPBOARD);
  await paste(page, LOG);
  await button(page, "Replay").waitFor();
  await assertAccessible(page);
  await button(page, "Replay").click();
  await judged(page, "Of 5 frames, 1 ends in a wall and 1 must have gone through one. The first is frame 3.");
  assert.equal(await stepLabel(page), "Frame 3");
  assert.match(
    await textOf(page.locator(".numbers")),
    /Intended \(9.5, 2.75\) Logged \(9.5, 2.75\) Exact \(8, 2.563\)/,
  );
  await assertAccessible(page);

  await button(page, "Inspect").click();
  assert.deepEqual(
    [await pointIn(page, "From"), await pointIn(page, "To")],
    [
      [7.5, 2.5],
      [9.5, 2.75],
    ],
  );
  await button(page, "Back to the log").click();
  await button(page, "Next mark").click();
  assert.equal(await stepLabel(page), "Frame 5");

  await page.getByText("Rounding and settings").click();
  await type(page, "Allow an error of", "0.3");
  await judged(page, "Of 5 frames, 1 must have gone through a wall.");
  await button(page, "Undo").click();
  await judged(page, "1 ends in a wall");
  assert.equal(await stepLabel(page), "Frame 3");
  await openTab(page, "Body");
  await judged(page, "Of 5 frames, 1 ends in a wall");
});

test("a trail lasts through a reload, a link and Undo", async (t) => {
  const page = await site.open(t, CLIPBOARD);
  await paste(page, LOG);
  await button(page, "Replay").click();
  await judged(page, "The first is frame 3.");
  await page.keyboard.press("ArrowRight");
  const link = await linkOf(page);
  await button(page, "Undo").click();
  await field(page, "From x").waitFor();
  await button(page, "Redo").click();
  await reload(page);
  const other = await site.open(t, { path: link.slice(link.indexOf("#")) });
  for (const each of [page, other]) {
    await judged(each, "The first is frame 3.");
    assert.equal(await stepLabel(each), "Frame 4");
  }
});

test("a long CSV file is replayed on a phone, and its link is cropped", async (t) => {
  const page = await site.open(t, PHONE);
  const xOf = (at) => (at === 4000 ? 8.5 : 5.5 + Math.sin(at / 7));
  const rows = Array.from({ length: 5000 }, (_, at) => `${at},${xOf(at)},${4.5 + Math.cos(at / 11)}`);
  await drop(page, "run.csv", `frame,x,y\n${rows.join("\n")}\nthe end, 1`);
  await button(page, "Replay").click();
  await judged(page, "Of 5,000 frames, 1 ends in a wall. The first is frame 4,001.");
  assert.match(await assumed(page), /Skipped 1 other line \(line 5,002\)/);
  await assertAccessible(page);
  assert.equal(typeof (await sceneFile(page)).trail.ends, "string");
  await button(page, "Share").click();
  await page.getByText(/keeps only frames 3,\d+ to 4,\d+ of the log/).waitFor();
});

test("a log is judged on slopes and free walls, and on platforms if the user says so", async (t) => {
  const page = await site.open(t, CLIPBOARD);
  const file = await sceneFile(page);
  const walls = [
    {
      polygon: [
        [20, 4],
        [22, 3],
        [24, 4],
      ],
    },
    {
      line: [
        [26, 0],
        [26.5, 9],
      ],
    },
    {
      line: [
        [27, 5],
        [30, 5],
      ],
      one_way: "-y",
    },
  ];
  file.world_2d.terrain = {
    ...file.world_2d.terrain,
    mask: 1,
    drop: false,
    max_slope: 50,
    snap: 0,
    top_down: false,
    kinds: [],
    walls,
  };
  await paste(page, JSON.stringify(file));
  await page.getByText("Opened the pasted text").waitFor();
  await paste(page, "(20.33, 3.84)\n(23.67, 3.84)\n(25.50, 3.90)\n(28.00, 4.00)\n(28.00, 6.00)");
  await button(page, "Replay").click();
  await judged(page, "Of 5 frames, 1 must have gone through a wall. The first is frame 4.");
  await page.getByLabel("Mark a fall through a one-way platform").check();
  await judged(page, "Of 5 frames, 2 must have gone through a wall.");
  await assertAccessible(page);
});

test("a log with a changing z is replayed among the voxels", async (t) => {
  const page = await site.open(t, CLIPBOARD);
  await paste(page, "(0.5, 3, 0.5)\n(1.5, 1, 1.5)\n(2.5, 0.5, 2.5)");
  await button(page, "Replay").click();
  await judged(page, "The first is frame");
  assert.equal(await status(page), "Of 3 frames, 1 ends in a wall. The first is frame 3.");
  assert.equal(await page.getByRole("tab", { selected: true }).innerText(), "3D");
  await assertAccessible(page);
});

test("3D points that are pasted on a fresh page open the 3D tab", async (t) => {
  const page = await site.open(t, CLIPBOARD);
  await paste(page, "from=(1.5, 7, 3.5) to=(4.5, 5, 6.5)");
  await page.getByLabel("Points are").selectOption("3D");
  await button(page, "Set From and To").click();
  await page.getByRole("tab", { name: "3D", selected: true }).waitFor();
});

/** Tiles of 16, with a ledge whose top is at y = 48 and whose right end is at x = 96. */
const LEDGE = `<map orientation="orthogonal" width="10" height="8" tilewidth="16" tileheight="16">
  <layer name="Walls" width="10" height="8"><data encoding="csv">${[0, 0, 0, 6, 0, 0, 0, 10]
    .flatMap((solid) => Array.from({ length: 10 }, (_, x) => Number(x < solid)))
    .join()}</data></layer></map>`;

async function onLedge(t, log, options) {
  const page = await site.open(t, { ...CLIPBOARD, ...options });
  await drop(page, "ledge.tmx", LEDGE);
  await confirmLevel(page);
  await paste(page, log.join("\n"));
  await button(page, "Replay").waitFor();
  return page;
}

/** A point that rests for 70 frames, walks along the ledge, and is under it in frame 91. */
const THROUGH_LEDGE = [
  ...Array.from({ length: 70 }, () => [40, 47.5, 0, 0]),
  ...Array.from({ length: 19 }, (_, at) => [40 + 1.5 * at, 47.5, 90, 0]),
  [68.5, 47.5, 90, 1200],
  [70, 67.5, 90, 0],
];

test("a log that begins at rest is marked where it tunnels, even at a wrong frame rate", async (t) => {
  const log = THROUGH_LEDGE.map(([x, y, vx, vy]) => `pos=(${x}, ${y}) vel=(${vx}, ${vy})`);
  const page = await onLedge(t, log);
  await page.getByText("Velocities are read at 60 frames a second.").waitFor();
  await page.keyboard.press("Enter");
  await judged(page, "Of 91 frames, 1 must have gone through a wall. The first is frame 91.");
  assert.match(await assumed(page), /a point, on tiles of 16 × 16, allowing an error of 0.05.* 60 frames a second/);

  await button(page, "Undo").click();
  await paste(page, log.join("\n"));
  await page.getByText("Frame rate and filter").click();
  await type(page, "Frames a second", "1");
  await button(page, "Replay").click();
  await page.getByText("the aims excuse nothing").waitFor();
  assert.match(await status(page), /The first is frame 91/);
});

test("a trail that misses the level is not cleared, and can be flipped and shifted onto it", async (t) => {
  const logged = (place) => THROUGH_LEDGE.map(([x, y]) => `hero (${place(x, y).join(", ")})`);
  const page = await onLedge(
    t,
    logged((x, y) => [x, -y]),
    PHONE,
  );
  await button(page, "Replay").click();
  await judged(page, "This trail misses the level.");
  await assertAccessible(page);
  await page.getByLabel("Flip y").check();
  await judged(page, "The first is frame 91.");
  assert.equal(await stepLabel(page), "Frame 91");
  await reload(page);
  await judged(page, "The first is frame 91.");
  assert.match(await assumed(page), /y is negated/);

  await paste(page, logged((x, y) => [x + 3200, y]).join("\n"));
  await button(page, "Replay").click();
  await judged(page, "This trail misses the level.");
  await button(page, "Shift it into the level").click();
  await page.getByText(/The trail is shifted by/).waitFor();
  await type(page, "Shift x", "-3200");
  await judged(page, "The first is frame 91.");
  assert.match(await textOf(page.locator(".numbers")), /Logged \(70, 67.5\)/);
});

test("a trail that never moves, or is mostly outside the level, is not cleared", async (t) => {
  const page = await onLedge(t, Array(5).fill("hero (8.5, 12)"));
  await button(page, "Replay").click();
  await judged(page, "This trail never moves.");
  await paste(page, [10, -10, -20, -30].map((y) => `hero (8.5, ${y})`).join("\n"));
  await button(page, "Replay").click();
  await judged(page, "Most of this trail misses the level.");
  await paste(page, [30, 20, 10, -10].map((y) => `hero (8.5, ${y})`).join("\n"));
  await button(page, "Replay").click();
  await judged(page, "No fault in 4 frames");
  assert.match(await assumed(page), /^1 frame ends outside the level. Judged as a point/);
});

test("columns without a header are asked about, and other kinds of line are listed and skipped", async (t) => {
  const rows = THROUGH_LEDGE.map(([x, y], at) => `${at},${(at / 60).toFixed(3)},${x},${y}`);
  const page = await onLedge(t, rows.toSpliced(80, 0, "bumped, normal (0, -1)"));
  assert.ok(await button(page, "Replay").isDisabled());
  await say(page, "Position", "40 (no. 3)");
  await page
    .getByText("91 frames, each from one line's position to the next. Skipped 1 other line (line 81).")
    .waitFor();
  assert.equal(await page.getByRole("checkbox", { name: /^1 like bumped/ }).isChecked(), false);
  await assertAccessible(page);
  await page.keyboard.press("Enter");
  await judged(page, "Of 91 frames, 1 must have gone through a wall.");
});

test("correcting the box leads from a false mark to the first real one", async (t) => {
  const page = await onLedge(
    t,
    THROUGH_LEDGE.map(([x, y]) => `hero (${x}, ${y - 1})`),
  );
  await page.getByLabel("What moves").selectOption("body");
  await button(page, "Replay").click();
  await judged(page, "The first is frame 1.");
  await type(page, "Box height", "2");
  await judged(page, "The first is frame 91.");
  await page.locator(".scrubber span", { hasText: "Frame 91" }).waitFor();
});
