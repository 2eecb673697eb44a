// The Compare tab's modules that need no browser, as one graph, so that they share one loaded judge.

import { readFileSync } from "node:fs";
import { init_core } from "../../js/core.js";
import { initSync } from "../../wasm/compare/pkg/compare.js";

initSync({ module: readFileSync(new URL("../../wasm/compare/pkg/compare_bg.wasm", import.meta.url)) });
await init_core();

export * from "../../common/format/cases-file.js";
export { readFragment } from "../../common/format/link.js";
export * from "../../common/judge/cases.js";
export * from "../../common/judge/judge.js";
export { drawnTerrain } from "../../common/scene/palette.js";
export { emptyTiles, tilesWhere } from "../../common/scene/tiles.js";
export * from "../../www/tabs/compare/catalogue.js";
export * from "../../www/tabs/compare/code/prepare.js";
export { ask, compile } from "../../www/tabs/compare/sandbox/harness.js";
