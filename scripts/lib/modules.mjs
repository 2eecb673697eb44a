// Builds each crate in `wasm/` into a WebAssembly module with its bindings, in the crate's `pkg` folder.

import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { inRoot } from "./run.mjs";
import { stage } from "./stages.mjs";
import { unlessDone } from "./stamps.mjs";
import { TARGET } from "./toolchain.mjs";

const MODULES = ["core", "levels", "compare"];
/** The modules of which the package has a built-in copy. */
const PACKED = ["core", "levels"];
/**
 * LLVM's defaults suit code that is never downloaded. With these the core is an eighth smaller and about as
 * quick, because its hot paths say for themselves what to inline.
 */
const LLVM_OPTIONS = [
  "inline-threshold=45",
  "inlinehint-threshold=90",
  // Calls in loops escape those limits at opt-level 3, which only the level reader has.
  "hot-callsite-rel-freq=4",
  "jump-threading-threshold=2",
  // Loops over the axes are still unrolled, and no others.
  "unroll-runtime=false",
  "unroll-allow-partial=false",
  "unroll-allow-peeling=false",
];
export const RUST_FLAGS = LLVM_OPTIONS.map((option) => `-Cllvm-args=-${option}`);
const WASM_OPT = [
  "-O3",
  // Keeps apart the large, seldom-run functions that Rust kept apart on purpose.
  "--one-caller-inline-max-function-size=40",
  // Puts each function's 2D and 3D forms side by side, where compression finds what they share.
  "--reorder-functions-by-name",
  "--strip-debug",
];

/** @param {string} name */
const folderOf = (name) => `wasm/${name}/pkg`;
export const MODULE_FOLDERS = MODULES.map(folderOf);

/** Writes a module as JavaScript, which `js/load.ts` unpacks. @param {string} name */
function writePacked(name) {
  const folder = folderOf(name);
  const packed = gzipSync(readFileSync(inRoot(folder, `${name}_bg.wasm`)), { level: 9 }).toString("base64");
  writeFileSync(inRoot(folder, "packed.js"), `export default "${packed}";\n`);
  writeFileSync(inRoot(folder, "packed.d.ts"), "declare const packed: string;\nexport default packed;\n");
}

/** @param {string} name @param {"quick" | "release"} profile */
function bindModule(name, profile) {
  const compiled = `target/${TARGET}/${profile}/gridsweep_wasm_${name}.wasm`;
  const folder = folderOf(name);
  return unlessDone(`${folder}/.stamp`, [compiled, "scripts/lib/modules.mjs"], async () => {
    rmSync(inRoot(folder), { recursive: true, force: true });
    // Callers say where a module comes from. A default address would make bundlers copy the file for nothing.
    const options = ["--target", "web", "--out-name", name, "--out-dir", folder, "--omit-default-module-path"];
    // For the other modules wasm-opt would take longer and gain little.
    const isOptimised = profile === "release" && name === "core";
    if (profile === "release" && !isOptimised) options.push("--remove-name-section");
    await stage(`writing the ${name} module's bindings`, "wasm-bindgen", ...options, compiled);
    if (isOptimised) {
      const module = `${folder}/${name}_bg.wasm`;
      await stage(`optimising the ${name} module`, "wasm-opt", ...WASM_OPT, module, "--output", module);
    }
    if (PACKED.includes(name)) writePacked(name);
  });
}

export async function buildModules() {
  const profile = process.env.GRIDSWEEP_QUICK ? "quick" : "release";
  const crates = MODULES.flatMap((name) => ["--package", `gridsweep-wasm-${name}`]);
  const options = ["--target", TARGET, "--profile", profile, "--target-dir", "target"];
  if (profile === "release") {
    options.push("--config", `target.${TARGET}.rustflags=${JSON.stringify(RUST_FLAGS)}`);
  }
  await stage(`compiling to WebAssembly (${profile})`, "cargo", "build", ...crates, ...options);
  for (const name of MODULES) await bindModule(name, profile);
}
