// An alarm for a large part that has slipped into a first load by accident. The number is no target.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { firstLoad } from "./first-load.mjs";
import { useSite } from "./support.mjs";

const ALARM_BYTES = 400_000;
const LINK = readFileSync(new URL("../fixtures/scenes/version-1.link", import.meta.url), "utf8").trim();
const PAGES = {
  "the tool": "",
  "chapter one": "learn/",
  "chapter two": "learn/player/",
  "an embedded figure": `embed/${LINK.slice(LINK.indexOf("#"))}`,
};

const site = useSite();
const skip = process.env.GRIDSWEEP_QUICK && "a quick build is larger";

for (const [name, path] of Object.entries(PAGES)) {
  test(`the first load of ${name} is under 400 kB gzipped`, { skip }, async (t) => {
    const page = await site.open(t, { path: "icon.svg", ready: false });
    const bytes = await firstLoad(page, site.url + path);
    t.diagnostic(`${bytes} bytes`);
    assert.ok(bytes < ALARM_BYTES, `it is ${bytes} bytes`);
  });
}
