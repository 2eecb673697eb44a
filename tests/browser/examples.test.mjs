// The examples, as someone meets them in a small window.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, button, detailsToggle, openExample, PHONE, status, textOf, useSite } from "./support.mjs";

const site = useSite();

/** The title and the caption of each example under the headings that match. */
async function examplesUnder(page, heading) {
  await button(page, "Examples").click();
  const groups = page.locator(".menu-panel section").filter({ has: page.getByRole("heading", { name: heading }) });
  await groups.first().waitFor();
  const texts = await groups.locator(".menu-item").allInnerTexts();
  await page.keyboard.press("Escape");
  return texts.map((text) => text.split("\n"));
}

test("a control that a caption asks for is in sight, or one press away", async (t) => {
  const page = await site.open(t, { newcomer: true, viewport: { width: 1200, height: 700 } });
  const asking = (await examplesUnder(page, /./)).filter(([, caption]) =>
    /\b(Set|Tick|Untick|Switch|Swap|Choose(?! a pair)) /.test(caption),
  );
  assert.ok(asking.length > 10);
  for (const [title] of asking) {
    await openExample(page, title);
    const link = page.locator(".caption").getByRole("link");
    assert.equal(await link.count(), 1, title);
    await link.click();
    const name = await textOf(link);
    const focused = page.locator(".panel :focus");
    await focused.waitFor();
    assert.ok((await focused.ariaSnapshot()).includes(`"${name}`), title);
    const isOnTop = (control) => {
      const { x, y, width, height } = control.getBoundingClientRect();
      return control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    };
    assert.ok(await focused.evaluate(isOnTop), title);
    await detailsToggle(page).click();
  }
});

test("on a phone, the lift's caption leads to the field that ends the crush", async (t) => {
  const page = await site.open(t, { newcomer: true, ...PHONE });
  await openExample(page, "A lift into the ceiling");
  assert.match(await status(page), /crushed/);
  await assertAccessible(page);
  await page.getByRole("link", { name: "End y" }).tap();
  await page.locator(".panel :focus").fill("3.25");
  await page.keyboard.press("Enter");
  await page
    .getByRole("status")
    .filter({ hasText: /^Is carried by platform 1\.$/ })
    .waitFor();
});

test("no column of a move's table is cut off in a window of 1200 px", async (t) => {
  const page = await site.open(t, { viewport: { width: 1200, height: 800 } });
  const overflows = [];
  for (const [title] of await examplesUnder(page, /^Body|slabs/)) {
    await openExample(page, title);
    const overflow = await page.locator(".step-table").evaluate((table) => table.scrollWidth - table.clientWidth);
    if (overflow > 0) overflows.push(`${title}: ${overflow} px`);
  }
  assert.deepEqual(overflows, []);
});
