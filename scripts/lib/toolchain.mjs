// Finds or installs what the build needs. Programs are installed in the checkout's `.tools`.

import { existsSync, readFileSync } from "node:fs";
import { fail, inRoot, outputOf, putOnPath } from "./run.mjs";
import { attempt, stage } from "./stages.mjs";

export const TARGET = "wasm32-unknown-unknown";
/** The conda-forge release to fall back on where rustup cannot add the target. */
const CONDA_RUST = "1.96.0";

/** @param {string} text @param {string} wanted */
function isAtLeast(text, wanted) {
  const found = /\d+\.\d+(\.\d+)?/.exec(text)?.[0] ?? "0";
  return found.localeCompare(wanted, "en", { numeric: true }) >= 0;
}

/** @param {string} file @param {RegExp} pattern */
const valueIn = (file, pattern) => pattern.exec(readFileSync(inRoot(file), "utf8"))?.[1] ?? fail(`${file} is damaged.`);

/** Node 21, and 22 before 22.12, lack what Vite needs. @param {string} node */
export const runsVite = (node) => isAtLeast(node, "22.12") || (isAtLeast(node, "20.19") && !isAtLeast(node, "21.0"));

function checkPrerequisites() {
  if (!runsVite(process.version)) fail("Node 20.19+ or 22.12+ is needed, but not 21: get it from https://nodejs.org.");
  const rust = outputOf("cargo", "--version") ?? fail("Rust is needed: install it from https://rustup.rs.");
  const oldest = valueIn("Cargo.toml", /rust-version = "(.+)"/);
  if (!isAtLeast(rust, oldest)) fail(`Rust ${oldest} or later is needed: run \`rustup update\`.`);
}

/** @param {string} folder */
function hasNpmPackages(folder) {
  /** @type {Record<string, { version?: string, optional?: boolean }>} */
  const locked = JSON.parse(readFileSync(inRoot(folder, "package-lock.json"), "utf8")).packages;
  const wanted = Object.entries(locked).filter(([path, { optional }]) => path && !optional);
  return wanted.every(([path, { version }]) => {
    const manifest = inRoot(folder, path, "package.json");
    return existsSync(manifest) && JSON.parse(readFileSync(manifest, "utf8")).version === version;
  });
}

/** @param {string} what @param {string} folder Holds a `package.json` and its lock file. */
export async function installNpmPackages(what, folder) {
  if (hasNpmPackages(folder)) return;
  await stage(`installing ${what}`, "npm", "ci", "--ignore-scripts", "--include=dev", "--prefix", folder);
}

async function installWasmTarget() {
  const hasTarget = () => existsSync(outputOf("rustc", "--print", "target-libdir", "--target", TARGET) ?? "");
  if (hasTarget()) return;
  const fallback = inRoot(".tools", "rust");
  if (!existsSync(fallback)) {
    if (await attempt("adding Rust's WebAssembly target with rustup", "rustup", "target", "add", TARGET)) return;
    if (outputOf("micromamba", "--version")) {
      const packages = [`rust=${CONDA_RUST}`, `rust-std-${TARGET}=${CONDA_RUST}`];
      const options = ["--yes", "--prefix", fallback, "--channel", "conda-forge"];
      await stage("installing it from conda-forge instead", "micromamba", "create", ...options, ...packages);
    }
  }
  putOnPath(inRoot(".tools", "rust", "bin"));
  if (!hasTarget()) fail(`Rust's WebAssembly target is needed: run \`rustup target add ${TARGET}\`.`);
}

async function installBindgen() {
  // The program and the crate must be the very same version.
  const version = valueIn("Cargo.lock", /name = "wasm-bindgen"\s+version = "(.+)"/);
  const isInstalled = () => outputOf("wasm-bindgen", "--version")?.split(" ")[1] === version;
  if (isInstalled()) return;
  const options = ["--path", "scripts/bindgen", "--locked", "--debug", "--force", "--root", ".tools"];
  await stage("compiling wasm-bindgen into .tools (once)", "cargo", "install", ...options);
  if (!isInstalled())
    fail(`scripts/bindgen/Cargo.toml must name version ${version} of wasm-bindgen, as Cargo.lock does.`);
}

export async function setUp() {
  putOnPath(inRoot("node_modules", ".bin"));
  putOnPath(inRoot(".tools", "bin"));
  checkPrerequisites();
  await installNpmPackages("npm packages", ".");
  await installWasmTarget();
  await installBindgen();
}
