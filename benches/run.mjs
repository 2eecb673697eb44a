// `npm run bench [-- SUITE…]`

import { cpus } from "node:os";
import { setUpBrowsers } from "../scripts/lib/browsers.mjs";
import { build } from "../scripts/lib/build.mjs";
import { fail, inRoot, outputOf, run } from "../scripts/lib/run.mjs";
import { installNpmPackages } from "../scripts/lib/toolchain.mjs";

const SUITES = ["native", "package", "terrain", "space", "scaling", "worst", "levels", "page", "lesson"];

const chosen = process.argv.length > 2 ? process.argv.slice(2) : SUITES;
for (const suite of chosen)
  if (!SUITES.includes(suite)) fail(`no suite "${suite}". Choose from: ${SUITES.join(", ")}.`);

// A quick build would be timed without its optimisations.
delete process.env.GRIDSWEEP_QUICK;
await build();
await installNpmPackages("the peers", "benches");
if (chosen.includes("page") || chosen.includes("lesson")) await setUpBrowsers();
console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}, ${outputOf("rustc", "--version")}`);
for (const suite of chosen) run(process.execPath, inRoot("benches", `${suite}.mjs`));
