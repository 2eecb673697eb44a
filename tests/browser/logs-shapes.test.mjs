// The logs of games with slopes and one-way platforms.

import assert from "node:assert/strict";
import { test } from "node:test";
import { checkbox, CLIPBOARD, confirmLevel, drop, paste, reload } from "./share-support.mjs";
import { assertAccessible, button, field, PHONE, stepLabel, textOf, type, useSite } from "./support.mjs";

const site = useSite();

const judged = (page, words) => page.getByRole("status").filter({ hasText: words }).waitFor();

/** On tiles of 16, the floor is at y = 64, the hill starts at x = 64, and the platform is at y = 32 from x = 144. */
const LEVEL = ["#............#", "#............#", "#..../#\\.---.#", "#.../###\\....#", "##############"].join("\n");

/** Replays frames of x, y, the velocity that the next one asks for, and grounded. The box is 10 × 14. */
async function replay(t, frames, options) {
  const page = await site.open(t, { ...CLIPBOARD, ...options });
  await drop(page, "level.txt", LEVEL);
  await field(page, "Tile size width").fill("16");
  await page.keyboard.press("Tab");
  await confirmLevel(page);
  const pair = (...numbers) => `(${numbers.map((x) => x.toFixed(2)).join(", ")})`;
  const line = ([x, y, vx, vy, grounded]) => `pos=${pair(x, y)} vel=${pair(vx, vy)} grounded=${grounded}`;
  await paste(page, frames.map(line).join("\n"));
  await page.getByLabel("What moves").selectOption("body");
  await button(page, "Replay").click();
  await page.getByLabel("From is").selectOption({ label: "the box's top left" });
  await type(page, "Box width", 10);
  await type(page, "Box height", 14);
  return page;
}

test("a game that stands by its feet is offered that, and then only its snag is marked", async (t) => {
  // Its front meets the side of the tile at the first slope's top when x is 70.
  const frames = Array.from({ length: 40 }, (_, index) => {
    const x = Math.min(45 + 1.25 * index, 70);
    return [x, 50 - Math.max(x - 59, 0), 1.25, 0.25, true];
  });
  const page = await replay(t, frames, PHONE);
  await button(page, "Judge it by its feet").click();
  await judged(page, "Of 40 frames, 19 are stuck. The first is frame 22.");
  await assertAccessible(page);
  await reload(page);
  await judged(page, "19 are stuck");
  assert.ok(await checkbox(page, "It stands on slopes by the middle of its feet").isChecked());
});

test("a pop and a flicker are marked, and a button goes to the frame that differs most", async (t) => {
  // A jump turns with its feet 10 px short of the platform's top, and is put on it.
  const jump = [43, 38, 34, 31, 29, 28].map((y, index) => [160, y, 0, index < 5 ? index - 5 : 1, false]);
  const rest = [true, true, true, false, true, true].map((grounded) => [160, 18, 0, 0.25, grounded]);
  const page = await replay(t, [...jump, ...rest]);
  await judged(page, "Of 12 frames, 1 pops onto a platform and 1 has a flickering grounded. The first is frame 7.");
  await reload(page);
  await judged(page, "1 has a flickering grounded");
  await button(page, "Next mark").click();
  assert.equal(await stepLabel(page), "Frame 11");
  await button(page, "Go to the frame that differs most").click();
  assert.equal(await stepLabel(page), "Frame 7");
  assert.match(await textOf(page.locator(".numbers")), /Logged \(160, 18\) Exact \(160, 29\)/);
  await assertAccessible(page);
});
