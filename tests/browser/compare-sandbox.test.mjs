// The user's code is cut off and can be stopped. Every address here is this test's own server.

import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { findBrowser } from "../../scripts/lib/browsers.mjs";
import { findFailure, openCompare, runCode, writeCode } from "./compare-support.mjs";
import { button, openExample, openTab, textOf, useSite } from "./support.mjs";

const site = useSite();

/** Paths that reach the server from now on, and that the page itself never asks for. */
function watchServer(t) {
  const seen = [];
  const note = (request) => request.url.includes("probe") && seen.push(request.url.split("/").at(-1));
  const refuse = (request, socket) => (note(request), socket.destroy());
  site.server.on("request", note).on("upgrade", refuse);
  t.after(() => site.server.off("request", note).off("upgrade", refuse));
  return seen;
}

/** A routine that tries every way out, and from then on throws the names of those that worked. */
const prober = (url) => `
const get = () => { const r = new XMLHttpRequest(); r.open("GET", "${url}probe-xhr", false); r.send(); };
const outcome = (source) => new Promise((yes, no) => Object.assign(source, { onopen: yes, onerror: no }));
const ways = {
  control: () => 1,
  page: () => document.title,
  parent: () => parent.location,
  localStorage: () => localStorage.length,
  indexedDB: () => indexedDB.open("probe"),
  caches: () => caches.keys(),
  files: () => navigator.storage.getDirectory(),
  xhr: get,
  fetch: () => fetch("${url}probe-fetch", { mode: "no-cors" }),
  importScripts: () => importScripts("${url}probe-script"),
  import: () => import("${url}probe-module"),
  socket: () => outcome(new WebSocket("${url.replace("http", "ws")}probe-socket")),
  events: () => outcome(new EventSource("${url}probe-events")),
  font: () => new FontFace("probe", "url(${url}probe-font)").load(),
};
let worked;
Promise.allSettled(Object.values(ways).map(async (way) => way())).then((results) => {
  worked = Object.keys(ways).filter((_, index) => results[index].status === "fulfilled");
});
function sweep() { throw worked ? "worked: " + worked : "waiting"; }`;

const CUT_OFF = "Wrong Throws: worked: control.";

/** Nudges To, which runs the routine again, until all its attempts have ended. */
async function probeResult(nudge, read) {
  for (let tries = 0; tries < 300; tries++) {
    await nudge(tries % 2 ? "ArrowLeft" : "ArrowRight");
    const text = await read();
    if (!text.includes("waiting")) return text;
    await new Promise((done) => setTimeout(done, 100));
  }
  return assert.fail("the attempts never ended");
}

/** The page's own request comes last, and shows that the watch works. */
async function assertServerUntouched(page, seen) {
  await page.evaluate(() => fetch("probe-from-the-page").then(() => {}));
  assert.deepEqual(seen, ["probe-from-the-page"]);
}

test("a routine cannot reach the page, its storage or the server", async (t) => {
  const [page, seen] = [await openCompare(site, t), watchServer(t)];
  await runCode(page, prober(site.url));
  const nudge = (key) => button(page, "To handle").press(key);
  assert.equal(await probeResult(nudge, () => textOf(page.locator(".own .verdict"))), CUT_OFF);
  await assertServerUntouched(page, seen);
});

test("an endless loop is stopped and reported with its input, and the next routine runs", async (t) => {
  const page = await openCompare(site, t);
  assert.equal(
    await runCode(page, "function sweep() { for (;;); }"),
    "Wrong Does not finish: it was stopped after 1 s. The input was (1.4, 1.3) → (10.8, 5.7).",
  );
  assert.equal(await page.locator("iframe").count(), 0);
  assert.match(
    await runCode(page, "for (;;); function sweep() {}"),
    /still running after 1 s, before sweep was called/,
  );
  assert.match(await runCode(page, "function sweep() { return true; }"), /^Correct/);
});

test("a search stops at a loop, and shrinks the input that causes it", async (t) => {
  const page = await openCompare(site, t);
  await writeCode(page, "function sweep(from, to) { while (from.x === to.x); }");
  assert.match(await findFailure(page), /The last one did not finish/);
  const text = await textOf(page.locator(".findings li", { hasText: "Hangs" }));
  const [, fromX, toX] = /on \((\S+), \S+\) → \((\S+), \S+\).*no solid tiles/.exec(text);
  assert.equal(fromX, toX);
});

test("a search shows progress and can be cancelled", async (t) => {
  const page = await openCompare(site, t);
  await writeCode(page, "function sweep() { for (const end = Date.now() + 3; Date.now() < end; ); }");
  await button(page, "Find a failure").click();
  await page.waitForFunction(() => document.querySelector("progress")?.value > 0);
  await button(page, "Cancel").click();
  await page.getByText(/^Cancelled after [\d,]+ cases/).waitFor();
  assert.equal(await page.locator("iframe").count(), 0);
});

test("another scene, or another tab, needs a new click", async (t) => {
  const page = await openCompare(site, t);
  await runCode(page, "function sweep() { return true; }");
  await button(page, "About End point only").click();
  await button(page, "Show: jumps a wall").click();
  await page.locator("iframe").waitFor({ state: "detached" });

  await runCode(page, "function sweep() { return false; }");
  await openExample(page, "Fan of rays");
  await openTab(page, "Compare");
  assert.equal(await page.locator("iframe, .own .verdict").count(), 0);
});

test("what comes back is only data", async (t) => {
  const page = await openCompare(site, t);
  const thrown = await runCode(page, 'function sweep() { throw "<b id=injected>" + "x".repeat(1e6); }');
  assert.ok(thrown.startsWith("Wrong Throws: <b id=injected>x") && thrown.length < 400);
  assert.equal(await page.locator("#injected").count(), 0);
  // The harness builds its reply with `Object.fromEntries`.
  const garbler = "Object.fromEntries = () => ({ big: 1n }); function sweep(from) { return from; }";
  assert.equal(await runCode(page, garbler), "Wrong Returns something else: its reply was garbled.");
});

test("in Firefox too, code is cut off, stopped, and told its line", async (t) => {
  const firefox = await puppeteer.launch({ browser: "firefox", executablePath: findBrowser("firefox") });
  t.after(() => firefox.close());
  const [page, seen] = [await firefox.newPage(), watchServer(t)];
  const click = async (selector) => (await page.waitForSelector(selector)).evaluate((element) => element.click());
  const read = async () =>
    (await page.waitForSelector(".own .verdict, .own [role=alert]")).evaluate((element) => element.textContent);
  async function run(source) {
    await page.goto(site.url);
    await page.evaluate(
      (draft) => localStorage.setItem("gridsweep.compare.draft.grid", draft),
      JSON.stringify({ source }),
    );
    await page.reload();
    await click("#tab-compare");
    // An editor that was open stays so over a reload.
    const opener = await page.waitForSelector(".own [aria-expanded]");
    await opener.evaluate((button) => button.getAttribute("aria-expanded") === "true" || button.click());
    await click(".own .primary");
    return read();
  }

  await run(prober(site.url));
  await page.focus('[aria-label="To handle"]');
  assert.equal(await probeResult((key) => page.keyboard.press(key), read), CUT_OFF);
  await assertServerUntouched(page, seen);
  assert.match(await run("function sweep() { for (;;); }"), /stopped after 1 s\. The input was \(/);
  assert.match(await run("\n\nfunction sweep( {;"), /^Line 3: SyntaxError/);
});
