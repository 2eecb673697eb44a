import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { HALF_OPEN } from "../compare/right-routines.mjs";
import { editor, findFailure, openCompare, runCode, writeCode } from "./compare-support.mjs";
import * as browser from "./support.mjs";

const { assertAccessible, button, colourAt, drag, openTab, PHONE, pointIn, projection, status, textOf, type } = browser;
const site = browser.useSite();

const row = (page, name) => page.locator(".routines li", { hasText: name });
const verdictOf = (page, name) => textOf(row(page, name).locator(".verdict"));
const ends = (page) => Promise.all(["From", "To"].map((label) => pointIn(page, label)));

test("the tab and its editor are each fetched only when they are opened", async (t) => {
  const fetched = [];
  const page = await site.open(t, { prepare: (page) => page.on("request", (request) => fetched.push(request.url())) });
  const has = (pattern) => fetched.some((url) => pattern.test(url));
  assert.deepEqual([has(/compare_bg/), has(/editor/)], [false, false]);
  await openTab(page, "Compare");
  await page.getByText("Common routines").waitFor();
  assert.deepEqual([has(/compare_bg/), has(/editor/)], [true, false]);
  await writeCode(page, "//");
  assert.ok(has(/editor/));
});

test("it opens on one routine that fails and one that does not, and follows a drag", async (t) => {
  const page = await openCompare(site, t);
  assert.match(await status(page), /^Hits the left face of \(8, 4\)/);
  assert.match(await verdictOf(page, "End point only"), /^Wrong Tunnels: .* tile \(8, 4\), 0\.5 of a tile deep/);
  assert.match(await verdictOf(page, "Grid traversal, f64"), /^Correct/);
  const at = await projection(page);
  assert.equal(await colourAt(page, at([8.65, 4.35]), ["z"]), "z", "the missed tile is crossed out");

  await drag(page, at([10.8, 5.7]), at([6.5, 3.5]));
  assert.match(await verdictOf(page, "End point only"), /^Correct/);
  assert.notEqual(await colourAt(page, at([8.65, 4.35]), ["z"]), "z");
});

test("a routine's dialog shows its source and opens its known faults", async (t) => {
  const page = await openCompare(site, t);
  await button(page, "About Start tile's neighbours").click();
  const file = readFileSync(new URL("../../www/tabs/compare/routines/start-neighbours.js", import.meta.url), "utf8");
  assert.equal(await page.getByRole("region", { name: "Source" }).textContent(), file);
  await assertAccessible(page);
  await button(page, "Show: stops at nothing").click();
  assert.match(await verdictOf(page, "Start tile's neighbours"), /^Wrong Stops at nothing: it blames tile \(0, 1\)/);

  await button(page, "About Grid traversal, f64").click();
  await button(page, "Show: catches on a corner").click();
  assert.match(await verdictOf(page, "Grid traversal, f64"), /^Convention .* tile \(3, 4\)/);
  await button(page, "Swap ends").click();
  assert.match(await verdictOf(page, "Grid traversal, f64"), /^Correct/);
});

test("Find a failure counts faults and opens the smallest, and Undo brings the scene back", async (t) => {
  const page = await openCompare(site, t);
  const before = await ends(page);
  assert.match(
    await findFailure(page),
    /^End point only: wrong in [\d,]+ of 5,000 everyday cases and [\d,]+ of 5,000 hard/,
  );
  assert.match(
    await textOf(page.locator(".findings li").first()),
    /^Wrong Tunnels through a wall [\d,]+ of 10,000 cases/,
  );
  assert.ok((await ends(page)).flat().every((x) => x % 1 === 0.5 && x < 4));
  assert.match(await verdictOf(page, "End point only"), /^Wrong Tunnels/);
  await page.getByText("Step 1 of the exact answer").waitFor();
  await assertAccessible(page);

  await button(page, "Show: Leaks through a pinch").click();
  assert.match(await verdictOf(page, "End point only"), /^Wrong Leaks through the pinch/);
  await button(page, "Undo").click();
  assert.deepEqual(await ends(page), before);
});

test("a long failing case opens close up, at the tile that the routine got wrong", async (t) => {
  const page = await openCompare(site, t);
  const sound = readFileSync(new URL("../../www/tabs/compare/routines/amanatides-woo.js", import.meta.url), "utf8");
  const givingUp = "$& if (Math.abs(to.x - from.x) > 150 * tile.x) return null;";
  await writeCode(page, sound.replace(/function sweep.*/, givingUp));
  await findFailure(page);
  await page.locator(".own .verdict", { hasText: "Wrong" }).waitFor();
  const [from, to] = await ends(page);
  assert.ok(Math.hypot(to[0] - from[0], to[1] - from[1]) > 100);
  // Fit leaves more room for the rulers at the left, and for the buttons below.
  const [x, y] = await browser.centreOf(page.locator(".stage"));
  // The path runs over the very middle.
  for (const along of [-12, -7, 7, 12]) {
    assert.equal(await colourAt(page, [x + 8 + along, y - 11 + along], ["z"]), "z", "a large cross is in the middle");
  }
});

test("a search on the scene's tiles, in pixels, opens its fault there", async (t) => {
  const page = await openCompare(site, t);
  await page.getByText("Tile size and settings").click();
  await type(page, "Tile width", 30);
  await type(page, "Tile height", 20);
  await page.getByLabel("On my own tiles").check();
  await findFailure(page);
  assert.deepEqual(await pointIn(page, "Tile", ["width", "height"]), [30, 20]);
  assert.match(await verdictOf(page, "End point only"), /^Wrong Tunnels: .* px deep/);

  await button(page, "Show: Tunnels through a wall").click();
  await page.getByText("A case that the search found, made smaller.").waitFor();
  assert.deepEqual(await pointIn(page, "Tile", ["width", "height"]), [30, 20], "the smallest case keeps the size");
  await button(page, "On my tiles: Tunnels through a wall").click();
  await page.getByText("A case that the search found, on your tiles.").waitFor();
  assert.deepEqual(await pointIn(page, "Tile", ["width", "height"]), [30, 20]);
});

test("segment routines run on the selected pair", async (t) => {
  const page = await openCompare(site, t);
  await button(page, "Segments").click();
  assert.match(await verdictOf(page, "Parametric test, f64"), /^Correct/);
  assert.match(await findFailure(page), /wrong in 0 of 5,000 everyday cases and [1-9]/);
  assert.match(await status(page), /overlap/);
  assert.match(
    await verdictOf(page, "Parametric test, f64"),
    /^Wrong Reports no hit, but the segments share a stretch/,
  );
  await assertAccessible(page);
});

test("a move that is too long is refused, not walked", async (t) => {
  const page = await openCompare(site, t);
  await type(page, "To x", 1e9);
  assert.equal(await verdictOf(page, "Grid traversal, f64"), "Not run: the move is longer than 20,000 tiles.");
});

test("a right routine of the user's has no fault, and the report says what was tried", async (t) => {
  const page = await openCompare(site, t);
  const before = await ends(page);
  assert.match(await runCode(page, HALF_OPEN), /^Correct/);
  assert.equal(await findFailure(page), "Your routine: no fault in 10,000 cases.");
  assert.match(
    await textOf(page.locator(".findings")),
    /5,000 everyday cases \(.*\) and 5,000 hard ones \(through corners.*Judged on whether it hits, its point, its cell and its normal/,
  );
  assert.deepEqual(await ends(page), before);
});

test("the user's routine follows drags and painting until it is edited", async (t) => {
  const page = await openCompare(site, t);
  const code = "function sweep(from, to, tile, isSolid) { return isSolid(Math.floor(to.x), Math.floor(to.y)); }";
  assert.match(await runCode(page, code), /^Wrong Tunnels/);
  await button(page, "Fit").click();
  const at = await projection(page);
  await page.mouse.click(...at([10.15, 5.15]));
  await page.locator(".own .verdict", { hasText: "Correct" }).waitFor();
  await drag(page, at([10.8, 5.7]), at([11.5, 5.5]));
  await page.locator(".own .verdict", { hasText: "Tunnels" }).waitFor();

  await editor(page).pressSequentially(" ");
  await page.locator(".own .verdict").waitFor({ state: "detached" });
  assert.equal(await page.locator("iframe").count(), 0);
});

test("errors show with their line", async (t) => {
  const page = await openCompare(site, t);
  const marked = () => page.locator(".error-line").textContent();
  assert.match(await runCode(page, "function sweep() {\n  let a;\n  a = ];\n}"), /^Line 3: SyntaxError/);
  assert.equal(await marked(), "  a = ];");
  assert.match(
    await runCode(page, "function sweep() {\n  oops();\n}"),
    /^Wrong Throws at line 2: ReferenceError: oops/,
  );
  assert.equal(await marked(), "  oops();");
  assert.match(await runCode(page, "const speed = 3;"), /must define a function, such as sweep/);
  assert.match(await findFailure(page), /^Could not run it\. .*such as sweep/);
});

test("the draft survives a reload without running, and a copy does not lose it", async (t) => {
  const page = await openCompare(site, t);
  const code = "function sweep() { return true; }";
  await runCode(page, code);
  const frames = [];
  page.on("frameattached", (frame) => frames.push(frame));
  await page.reload();
  await openTab(page, "Compare");
  assert.equal(await editor(page).textContent(), code);

  await button(page, "About End point only").click();
  await button(page, "Edit a copy").click();
  await editor(page).getByText("Refuse the whole move").waitFor();
  await button(page, "Bring back my earlier draft").click();
  await page.locator(".cm-line", { hasText: code }).waitFor();
  assert.deepEqual(frames, []);
});

test("the cases download as JSON, for the chosen seed", async (t) => {
  const page = await openCompare(site, t);
  await page.getByText(/^What it assumes/).click();
  await type(page, "Seed", 0.5);
  await page.getByText("Use a whole number from 0").waitFor();
  await type(page, "Seed", 42);
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download cases").click()]);
  const { query, seed, cases } = JSON.parse(readFileSync(await download.path(), "utf8"));
  assert.deepEqual([query, seed, cases.length], ["sweep_point", 42, 10_000]);
});

test("it is accessible in the dark and on a phone, with every routine and the editor", async (t) => {
  for (const options of [{ colorScheme: "dark" }, PHONE]) {
    const page = await openCompare(site, t, options);
    for (const box of await page.locator(".routines input").all()) await box.check();
    await runCode(page, "function sweep() {\n  // A comment.\n  throw 1;\n}");
    await assertAccessible(page);
  }
});
