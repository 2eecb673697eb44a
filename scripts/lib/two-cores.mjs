// Gives the site its two copies of the core. Without this, as in tests, both are the whole one.

import { basename } from "node:path";
import { inRoot } from "./run.mjs";

/** @type {import("vite").Plugin} */
export const twoCores = {
  name: "two-cores",
  enforce: "pre",
  // The built package is a second copy of `js/`, and so has a WebAssembly instance of its own.
  resolveId: (source, importer) =>
    importer?.endsWith("www/model/whole-core.ts") ? inRoot("dist", "js", basename(source)) : undefined,
  // The first copy gets the small module. Its exports are some of the whole one's, so the same bindings serve.
  transform: (code, id) => (id.endsWith("/js/core.ts") ? code.replace("/pkg/core_bg", "/flat/core_bg") : undefined),
};
