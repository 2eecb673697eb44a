// Finds or installs what the build needs. Programs are installed in the checkout's `.tools`.

import { existsSync, readFileSync } from "node:fs";
import { fail, inRoot, outputOf, putOnPath } from "./run.mjs";
import { attempt, stage } from "./stages.mjs";

const TARGET = "wasm32-unknown-unknown";
const WASM_PACK = "0.15.1";
/** What the dependencies of wasm-pack need. The crate itself needs only its `rust-version`. */
const RUST_FOR_TOOLS = "1.91";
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
    if ((await attempt("adding Rust's WebAssembly target with rustup", "rustup", "target", "add", TARGET)).ok) return;
    if (outputOf("micromamba", "--version")) {
      const packages = [`rust=${CONDA_RUST}`, `rust-std-${TARGET}=${CONDA_RUST}`];
      const options = ["--yes", "--prefix", fallback, "--channel", "conda-forge"];
      await stage("installing it from conda-forge instead", "micromamba", "create", ...options, ...packages);
    }
  }
  putOnPath(inRoot(".tools", "rust", "bin"));
  if (!hasTarget()) fail(`Rust's WebAssembly target is needed: run \`rustup target add ${TARGET}\`.`);
}

/** @param {string} crate @param {string} program @param {string} version */
async function installProgram(crate, program, version) {
  if (!isAtLeast(outputOf("cargo", "--version") ?? "", RUST_FOR_TOOLS)) {
    fail(`Rust ${RUST_FOR_TOOLS} or later is needed to compile ${program}: run \`rustup update\`.`);
  }
  // An unoptimised build compiles in a fraction of the time, and these programs have little to do.
  const options = ["--version", version, "--bin", program, "--debug", "--force", "--root", inRoot(".tools")];
  const title = `compiling ${program} into .tools (once)`;
  // The locked dependencies suit this Rust, but a registry may no longer offer them all.
  if ((await attempt(title, "cargo", "install", crate, ...options, "--locked")).ok) return;
  await stage(`${title}, with newer dependencies`, "cargo", "install", crate, ...options);
}

export async function setUp() {
  putOnPath(inRoot("node_modules", ".bin"));
  putOnPath(inRoot(".tools", "bin"));
  checkPrerequisites();
  await installNpmPackages("npm packages", ".");
  await installWasmTarget();
  if (!isAtLeast(outputOf("wasm-pack", "--version") ?? "", "0.14")) {
    await installProgram("wasm-pack", "wasm-pack", WASM_PACK);
  }
  // The program and the crate must be the very same version.
  const bindgen = valueIn("Cargo.lock", /name = "wasm-bindgen"\s+version = "(.+)"/);
  if (outputOf("wasm-bindgen", "--version")?.split(" ")[1] !== bindgen) {
    await installProgram("wasm-bindgen-cli", "wasm-bindgen", bindgen);
  }
}
