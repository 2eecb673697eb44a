// Finds or installs what the build needs. Programs are installed in the checkout's `.tools`.

import { existsSync, readFileSync } from "node:fs";
import { fail, inRoot, outputOf, putOnPath, say, step, succeeds } from "./run.mjs";

const TARGET = "wasm32-unknown-unknown";
const WASM_PACK = "0.15.1";
/** The conda-forge release to fall back on where rustup cannot add the target. */
const CONDA_RUST = "1.96.0";

/** @param {string} text @param {string} wanted */
function isAtLeast(text, wanted) {
  const found = /\d+\.\d+(\.\d+)?/.exec(text)?.[0] ?? "0";
  return found.localeCompare(wanted, "en", { numeric: true }) >= 0;
}

/** @param {string} file @param {RegExp} pattern */
const valueIn = (file, pattern) => pattern.exec(readFileSync(inRoot(file), "utf8"))?.[1] ?? fail(`${file} is damaged.`);

function checkPrerequisites() {
  if (!isAtLeast(process.version, "20.19")) fail("Node 20.19 or later is needed: get it from https://nodejs.org.");
  const rust = outputOf("cargo", "--version") ?? fail("Rust is needed: install it from https://rustup.rs.");
  const oldest = valueIn("Cargo.toml", /rust-version = "(.+)"/);
  if (!isAtLeast(rust, oldest)) fail(`Rust ${oldest} or later is needed: run \`rustup update\`.`);
}

function hasNpmPackages() {
  /** @param {string} file @returns {Record<string, { version?: string, optional?: boolean }>} */
  const packagesIn = (file) =>
    existsSync(inRoot(file)) ? JSON.parse(readFileSync(inRoot(file), "utf8")).packages : {};
  const wanted = Object.entries(packagesIn("package-lock.json")).filter(([path, { optional }]) => path && !optional);
  return wanted.every(([path, { version }]) => {
    const manifest = inRoot(path, "package.json");
    return existsSync(manifest) && JSON.parse(readFileSync(manifest, "utf8")).version === version;
  });
}

function installNpmPackages() {
  if (hasNpmPackages()) return;
  say("installing npm packages");
  step("npm", "ci", "--ignore-scripts", "--include=dev");
}

function installWasmTarget() {
  const hasTarget = () => existsSync(outputOf("rustc", "--print", "target-libdir", "--target", TARGET) ?? "");
  if (hasTarget()) return;
  const fallback = inRoot(".tools", "rust");
  if (!existsSync(fallback)) {
    say(`adding Rust's ${TARGET} target`);
    if (succeeds("rustup", "target", "add", TARGET)) return;
    if (outputOf("micromamba", "--version")) {
      say("rustup could not add it; installing Rust with that target from conda-forge");
      const packages = [`rust=${CONDA_RUST}`, `rust-std-${TARGET}=${CONDA_RUST}`];
      step("micromamba", "create", "--yes", "--prefix", fallback, "--channel", "conda-forge", ...packages);
    }
  }
  putOnPath(inRoot(".tools", "rust", "bin"));
  if (!hasTarget()) fail(`Rust's WebAssembly target is needed: run \`rustup target add ${TARGET}\`.`);
}

/** @param {string} crate @param {string} program @param {string} version */
function installProgram(crate, program, version) {
  say(`compiling ${program} ${version} into .tools (once; a few minutes)`);
  // An unoptimised build compiles in a fraction of the time, and these programs have little to do.
  const options = ["--version", version, "--bin", program, "--debug", "--force", "--root", inRoot(".tools")];
  step("cargo", "install", crate, ...options);
}

export function setUp() {
  putOnPath(inRoot("node_modules", ".bin"));
  putOnPath(inRoot(".tools", "bin"));
  checkPrerequisites();
  installNpmPackages();
  installWasmTarget();
  if (!isAtLeast(outputOf("wasm-pack", "--version") ?? "", "0.14")) installProgram("wasm-pack", "wasm-pack", WASM_PACK);
  // The program and the crate must be the very same version.
  const bindgen = valueIn("Cargo.lock", /name = "wasm-bindgen"\s+version = "(.+)"/);
  if (outputOf("wasm-bindgen", "--version")?.split(" ")[1] !== bindgen) {
    installProgram("wasm-bindgen-cli", "wasm-bindgen", bindgen);
  }
}
