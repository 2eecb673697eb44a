// The page's modules that need no browser, as one graph, so that they share one loaded core.

import { init_core } from "../../js/core.js";
import { init_levels } from "../../js/levels.js";

await Promise.all([init_core(), init_levels()]);

export { sweep_body, sweep_point } from "../../js/core.js";
export { inspect_level } from "../../js/levels.js";
export * from "../../www/level/apply.js";
export * from "../../www/level/choice.js";
export * from "../../www/level/merge.js";
export * from "../../www/scene/opening.js";
export * from "../../www/scene/scene.js";
export * from "../../www/scene/tiles.js";
export * from "../../www/share/export/csv.js";
export * from "../../www/share/export/javascript.js";
export * from "../../www/share/export/rust.js";
export { testCaseOf } from "../../www/share/export/test-case.js";
export * from "../../www/share/format/file.js";
export { rowsOf } from "../../www/share/format/grid.js";
export * from "../../www/share/format/link.js";
export * from "../../www/share/format/sniff.js";
export * from "../../www/share/links.js";
export { classify } from "../../www/share/pasting.js";
export * from "../../www/share/subject.js";
export * from "../../www/text/parse.js";
