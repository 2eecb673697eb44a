// The platformer example, served as `npm run example` serves it.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { createServer } from "vite";
import { inRoot } from "../../scripts/lib/run.mjs";
import { DESKTOP, launchChromium, PHONE } from "./support.mjs";

const server = await createServer({ root: inRoot("examples/platformer"), configFile: false, server: { port: 0 } });
await server.listen();
const browser = await launchChromium();
after(() => Promise.all([browser.close(), server.close()]));

async function open(t, device) {
  const [page, faults] = [await browser.newPage(device), []];
  page.on("pageerror", (error) => faults.push(error.message));
  t.after(() => page.close().then(() => assert.deepEqual(faults, [])));
  await page.goto(server.resolvedUrls.local[0]);
  await page.getByText("Coins: 0. Falls: 0.").waitFor();
  return page;
}

test("running right takes a coin and ends in the spikes, and R starts again", async (t) => {
  const page = await open(t, DESKTOP);
  await page.keyboard.down("ArrowRight");
  await page.getByText("Coins: 1. Falls: 1.").waitFor();
  await page.keyboard.up("ArrowRight");
  await page.keyboard.press("r");
  await page.getByText("Coins: 0. Falls: 0.").waitFor();
});

test("a phone has buttons to run with", async (t) => {
  const page = await open(t, PHONE);
  await page.getByRole("button", { name: "Right" }).hover();
  await page.mouse.down();
  await page.getByText("Coins: 1.").waitFor();
});
