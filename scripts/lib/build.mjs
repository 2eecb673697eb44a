// Builds the WebAssembly modules, the package (`dist/js`, `dist/wasm`, `dist/cli`) and the site (`dist/site`).

import { cpSync, existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { writeLeanCore, writePacked } from "./packing.mjs";
import { fail, inRoot } from "./run.mjs";
import { stage } from "./stages.mjs";
import { unlessDone } from "./stamps.mjs";
import { setUp } from "./toolchain.mjs";

/** Modules that only the page loads. */
const PAGE_ONLY = ["replay"];

/**
 * The files that the package holds of a module, besides the bindings and the module itself.
 * @type {Record<string, string[] | undefined>}
 */
const PACKED = { core: ["lean.wasm", "packed.js"], levels: ["packed.js"] };

const CORE_SETTINGS = "wasm/core/size.toml";

/**
 * The crates that a module is built from, besides its own and the core.
 * @type {Record<string, string[] | undefined>}
 */
const JUDGES = { compare: ["check"], replay: ["check/trail"] };

const modules = () => readdirSync(inRoot("wasm")).filter((name) => existsSync(inRoot("wasm", name, "Cargo.toml")));

/** @param {string} name */
function buildModule(name) {
  const crates = [".", `wasm/${name}`, ...(JUDGES[name] ?? [])];
  const inputs = ["Cargo.lock", ...crates.flatMap((crate) => [`${crate}/Cargo.toml`, `${crate}/src`])];
  const kind = process.env.GRIDSWEEP_QUICK ? "quick" : "full";
  const options = ["--target", "web", "--out-name", name, "--no-pack", "--mode", "no-install"];
  if (kind === "quick") options.push("--profile", "quick", "--no-opt");
  else if (name === "core") options.push("--", "--config", inRoot(CORE_SETTINGS));
  if (name === "core") inputs.push(CORE_SETTINGS, "scripts/lib/packing.mjs");
  const title = `building the ${name} module${kind === "quick" ? " (quick)" : ""}`;
  const work = async () => {
    await stage(title, "wasm-pack", "--log-level", "error", "build", `wasm/${name}`, ...options);
    if (name === "core") await writeLeanCore();
    if (PACKED[name]) await writePacked(name, name === "core" ? "lean.wasm" : `${name}_bg.wasm`);
  };
  return unlessDone(`wasm/${name}/pkg/.stamp`, inputs, work, kind);
}

/** The core for 2D grids alone, which is all that the page's first load needs. See `www/model/cores.ts`. */
async function buildFlatCore() {
  const inputs = ["Cargo.lock", "Cargo.toml", "src", "wasm/core/Cargo.toml", "wasm/core/src"];
  const options = ["--target", "web", "--out-dir", "flat", "--out-name", "core", "--no-pack", "--mode", "no-install"];
  options.push("--profile", "small", "--", "--no-default-features");
  const work = () =>
    stage("building the page's first module", "wasm-pack", "--log-level", "error", "build", "wasm/core", ...options);
  await unlessDone("wasm/core/flat/.stamp", inputs, work);
  // The page calls it through the whole module's bindings.
  const [flat, whole] = ["flat", "pkg"].map((folder) => readFileSync(inRoot("wasm/core", folder, "core.js"), "utf8"));
  const lacked = flat.match(/wasm\.\w+|__wbg_\w+|__wbindgen_\w+/g)?.find((name) => !whole.includes(name));
  if (lacked) fail(`the page's first module needs ${lacked}, which the core's bindings lack.`);
}

function buildPackage() {
  const shipped = modules().filter((name) => !PAGE_ONLY.includes(name));
  const inputs = ["js", "tsconfig.json", ...shipped.map((name) => `wasm/${name}/pkg`)];
  return unlessDone("dist/js/.stamp", inputs, async () => {
    for (const folder of ["js", "wasm"]) rmSync(inRoot("dist", folder), { recursive: true, force: true });
    await stage("building the package", "tsc", "--project", "js");
    for (const name of shipped) {
      for (const file of [`${name}.js`, `${name}.d.ts`, `${name}_bg.wasm`, ...(PACKED[name] ?? [])]) {
        cpSync(inRoot("wasm", name, "pkg", file), inRoot("dist", "wasm", name, "pkg", file));
      }
    }
  });
}

function buildSite() {
  const inputs = [
    "www",
    "js",
    "vite.config.mjs",
    "scripts/lib/lesson.mjs",
    "scripts/lib/two-cores.mjs",
    "wasm/core/flat",
    "package-lock.json",
    ...modules().map((name) => `wasm/${name}/pkg`),
  ];
  return unlessDone("dist/site/.stamp", inputs, () =>
    stage("building the page", "vite", "build", "--logLevel", "warn"),
  );
}

/** The `check` command, which shares the page's links, level choice and judge. */
function buildCommand() {
  return unlessDone("dist/cli/.stamp", ["cli", "www", "package-lock.json"], () =>
    stage("building the command", "vite", "build", "--config", "cli/vite.config.mjs", "--logLevel", "warn"),
  );
}

export async function build() {
  await setUp();
  for (const name of modules()) await buildModule(name);
  await buildFlatCore();
  await buildPackage();
  await buildCommand();
  await buildSite();
}
