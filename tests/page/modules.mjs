// The page's modules that need no browser, as one graph, so that they share one loaded core.

import { init_core } from "../../js/core.js";
import { init_levels } from "../../js/levels.js";

await Promise.all([init_core(), init_levels()]);

export { sweep_body, sweep_point } from "../../js/core.js";
export { inspect_level } from "../../js/levels.js";
export * from "../../www/io/level/apply.js";
export * from "../../www/io/level/choice.js";
export * from "../../www/io/level/merge.js";
export * from "../../www/model/cells.js";
export * from "../../www/model/edits.js";
export * from "../../www/model/errors.js";
export * from "../../www/model/lattice.js";
export * from "../../www/model/opening.js";
export * from "../../www/model/shape.js";
export * from "../../www/model/palette.js";
export * from "../../www/model/shaped.js";
export * from "../../www/model/store.js";
export * from "../../www/model/terrain.js";
export * from "../../www/model/vec.js";
export * from "../../www/model/scene.js";
export * from "../../www/model/tiles.js";
export * from "../../www/io/export/csv.js";
export * from "../../www/io/export/javascript.js";
export * from "../../www/io/export/rust.js";
export { testCaseOf } from "../../www/io/export/test-case.js";
export * from "../../www/format/file.js";
export * from "../../www/format/link.js";
export * from "../../www/format/sniff.js";
export * from "../../www/format/short-link.js";
export { classify } from "../../www/io/paste/pasting.js";
export * from "../../www/model/query.js";
export * from "../../www/model/move-run.js";
export * from "../../www/model/sweep-run.js";
export * from "../../www/model/meetings.js";
export * from "../../www/model/numerals.js";
export * from "../../www/figures/steps/explain.js";
export * from "../../www/figures/steps/explain-move.js";
export * from "../../www/figures/segments/explain.js";
export { meet_lines } from "../../js/internals.js";
export * from "../../www/ui/parse.js";
