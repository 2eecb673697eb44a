// Platforms, slopes and runs of frames in the Compare tab, and the command's reports in the page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { check, nodeProgram } from "../compare/command-support.mjs";
import { builtIn } from "../compare/support.mjs";
import { findFailure, openCompare, writeCode } from "./compare-support.mjs";
import { caption, checkbox, CLIPBOARD, exported, paste, reload } from "./share-support.mjs";
import { assertAccessible, button, pointIn, stepLabel, textOf, type, useSite } from "./support.mjs";

const site = useSite();

const verdictOf = (page, name) => textOf(page.locator(".routines li", { hasText: name }).locator(".verdict"));
const explained = (page) => textOf(page.locator(".result-detail"));

async function openBoxes(t) {
  const page = await openCompare(site, t);
  await button(page, "Box").click();
  return page;
}

async function showExample(page, routine, example) {
  await button(page, `About ${routine}`).click();
  await button(page, `Show: ${example}`).click();
}

test("a platform's bug and its cure are judged side by side, also after a reload", async (t) => {
  const page = await openBoxes(t);
  await showExample(page, "Platforms, by overlap", "pops onto a platform");
  await checkbox(page, "Platforms, from above").check();
  await reload(page);
  assert.match(await verdictOf(page, "Platforms, by overlap"), /^Wrong Pops: .* platform \(\d, 2\)/);
  assert.match(await verdictOf(page, "Platforms, from above"), /^Correct/);
  await assertAccessible(page);
  await checkbox(page, "One-way platforms").uncheck();
  assert.match(await verdictOf(page, "Platforms, by overlap"), /^Correct/);
  assert.match(await explained(page), /^Routines see only the full tiles/);
});

test("each frame of a run is told with its position and grounded, the last one too", async (t) => {
  const page = await openBoxes(t);
  await showExample(page, "Slopes, every side a wall", "snags at a slope's top");
  await checkbox(page, "Slopes, only bare sides").check();
  await page.getByRole("slider", { name: "Frame" }).fill("8");
  assert.match(await explained(page), /^S: Aimed at \(25, 8\), it stays at \(22, 7\), grounded\. T: .* \(28, 2\), gr/);
  await page.getByRole("slider", { name: "Frame" }).fill("10");
  assert.match(await explained(page), /^S: .* Snags for good at slope \(1, 1\)/);
  await button(page, "Last step").click();
  assert.equal(await stepLabel(page), "Frame 12 of 12");
  assert.match(await explained(page), /^S: Its run ended in frame 10\. T: .* goes to \(34, 1\), not grounded/);
  await assertAccessible(page);
});

test("the last step of a point's sweep is explained like the others", async (t) => {
  const page = await openCompare(site, t);
  await button(page, "Step back").click();
  await button(page, "Step forward").click();
  const [, last] = /of (\d+)/.exec(await stepLabel(page));
  assert.ok((await explained(page)).startsWith(`Step ${last} of the exact answer.`));
});

test("a clean report says what was not tried, and is marked once the terms change", async (t) => {
  const page = await openBoxes(t);
  await writeCode(page, builtIn("platform-overlap").source);
  await button(page, "Find a failure").dblclick();
  await page.getByText("Your routine: no fault in 10,000 cases.").waitFor({ timeout: 120_000 });
  assert.match(await page.locator(".findings").textContent(), /Not tried: one-way platforms, slopes/);
  await page.getByText(/^What it assumes/).click();
  await page.getByRole("group", { name: "What the routine copes with" }).getByLabel("One-way platforms").check();
  await page.getByText("This was before you changed what it is tried on.").waitFor();
  await type(page, "Its only tile size", 32);
  assert.match(await findFailure(page), /^Your routine: wrong in/);
  await page.locator(".own .verdict", { hasText: /Pops: .* px \(0\.\d+ of a tile\)/ }).waitFor();
  assert.match(await exported(page, "Scene file").then(String), /"tile_size": \[32, 32\]/);
  await assertAccessible(page);
});

test("a pasted report draws the program's answers, in 3D for as long as the scene is their case", async (t) => {
  const reportOn = (...flags) =>
    check("--json", "--query", "box", "--timeout", "60", flags, nodeProgram("say({ position: given.to });")).stdout;
  const page = await site.open(t, CLIPBOARD);
  const [flat, solid] = [reportOn(), reportOn("--3d")];
  await paste(page, flat);
  assert.equal(await textOf(page.locator(".recorded .verdict")), `Wrong ${JSON.parse(flat).faults[0].words}`);

  const [{ link, words, case: given }] = JSON.parse(solid).faults;
  const linked = await site.open(t, { path: new URL(link).hash });
  assert.equal(await caption(linked), `Your program, in gridsweep check: ${words}`);
  await paste(page, solid);
  const drawsAnswer = async (each) => String(await exported(each, "SVG image")).includes("Your program");
  for (const each of [page, linked]) {
    await each.getByRole("tab", { name: "3D", selected: true }).waitFor();
    assert.deepEqual(await pointIn(each, "To", ["x", "y", "z"]), given.to);
    assert.ok(await drawsAnswer(each));
  }
  await type(linked, "To y", 3);
  assert.equal(await drawsAnswer(linked), false);
});
