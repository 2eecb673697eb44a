// Builds the WebAssembly modules, the package (`dist/js`, `dist/wasm`) and the site (`dist/site`).

import { cpSync, existsSync, readdirSync, rmSync } from "node:fs";
import { inRoot, say, step } from "./run.mjs";
import { unlessDone } from "./stamps.mjs";
import { setUp } from "./toolchain.mjs";

/** Modules that only the page loads. */
const PAGE_ONLY = ["compare"];

const modules = () => readdirSync(inRoot("wasm")).filter((name) => existsSync(inRoot("wasm", name, "Cargo.toml")));

/** @param {string} name */
function buildModule(name) {
  const inputs = ["Cargo.toml", "Cargo.lock", "src", `wasm/${name}/Cargo.toml`, `wasm/${name}/src`];
  unlessDone(`wasm/${name}/pkg/.stamp`, inputs, () => {
    say(`building the ${name} module`);
    const options = ["--target", "web", "--out-name", name, "--no-pack", "--mode", "no-install"];
    step("wasm-pack", "--log-level", "error", "build", `wasm/${name}`, ...options);
  });
}

function buildPackage() {
  const shipped = modules().filter((name) => !PAGE_ONLY.includes(name));
  unlessDone("dist/js/.stamp", ["js", "tsconfig.json", ...shipped.map((name) => `wasm/${name}/pkg`)], () => {
    say("building the package");
    for (const folder of ["js", "wasm"]) rmSync(inRoot("dist", folder), { recursive: true, force: true });
    step("tsc", "--project", "js");
    for (const name of shipped) {
      for (const file of [`${name}.js`, `${name}.d.ts`, `${name}_bg.wasm`]) {
        cpSync(inRoot("wasm", name, "pkg", file), inRoot("dist", "wasm", name, "pkg", file));
      }
    }
  });
}

function buildSite() {
  const inputs = ["www", "js", "vite.config.mjs", "package-lock.json", ...modules().map((name) => `wasm/${name}/pkg`)];
  unlessDone("dist/site/.stamp", inputs, () => {
    say("building the page");
    step("vite", "build", "--logLevel", "warn");
  });
}

export function build() {
  setUp();
  modules().forEach(buildModule);
  buildPackage();
  buildSite();
}
