import { readdirSync } from "node:fs";
import { setUpBrowsers } from "./lib/browsers.mjs";
import { build } from "./lib/build.mjs";
import { inRoot, run } from "./lib/run.mjs";
import { nameSkippedRuntimes } from "./lib/runtimes.mjs";
import { installNpmPackages } from "./lib/toolchain.mjs";

await build();
await setUpBrowsers();
await installNpmPackages("the bundlers that the tests try", "tests/bundlers");
run("cargo", "test", "--workspace", "--all-features");
const files = readdirSync(inRoot("tests"), { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith(".test.mjs") && !file.includes("node_modules"))
  .map((file) => inRoot("tests", file));
// One at a time: each browser already uses several cores.
run(process.execPath, "--test", "--test-concurrency=1", "--test-reporter=spec", ...files.sort());
nameSkippedRuntimes();
