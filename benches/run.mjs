// `npm run bench [-- SUITE…]`

import { existsSync } from "node:fs";
import { cpus } from "node:os";
import { setUpBrowsers } from "../scripts/lib/browsers.mjs";
import { build } from "../scripts/lib/build.mjs";
import { fail, inRoot, outputOf, run } from "../scripts/lib/run.mjs";
import { stage } from "../scripts/lib/stages.mjs";

const SUITES = ["native", "package", "scaling", "levels", "page"];

const chosen = process.argv.length > 2 ? process.argv.slice(2) : SUITES;
for (const suite of chosen)
  if (!SUITES.includes(suite)) fail(`no suite "${suite}". Choose from: ${SUITES.join(", ")}.`);

// A quick build would be timed without its optimisations.
delete process.env.GRIDSWEEP_QUICK;
await build();
if (!existsSync(inRoot("benches", "node_modules")))
  await stage("installing the peers", "npm", "ci", "--ignore-scripts", "--prefix", "benches");
if (chosen.includes("page")) await setUpBrowsers();
console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}, ${outputOf("rustc", "--version")}`);
for (const suite of chosen) run(process.execPath, inRoot("benches", `${suite}.mjs`));
