// Chapter one of the lesson: its text without scripts, and each figure's idea.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { linkTo } from "../../scripts/lib/lesson.mjs";
import { figureOf, readout, says, slide, started, useEveryFigure } from "./figure-support.mjs";
import { firstLoad } from "./first-load.mjs";
import { assertAccessible, button, centreOf, PHONE, pointIn, textOf, useSite } from "./support.mjs";

const site = useSite();
const openLesson = (t, options) => site.open(t, { path: "learn/", ready: false, ...options });

test("the text and the code are there without scripts, with or without the final slash", async (t) => {
  const page = await openLesson(t, { path: "learn", javaScriptEnabled: false });
  assert.equal(await page.locator("h2").count(), 13);
  const files = ["js", "py", "cs", "gd", "lua", "hpp", "rs"].map((kind) =>
    readFileSync(new URL(`../../www/learn/routines/sweep.${kind}`, import.meta.url), "utf8").trimEnd(),
  );
  const tested = files.with(0, files[0].slice(files[0].indexOf("function sweep")));
  assert.deepEqual(await page.locator(".routine pre").allTextContents(), tested);
  assert.equal(await page.locator("figure:visible").count(), 0);
});

test("links to its sections keep working, and its links into chapter two lead to sections", async (t) => {
  const page = await openLesson(t, { javaScriptEnabled: false });
  const idsIn = (chapter) => chapter.locator("section").evaluateAll((sections) => sections.map(({ id }) => id));
  const released = "tunnelling path one-axis two-axes your-turn normal corners segments bodies slopes third-axis";
  assert.deepEqual(await idsIn(page), [...released.split(" "), "raycasting", "code"]);
  const ids = await idsIn(await openLesson(t, { path: "learn/player/", javaScriptEnabled: false }));
  const wanted = await page.locator("a[href*='player/#']").evaluateAll((links) => links.map(({ hash }) => hash));
  assert.ok(wanted.length > 0);
  for (const hash of wanted) assert.ok(ids.includes(hash.slice(1)), hash);
});

test("the tool links to it, and figures start when they are reached or printed", async (t) => {
  const page = await site.open(t, { colorScheme: "dark" });
  const address = await page.getByRole("link", { name: "Learn" }).evaluate((link) => link.href);
  await firstLoad(page, address);
  assert.ok((await page.locator("canvas").count()) < 3);
  // The first sign of a reader fetches the code of the figures that are printed.
  await page.mouse.move(200, 200);
  await page.waitForFunction(() => {
    dispatchEvent(new Event("beforeprint"));
    const figures = [...document.querySelectorAll("figure:not(.on-demand) > gridsweep-figure")];
    return figures.every(({ shadowRoot }) => shadowRoot.querySelector("canvas[role]"));
  });
  assert.ok((await page.locator("canvas").count()) > 18);
  const paper = (canvases) => canvases.map((canvas) => canvas.getContext("2d").getImageData(2, 2, 1, 1).data[0]);
  assert.ok(Math.min(...(await page.locator("canvas").evaluateAll(paper))) > 240, "drawn, and on white");
  assert.equal(await page.locator("details[open]").count(), 6);
});

for (const [name, options] of Object.entries({ "a desktop": {}, "a dark phone": { ...PHONE, colorScheme: "dark" } })) {
  test(`on ${name}, every figure starts, can be dragged, links to the tool and is accessible`, async (t) => {
    const page = await openLesson(t, options);
    await useEveryFigure(page, site.url);
    await assertAccessible(page);
  });
}

test("the figures show the numbers of the text's worked examples", async (t) => {
  const page = await openLesson(t);
  assert.match(await readout(await figureOf(page, "first-crossing")), /first line is x = 2\..* = 0\.15$/);
  assert.match(await readout(await figureOf(page, "spacing")), /tDelta\.x = .* = 0\.2$/);
  const merge = await figureOf(page, "merge");
  await merge.getByRole("img", { name: "Crossings: x at 0.15, 0.35, 0.55, 0.75, 0.95; y at 0.24, 0.64" }).waitFor();
  assert.match(await readout(await figureOf(page, "areas")), /11 over 20 = 0\.55$/);

  const walk = await started(page.locator("#two-axes gridsweep-figure").last());
  const tool = await site.open(t, { path: new URL(await walk.locator("a[href]").getAttribute("href")).hash });
  assert.deepEqual(await pointIn(tool, "From"), [1.25, 1.4]);
  while (await walk.evaluate((element) => element.step(1)));
  assert.match(await readout(walk), /0\.75.*1\.04.*left face of \(5, 3\) at t = 0\.75/);
});

test("tests of points miss the wall until there are enough of them", async (t) => {
  const page = await openLesson(t);
  assert.match(await readout(await figureOf(page, "end-point")), /allowed\. But the path goes through the wall/);
  const samples = await figureOf(page, "samples");
  assert.match(await readout(samples), /All 4 test points .* goes through the wall/);
  await slide(samples, "Test points", 20);
  assert.match(await readout(samples), /Tile \(4, 2\) is solid/);
});

test("the quiz says why an answer is wrong, and goes on only after a right one", async (t) => {
  const page = await openLesson(t);
  const quiz = await figureOf(page, "quiz");
  await button(quiz, "Step right").click();
  assert.match(await readout(quiz), /Not quite\. tMax\.y = 0\.08 is smaller than tMax\.x = 0\.15/);
  await button(quiz, "Stop here").click();
  assert.match(await readout(quiz), /has not ended yet/);
  await button(quiz, "Step up").click();
  assert.match(await readout(quiz), /Yes\..* 0\.08 \+ 0\.4 = 0\.48\./);
  for (const way of "right right up right right up right".split(" ")) {
    await button(quiz, `Step ${way}`).click();
    assert.match(await readout(quiz), /Yes\./);
  }
  assert.match(await readout(quiz), /solid: a hit/);
  await button(quiz, "New path").click();
  assert.match(await readout(quiz), /You are in tile \(5, 0\)/);
});

test("on a phone, a tap just beside From answers the quiz", async (t) => {
  const page = await openLesson(t, PHONE);
  const quiz = await figureOf(page, "quiz");
  // Once the walk is over From has a handle, which shows where it is.
  while (await quiz.evaluate((element) => element.step(1)));
  const [from, to] = [await centreOf(button(quiz, "From handle")), await centreOf(button(quiz, "To handle"))];
  while (await quiz.evaluate((element) => element.step(-1)));
  await says(quiz, "Which tile is next?");
  const tile = (to[0] - from[0]) / 5;
  await page.touchscreen.tap(from[0], from[1] - 0.35 * tile);
  await says(quiz, /^Yes\. tMax\.y/);
});

test("a start on a grid line is in the tile to its right, as the text says", async (t) => {
  const page = await openLesson(t);
  const figure = page.locator("gridsweep-figure[view=first-crossing]");
  const onALine = linkTo({ from: [1, 0.5], to: [-0.5, 1.5], rows: ["..", ".."] });
  await figure.evaluate((element, scene) => element.setAttribute("scene", scene), onALine);
  assert.match(await readout(await started(figure)), /column 1 and moves left, so the first line is x = 1\..* = 0$/);
});

test("the wall ahead bulges, until its distance is measured straight ahead", async (t) => {
  const figure = await figureOf(await openLesson(t), "first-person");
  const heights = async () => {
    const outline = await figure.locator("svg[role=img] path").last().getAttribute("d");
    return new Set(outline.match(/v[\d.]+/g)).size;
  };
  assert.ok((await heights()) > 10);
  await button(figure, "Straight ahead").click();
  assert.equal(await heights(), 1);
});

test("each named case gives the result that the text promises", async (t) => {
  const page = await openLesson(t);
  const cases = {
    corners: { "Head on": /^Hits the top/, Pinch: /^Hits/, Floor: /^Clear/, Seam: /^Hits/, Graze: /^Clear/ },
    pinch: {
      "One axis at a time": /tile \(2, 2\) is hit/,
      "Both axes at once": /says clear\. The exact answer is: a hit/,
    },
    floats: {
      "Add tDelta": /0\.49999999999999994 .* \(4, 1\) is hit\. The exact answer is: clear/,
      "Work it out afresh": /x = 0\.5 tMax\.y = 0\.5 The loop says clear/,
    },
    meetings: { Touching: /t = 1 s = 0\.5/, Parallel: /v = 0 w × u = -5\.25/, Collinear: /v = 0 w × u = 0 / },
    mesh: { "4 points": /No point hits/, "10 points": /A point hits the top/, Box: /The box hits the top/ },
  };
  for (const [view, expected] of Object.entries(cases)) {
    const figure = await figureOf(page, view);
    for (const [name, result] of Object.entries(expected)) {
      await button(figure, name).click();
      assert.match(await readout(figure), result);
    }
  }
  const shear = await figureOf(page, "shear");
  await slide(shear, "Slide", 2);
  assert.match(await readout(shear), /u\.x · v\.y - u\.y · v\.x = 10\.$/);
  const fractions = await figureOf(page, "two-fractions");
  await slide(fractions, "t", 0.55);
  await slide(fractions, "s", 0.7);
  assert.match(await readout(fractions), /\(4\.3, 3\.1\) .* \(4\.3, 3\.1\) Found/);
});

test("the figure follows edits to the code, outlives an endless loop, and keeps the edits", async (t) => {
  const page = await openLesson(t);
  let figure = await figureOf(page, "routine");
  await says(figure, /Hits tile \(2,.4\).* That is right/);
  const [editor, code] = [page.getByRole("textbox"), await page.locator("#editable pre").textContent()];
  await editor.fill(code.replace("tMaxX === tMaxY", "false"));
  await says(figure, /Hits tile \(−1,.2\).* That is wrong/);
  await editor.fill(code.replaceAll("Math.floor", "Math.trunc"));
  await says(figure, /Hits tile \(−1,.0\).* That is wrong/);
  await editor.fill("function sweep() { for (;;); }");
  await says(figure, "stopped after 1 s");
  await editor.fill("function sweep() {\n  oops(;\n}");
  await says(figure, "(line 2): SyntaxError");

  await page.reload();
  figure = await figureOf(page, "routine");
  assert.match(await textOf(editor), /oops/);
  await button(page, "Restore").click();
  await says(figure, /Hits tile \(2,.4\).* That is right/);
});
