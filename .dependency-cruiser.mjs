// The layers of the page and the command. docs/contributing.md describes them.

/** Each may import only from those before it. */
const LAYERS = ["model", "format", "parse", "ui", "stage", "figures", "tabs", "io", "embed", "learn", "app"];

const inFolders = (folders) => `^www/(${folders.join("|")})/`;
const forbid = (name, from, to) => ({ name, severity: "error", from, to });

export default {
  forbidden: [
    ...LAYERS.slice(0, -1).map((layer, index) =>
      forbid(
        `${layer}-imports-a-later-layer`,
        { path: inFolders([layer]) },
        { path: inFolders(LAYERS.slice(index + 1)) },
      ),
    ),
    forbid("tab-imports-a-tab", { path: "^www/tabs/([^/]+)/" }, { path: "^www/tabs/", pathNot: "^www/tabs/$1/" }),
    forbid("io-imports-a-tab", { path: "^www/io/" }, { path: "^www/tabs/" }),
    forbid("model-has-no-dom", { path: inFolders(["model", "format", "parse"]) }, { path: "node_modules/preact/" }),
    forbid("package-imports-its-users", { path: "^js/" }, { path: "^(common|cli|www)/" }),
    forbid("common-imports-its-users", { path: "^common/" }, { path: "^(cli|www)/|node_modules/@?preact/" }),
    forbid("scene-imports-a-later-layer", { path: "^common/scene/" }, { path: "^common/format/" }),
    forbid("command-imports-the-page", { path: "^cli/" }, { path: "^www/" }),
    forbid("page-imports-the-command", { path: "^www/" }, { path: "^cli/" }),
    forbid("circle", { path: "^(common|www)/" }, { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } }),
  ],
  options: {
    doNotFollow: { path: "node_modules|^wasm/" },
    tsConfig: { fileName: "tsconfig.json" },
    // Imports of types alone count too.
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "browser", "default"] },
  },
};
