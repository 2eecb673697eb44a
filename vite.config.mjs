import { defineConfig } from "vite";
import { fillInLesson } from "./scripts/lib/lesson.mjs";
import { inRoot } from "./scripts/lib/run.mjs";

export default defineConfig({
  root: "www",
  // Relative addresses let the site live under any path.
  base: "./",
  plugins: [fillInLesson],
  worker: { format: "es" },
  build: {
    outDir: "../dist/site",
    emptyOutDir: true,
    target: "es2022",
    license: { fileName: "licenses.md" },
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 800,
    // Only pages preload. In a script, the addresses would be wrong once a user's bundler has moved it.
    modulePreload: {
      polyfill: false,
      resolveDependencies: (_, files, { hostType }) => (hostType === "html" ? files : []),
    },
    rolldownOptions: {
      input: {
        tool: inRoot("www/index.html"),
        lesson: inRoot("www/learn/index.html"),
        player: inRoot("www/learn/player/index.html"),
        embed: inRoot("www/embed/index.html"),
        figure: inRoot("www/app/figure.ts"),
      },
      // Other people's pages name `figure.js`, so it has no hash.
      output: { entryFileNames: ({ name }) => (name === "figure" ? "figure.js" : "assets/[name]-[hash].js") },
    },
  },
});
