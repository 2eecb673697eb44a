import { defineConfig } from "vite";

export default defineConfig({
  root: "www",
  // Relative addresses let the site live under any path.
  base: "./",
  worker: { format: "es" },
  build: {
    outDir: "../dist/site",
    emptyOutDir: true,
    target: "es2022",
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 800,
  },
});
