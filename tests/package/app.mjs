// The package as a user gets it: packed, and installed in a project of their own.

import { execSync, spawnSync } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { ROOT } from "../../scripts/lib/run.mjs";

/** Makes a project that holds `files` and the package. It is removed after the tests. */
export function installedApp(files) {
  const app = realpathSync(mkdtempSync(join(tmpdir(), "gridsweep-app-")));
  after(() => rmSync(app, { recursive: true, force: true }));
  const manifest = `{ "name": "app", "private": true, "type": "module" }`;
  for (const [name, text] of Object.entries({ "package.json": manifest, ...files }))
    writeFileSync(join(app, name), text);
  const packing = `npm pack --ignore-scripts --json --pack-destination "${app}"`;
  const [{ filename }] = JSON.parse(execSync(packing, { cwd: ROOT, encoding: "utf8" }));
  execSync(`npm install --offline --no-audit --no-fund ./${filename}`, { cwd: app });
  const node = (...args) => spawnSync(process.execPath, args, { cwd: app, encoding: "utf8", timeout: 120_000 });
  return { app, node };
}
