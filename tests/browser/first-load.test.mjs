// An alarm for a large part that has slipped into a first load by accident. The number is no target.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { firstLoad } from "./first-load.mjs";
import { useSite } from "./support.mjs";

// The core and the rest have an alarm each, so that neither can hide behind the other.
const CORE_ALARM_BYTES = 470_000;
const PAGE_ALARM_BYTES = 140_000;
const CORE_BYTES = gzipSync(readFileSync(new URL("../../wasm/core/pkg/core_bg.wasm", import.meta.url))).length;
const LINK = readFileSync(new URL("../fixtures/scenes/version-1.link", import.meta.url), "utf8").trim();
const PAGES = {
  "the tool": "",
  "chapter one": "learn/",
  "chapter two": "learn/player/",
  "an embedded figure": `embed/${LINK.slice(LINK.indexOf("#"))}`,
};

const site = useSite();
const skip = process.env.GRIDSWEEP_QUICK && "a quick build is larger";

test("the core is under 470 kB gzipped", { skip }, (t) => {
  t.diagnostic(`${CORE_BYTES} bytes`);
  assert.ok(CORE_BYTES < CORE_ALARM_BYTES, `it is ${CORE_BYTES} bytes`);
});

for (const [name, path] of Object.entries(PAGES)) {
  test(`the first load of ${name} is the core and under 140 kB more`, async (t) => {
    const page = await site.open(t, { path: "icon.svg", ready: false });
    const bytes = (await firstLoad(page, site.url + path)) - CORE_BYTES;
    t.diagnostic(`${bytes} bytes`);
    assert.ok(bytes > 0 && bytes < PAGE_ALARM_BYTES, `it is ${bytes} bytes more`);
  });
}
