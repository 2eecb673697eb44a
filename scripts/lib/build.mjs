// Builds the WebAssembly modules, the package (`dist/js`, `dist/wasm`, `dist/cli`) and the site (`dist/site`).

import { cpSync, rmSync } from "node:fs";
import { buildModules, MODULE_FOLDERS } from "./modules.mjs";
import { inRoot } from "./run.mjs";
import { stage } from "./stages.mjs";
import { unlessDone } from "./stamps.mjs";
import { setUp } from "./toolchain.mjs";

function buildPackage() {
  return unlessDone("dist/js/.stamp", ["js", "tsconfig.json", ...MODULE_FOLDERS], async () => {
    for (const folder of ["js", "wasm"]) rmSync(inRoot("dist", folder), { recursive: true, force: true });
    await stage("building the package", "tsc", "--project", "js");
    for (const folder of MODULE_FOLDERS) {
      cpSync(inRoot(folder), inRoot("dist", folder), { recursive: true, filter: (file) => !file.endsWith(".stamp") });
    }
  });
}

function buildSite() {
  const inputs = [
    "www",
    "common",
    "js",
    "vite.config.mjs",
    "scripts/lib/lesson.mjs",
    "package-lock.json",
    ...MODULE_FOLDERS,
  ];
  return unlessDone("dist/site/.stamp", inputs, () =>
    stage("building the page", "vite", "build", "--logLevel", "warn"),
  );
}

function buildCommand() {
  return unlessDone("dist/cli/.stamp", ["cli", "common", "package-lock.json"], () =>
    stage("building the command", "vite", "build", "--config", "cli/vite.config.mjs", "--logLevel", "warn"),
  );
}

export async function build() {
  await setUp();
  await buildModules();
  await buildPackage();
  await buildCommand();
  await buildSite();
}
