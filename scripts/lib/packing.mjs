// Makes the package's own copies of the WebAssembly modules, as small as they can be.

import { readFileSync, writeFileSync } from "node:fs";
import { inRoot } from "./run.mjs";

/** The core's exports that `js/internals.ts` and the page's painter call, and no public function does. */
const PAGE_EXPORTS = [
  ...["gridhandle_cell_at", "meet_lines", "overlap_depth", "paint_blocks", "paint_cells", "rival_contact"],
  ...["segments_as_written", "step_as_written", "step_reason", "tied_axes", "trace_move", "trace_point_within_budget"],
  ...["terrainhandle_replace_shapes", "terrainhandle_sweep_work", "terrainhandle_trace_move"],
];

/** @param {string} name @param {string} file */
const inPkg = (name, file) => inRoot("wasm", name, "pkg", file);

/** Writes `lean.wasm`: the very code that the page runs, less what only the page needs. */
export async function writeLeanCore() {
  // These packages are imported late because the build installs them.
  const { default: binaryen } = await import("binaryen");
  const module = binaryen.readBinary(readFileSync(inPkg("core", "core_bg.wasm")));
  const { MutableGlobals, NontrappingFPToInt, BulkMemory, BulkMemoryOpt, SignExt, ReferenceTypes, Multivalue } =
    binaryen.Features;
  module.setFeatures(
    MutableGlobals | NontrappingFPToInt | BulkMemory | BulkMemoryOpt | SignExt | ReferenceTypes | Multivalue,
  );
  for (const name of PAGE_EXPORTS) module.removeExport(name);
  module.runPasses(["remove-unused-module-elements"]);
  writeFileSync(inPkg("core", "lean.wasm"), module.emitBinary());
  module.dispose();
}

/**
 * Writes a module as JavaScript, which `js/load.ts` unpacks. Zopfli's gzip is about 5% smaller than zlib's.
 * @param {string} name @param {string} file
 */
export async function writePacked(name, file) {
  const { default: zopfli } = await import("@gfx/zopfli");
  const packed = Buffer.from(await zopfli.gzipAsync(readFileSync(inPkg(name, file)), {})).toString("base64");
  writeFileSync(inPkg(name, "packed.js"), `export default "${packed}";\n`);
  writeFileSync(inPkg(name, "packed.d.ts"), "declare const packed: string;\nexport default packed;\n");
}
