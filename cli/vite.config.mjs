// Bundles the command, with what it uses of `common/`, into `dist/cli`.

import { dirname, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

const root = fileURLToPath(new URL("..", import.meta.url));

/** The package already holds `js/` and `wasm/`, beside `dist/cli`, so the bundle imports them from there. */
const packaged = {
  name: "packaged",
  enforce: "pre",
  resolveId(source, importer) {
    if (!importer || !source.startsWith(".")) return null;
    const path = relative(root, resolve(dirname(importer), source)).replaceAll(sep, "/");
    return /^(js|wasm)\//.test(path) ? { id: `../${path}`, external: true } : null;
  },
};

export default defineConfig({
  root,
  plugins: [packaged],
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: "cli/check.ts",
    outDir: "dist/cli",
    target: "node20",
    license: { fileName: "licenses.md" },
    rollupOptions: { makeAbsoluteExternalsRelative: false },
  },
});
