// Every starter holds the same simple routine, so the page's verdicts on that routine are what each must get.

import assert from "node:assert/strict";
import { test } from "node:test";
import { commandFor, LANGUAGES, skipWithout } from "../../scripts/lib/runtimes.mjs";
import { check, folder, report, written } from "./command-support.mjs";
import { findFailures, own, page } from "./support.mjs";

const EXTENSIONS = {
  javascript: "mjs",
  python: "py",
  csharp: "cs",
  gdscript: "gd",
  lua: "lua",
  cpp: "cpp",
  rust: "rs",
};
const SUBJECTS = { point: "grid", box: "box", segments: "segments" };

const starter = (language, query) => check("--starter", language, "--query", query).stdout;
const onThePage = new Map();

async function expectedCounts(query, single) {
  const source = /^function \w+\([^]*?^}/m.exec(starter("javascript", query))[0];
  const { findings } = await findFailures(own(source, { subject: SUBJECTS[query], single }));
  const faults = findings.filter(({ found }) => found.grade === "fault");
  return Object.fromEntries(faults.map(({ found, counts }) => [found.kind, page.total(counts)]));
}

for (const language of LANGUAGES) {
  test(`the ${language} starter reads every case and prints its answers`, { skip: skipWithout(language) }, async () => {
    const single = language === "gdscript";
    for (const query of Object.keys(SUBJECTS)) {
      const text = starter(language, query);
      assert.doesNotMatch(text, /only:|end only|QUERY/);
      const command = commandFor(language, [written(`check_${query}.${EXTENSIONS[language]}`, text)], folder);
      const { cases, faults } = report("--query", query, "--timeout", "60", single ? ["--f32"] : [], "--", command);

      const key = `${query} ${single}`;
      if (!onThePage.has(key)) onThePage.set(key, await expectedCounts(query, single));
      const counts = Object.fromEntries(faults.map(({ kind, count }) => [kind, count]));
      assert.deepEqual([cases, counts], [10_000, onThePage.get(key)], query);
    }
  });
}
