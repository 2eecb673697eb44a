// The lesson: its text without scripts, and each figure's idea.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { readout, started } from "./figure-support.mjs";
import { firstLoad } from "./first-load.mjs";
import { assertAccessible, button, centreOf, drag, PHONE, pointIn, textOf, useSite } from "./support.mjs";

const site = useSite();
const openLesson = (t, options) => site.open(t, { path: "learn/", ready: false, ...options });
const figureOf = (page, view) => started(page.locator(`gridsweep-figure[view=${view}]`));
const slide = (figure, name, value) => figure.getByRole("slider", { name, exact: true }).fill(String(value));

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

test("the tool links to it, and figures start when they are reached or printed", async (t) => {
  const page = await site.open(t, { colorScheme: "dark" });
  const address = await page.getByRole("link", { name: "Learn" }).evaluate((link) => link.href);
  await firstLoad(page, address);
  assert.ok((await page.locator("canvas").count()) < 3);
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  assert.ok((await page.locator("canvas").count()) > 18);
  const paper = (canvases) => canvases.map((canvas) => canvas.getContext("2d").getImageData(2, 2, 1, 1).data[0]);
  assert.ok(Math.min(...(await page.locator("canvas").evaluateAll(paper))) > 240, "drawn, and on white");
  assert.equal(await page.locator("details[open]").count(), 6);
});

for (const [name, options] of Object.entries({ "a desktop": {}, "a dark phone": { ...PHONE, colorScheme: "dark" } })) {
  test(`on ${name}, every figure starts, can be dragged, links to the tool and is accessible`, async (t) => {
    const page = await openLesson(t, options);
    for (const figure of await page.locator("gridsweep-figure").all()) {
      const handle = (await started(figure)).locator(".handle").first();
      await figure.locator(`a[href^="${site.url}#scene1."]`).waitFor();
      const start = await centreOf(handle);
      await drag(page, start, [start[0] + 30, start[1] + 25], 2);
      assert.notDeepEqual(await centreOf(handle), start, await figure.getAttribute("view"));
    }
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
  const [x, y] = await centreOf(button(quiz, "From handle"));
  await page.mouse.click(x + 15, y - 50);
  assert.match(await readout(quiz), /Yes\..* 0\.08 \+ 0\.4 = 0\.48\./);
  for (const way of "right right up right right up right".split(" ")) {
    await button(quiz, `Step ${way}`).click();
    assert.match(await readout(quiz), /Yes\./);
  }
  assert.match(await readout(quiz), /solid: a hit/);
  await button(quiz, "New path").click();
  assert.match(await readout(quiz), /You are in tile \(5, 0\)/);
});

test("each named case gives the result that the text promises", async (t) => {
  const page = await openLesson(t);
  const cases = {
    corners: { "Head on": /^Hits the top/, Pinch: /^Hits/, Floor: /^Clear/, Seam: /^Hits/, Graze: /^Clear/ },
    floats: {
      "Add tDelta": /0\.49999999999999994 .* \(4, 1\) is hit\. Without rounding, the answer is: clear/,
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
  const fractions = await figureOf(page, "two-fractions");
  await slide(fractions, "t", 0.55);
  await slide(fractions, "s", 0.7);
  assert.match(await readout(fractions), /\(4\.3, 3\.1\) .* \(4\.3, 3\.1\) Found/);
});

test("the figure follows edits to the code, outlives an endless loop, and keeps the edits", async (t) => {
  const page = await openLesson(t);
  let figure = await figureOf(page, "routine");
  const says = (text) => figure.getByRole("status").filter({ hasText: text }).waitFor();
  await says(/Hits tile \(2,.3\)/);
  const [editor, code] = [page.getByRole("textbox"), await page.locator("#editable pre").textContent()];
  await editor.fill(code.replace("tMaxX === tMaxY", "false"));
  await says(/Hits tile \(−1,.1\)/);
  await editor.fill("function sweep() { for (;;); }");
  await says("stopped after 1 s");
  await editor.fill("function sweep() {\n  oops(;\n}");
  await says("(line 2): SyntaxError");

  await page.reload();
  figure = await figureOf(page, "routine");
  assert.match(await textOf(editor), /oops/);
  await button(page, "Restore").click();
  await says(/Hits tile \(2,.3\)/);
});
