// Chapter two of the lesson: its text without scripts, its games, and each figure's idea.

import assert from "node:assert/strict";
import { test } from "node:test";
import { routineText } from "../../scripts/lib/lesson.mjs";
import { figureOf, readout, says, slide, useEveryFigure } from "./figure-support.mjs";
import { assertAccessible, button, centreOf, drag, field, PHONE, useSite } from "./support.mjs";

const site = useSite();
const openChapter = (t, options) =>
  site.open(t, { path: "learn/player/", ready: false, reducedMotion: "reduce", ...options });

test("the text and the tested movers are there without scripts, and its links lead to sections", async (t) => {
  const page = await openChapter(t, { path: "learn/player", javaScriptEnabled: false });
  const files = ["simple.js", ...["js", "py", "cs", "gd", "lua", "hpp", "rs"].map((kind) => `mover.${kind}`)];
  assert.deepEqual(await page.locator(".routine pre").allTextContents(), files.map(routineText));
  const targets = await page.locator("a[href^='#']").evaluateAll((links) => links.map(({ hash }) => hash));
  for (const hash of new Set(targets)) assert.equal(await page.locator(`section${hash}`).count(), 1, hash);
  assert.equal(new Set(targets).size, await page.locator("section").count());
});

test("on a dark phone, every figure starts, can be dragged, links to the tool and is accessible", async (t) => {
  const page = await openChapter(t, { ...PHONE, colorScheme: "dark" });
  await useEveryFigure(page, site.url);
  await assertAccessible(page);
});

test("each switch of the opening level brings back its bug, and mends it again", async (t) => {
  const level = await figureOf(await openChapter(t), "level");
  await says(level, /^Right in all/);
  const symptoms = {
    Skin: "catches",
    "Look below": "every other",
    Grip: "slides",
    Snap: "flies",
    "Feet above": "pops",
  };
  for (const [name, symptom] of Object.entries(symptoms)) {
    await level.getByRole("checkbox", { name }).uncheck();
    await says(level, new RegExp(`^Wrong in .*${symptom}`));
    await level.getByRole("checkbox", { name }).check();
    await says(level, /^Right in all/);
  }
});

test("each bug is wrong with its broken lines, and right with its fixed ones", async (t) => {
  const page = await openChapter(t);
  const wrongFrames = { touching: 46, tunnelling: 1, snag: 41, flicker: 18, creep: 172, climb: 11, hop: 2, pop: 1 };
  for (const [view, count] of Object.entries(wrongFrames)) {
    const figure = await figureOf(page, view);
    await says(figure, /^Wrong in/);
    assert.match(await readout(figure), new RegExp(`Wrong in ${count} of`), view);
    await button(figure, "Fixed").click();
    await says(figure, /^Right in all/);
  }
});

test("a bug's lines run as they are edited, outlive an endless loop, and are kept", async (t) => {
  const page = await openChapter(t);
  let figure = await figureOf(page, "snag");
  const fixed = await field(figure, "Fixed lines").inputValue();
  await field(figure, "Broken lines").fill(fixed.replaceAll(" skin;", " 0.00001;"));
  await says(figure, /^Right in all/);
  await field(figure, "Fixed lines").fill("for (;;);");
  await says(figure, "stopped after 1 s");
  await field(figure, "Fixed lines").fill(fixed.replaceAll(" skin;", " 1e-9;"));
  await says(figure, /^Wrong in/);

  await page.reload();
  figure = await figureOf(page, "snag");
  await says(figure, /^Right in all/);
  await button(figure, "Restore the Broken lines").click();
  await says(figure, /^Wrong in .*catches on the next tile/);
});

test("the keys and the buttons play, and the keys do not scroll the page", async (t) => {
  const page = await openChapter(t);
  const figure = await figureOf(page, "hop");
  await button(figure, "Fixed").click();
  await says(figure, /^Right in all/);
  const scrolled = await page.evaluate(() => scrollY);
  const strip = (name) => figure.getByRole("img", { name }).waitFor();
  await figure.locator("canvas[role]").click({ position: { x: 400, y: 60 } });
  await page.keyboard.down("ArrowRight");
  await says(figure, "You have the keys");
  await strip("Grounded in 60 of the last 60 frames");
  await page.keyboard.up("ArrowRight");
  await page.keyboard.press("ArrowUp");
  await strip(/^Grounded in [23]\d of the last 60/);
  assert.equal(await page.evaluate(() => scrollY), scrolled);

  await button(figure, "Replay").click();
  await says(figure, /^Right in all/);
  await button(figure, "Walk left").click();
  await says(figure, "You have the keys");
});

test("each figure of a single move says what the text promises", async (t) => {
  const page = await openChapter(t);
  const cases = {
    frame: { "3 Move": /ends at \(5\.5, 3\.5\)/, "4 React": /the velocity is \(16, 0\)/ },
    covered: { "ceil(high) − 1": /rows 1 to 2 .* That is right/, "floor(high)": /rows 1 to 3 .* only touches/ },
    "corner-quiz": { "No tile": /Not quite/, "Tile C": /Not quite/, "Tile A": /Yes\. .* clips tile A/ },
    leftover: { "1 Hit": /normal is \(0, -1\)/, "2 Split": /1\.9 goes into the surface, and \(3\.074, 0\) goes along/ },
    incline: { "45°": /\(-0\.707, -0\.707\)\. At 45° this is a floor/, Steep: /At 63° this is a wall/ },
    sides: { Miss: /leaves the top before it enters the slope/, Hit: /The slope is entered last: .* = 0\.44\./ },
    round: { Ball: /meets the corner/, Capsule: /meets the corner/, Box: /\(-1, 0\): it meets a flat side/ },
  };
  for (const [view, expected] of Object.entries(cases)) {
    const figure = await figureOf(page, view);
    for (const [name, result] of Object.entries(expected)) {
      await button(figure, name).click();
      assert.match(await readout(figure), result);
    }
  }
  for (const [view, name, value, before, after] of [
    ["strip", "Strip", 5, /column 2, rows 1 to 2\. All are empty/, /column 6, .* stop on the line/],
    ["pieces", "Pieces", 24, /^X then y meets nothing/, /^X then y hits a tile at \(3\.6, 2\.4.* at \(3\.6, 2\.469\)/],
    ["skin", "Skin", 1, /is a wall to it/, /passes over the seam/],
  ]) {
    const figure = await figureOf(page, view);
    assert.match(await readout(figure), before);
    await slide(figure, name, value);
    assert.match(await readout(figure), after);
  }
});

test("a moving platform carries its rider, until a wall holds it back or a ceiling crushes it", async (t) => {
  const page = await openChapter(t);
  const figure = await figureOf(page, "lift");
  await says(figure, "The floor has left without it");
  await button(figure, "Fixed").click();
  await says(figure, /right place\. It is carried along/);
  const handle = () => centreOf(figure.locator(".handle"));
  const [start, tile] = [await handle(), (await figure.locator("canvas[role]").boundingBox()).height / 7];
  await drag(page, start, [start[0] + 2.6 * tile, start[1] + 0.7 * tile]);
  await says(figure, /right place\. The wall holds it back/);
  await drag(page, await handle(), [start[0] - 2 * tile, start[1] - 2.2 * tile]);
  await says(figure, /no room left/);
});

test("the level follows edits to the whole mover", async (t) => {
  const page = await openChapter(t);
  const figure = await figureOf(page, "mover");
  await says(figure, /^Right in all/);
  await page.locator("#editable").getByRole("textbox").press("ControlOrMeta+a");
  await page.keyboard.insertText(routineText("mover.js").replace("STEEPEST = 1.2", "STEEPEST = 0.5"));
  await says(figure, /^Wrong in/);
  await button(page.locator("#editable"), "Restore").click();
  await says(figure, /^Right in all/);
});
