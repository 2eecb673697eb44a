// Pasting a routine, and keeping it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { HALF_OPEN } from "../compare/right-routines.mjs";
import { editor, findFailure, openCompare, openEditor, runCode, writeCode } from "./compare-support.mjs";
import { button, openTab, pointIn, textOf, type, useSite } from "./support.mjs";

const site = useSite();
const routine = (name) => `function sweep() { return "${name}"; }`;
const shows = (page, code) => page.locator(".cm-line", { hasText: code }).waitFor();

async function reopen(page) {
  await page.reload();
  await openTab(page, "Compare");
  await openEditor(page);
}

test("the editor opens with the template selected, and says which function runs", async (t) => {
  const page = await openCompare(site, t);
  await button(page, "Paste or write one").click();
  await page.locator(".cm-focused").waitFor();
  const faulty = "export function cast(from: Vec, to: Vec, tile: Vec) { return { hit: false }; }";
  await page.keyboard.insertText(faulty);
  assert.equal(await editor(page).textContent(), faulty);
  await page.getByText("Runs cast, on line 1.").waitFor();

  await page.keyboard.insertText("\nfunction other(a, b, c) { return true; }");
  await button(page, "Run").click();
  await page.locator(".own .verdict", { hasText: "Tunnels" }).waitFor();
  await page.getByLabel("Runs").selectOption({ label: "other, on line 2" });
  await button(page, "Run").click();
  await page.locator(".own .verdict", { hasText: "Correct" }).waitFor();
});

test("code in another language points to the command", async (t) => {
  const page = await openCompare(site, t);
  await button(page, "Box").click();
  await writeCode(page, "def move(start, end):\n    return end");
  await page.locator(".own").getByText("npx gridsweep check --starter python --query box").waitFor();
});

test("a found case's caption ends when the routine is fixed", async (t) => {
  const page = await openCompare(site, t);
  await writeCode(page, "function sweep() { return null; }");
  await findFailure(page);
  assert.match(await textOf(page.locator(".caption")), /^A case that the search found/);
  assert.match(await runCode(page, HALF_OPEN), /^Correct/);
  assert.doesNotMatch(await textOf(page.locator(".caption")), /found/);
});

test("after a reload on a found case, On my own tiles still means the user's", async (t) => {
  const page = await openCompare(site, t);
  await page.getByText("Tile size and settings").click();
  await type(page, "Tile width", 30);
  await findFailure(page);
  await page.reload();
  await page.getByText("Tile size and settings").click();
  assert.equal((await pointIn(page, "Tile", ["width"]))[0], 1);
  await page.getByLabel("On my own tiles").check();
  await findFailure(page);
  assert.equal((await pointIn(page, "Tile", ["width"]))[0], 30);
});

test("a level that is dropped on the editor opens as a level, and code is inserted", async (t) => {
  const page = await openCompare(site, t);
  await writeCode(page, "// mine");
  async function drop(name, text) {
    const dataTransfer = await page.evaluateHandle(
      ([name, text]) => {
        const data = new DataTransfer();
        data.items.add(new File([text], name));
        return data;
      },
      [name, text],
    );
    const { x, y } = await editor(page).boundingBox();
    await editor(page).dispatchEvent("drop", { dataTransfer, clientX: x + 200, clientY: y + 10 });
  }
  await drop("more.js", " too");
  await shows(page, "// mine too");
  await drop("room.txt", "#####\n#...#\n#####\n");
  await page.locator("dialog, .caption", { hasText: "room.txt" }).first().waitFor();
  assert.equal(await page.locator(".cm-content").textContent(), "// mine too");
});

test("two browser tabs never overwrite each other's draft", async (t) => {
  const first = await openCompare(site, t);
  await writeCode(first, routine("first"));
  const second = await first.context().newPage();
  await second.goto(site.url);
  await openTab(second, "Compare");
  await writeCode(second, routine("second"));

  await reopen(first);
  await shows(first, routine("first"));
  await reopen(second);
  await shows(second, routine("second"));
  await button(second, "Bring back my earlier draft").click();
  await shows(second, routine("first"));
});

test("the drafts that the first release kept all come back", async (t) => {
  const page = await openCompare(site, t);
  const [latest, ...earlier] = ["latest", "older", "oldest"].map((name) => ({ source: routine(name), single: true }));
  const stored = { grid: latest, "grid.earlier": earlier, segments: { source: "function intersect() {}" } };
  await page.evaluate((stored) => {
    for (const [key, value] of Object.entries(stored)) {
      localStorage.setItem(`gridsweep.compare.draft.${key}`, JSON.stringify(value));
    }
  }, stored);
  await reopen(page);
  await shows(page, latest.source);
  assert.ok(await page.getByLabel("It computes in f32").isChecked());
  await writeCode(page, routine("new"));
  for (const name of ["latest", "older", "oldest", "new"]) {
    await button(page, "Bring back my earlier draft").click();
    await shows(page, routine(name));
  }
  await button(page, "Segments").click();
  await shows(page, "function intersect() {}");
});
