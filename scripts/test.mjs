import { readdirSync } from "node:fs";
import { setUpBrowsers } from "./lib/browsers.mjs";
import { build } from "./lib/build.mjs";
import { inRoot, run } from "./lib/run.mjs";
import { nameSkippedRuntimes } from "./lib/runtimes.mjs";

await build();
await setUpBrowsers();
run("cargo", "test", "--workspace", "--all-features");
const files = readdirSync(inRoot("tests"), { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith(".test.mjs"))
  .map((file) => inRoot("tests", file));
// One at a time: each browser already uses several cores.
run(process.execPath, "--test", "--test-concurrency=1", "--test-reporter=spec", ...files.sort());
nameSkippedRuntimes();
