// The page's modules that need no browser, as one graph, so that they share one loaded core.

import { init_core } from "../../js/core.js";
import { init_levels } from "../../js/levels.js";

await Promise.all([init_core(), init_levels()]);

export { sweep_body, sweep_point } from "../../js/core.js";
export { OpenLevel } from "../../js/levels.js";
export * from "../../www/io/level/apply.js";
export * from "../../www/io/level/choice.js";
export * from "../../www/io/level/merged.js";
export * from "../../www/io/level/bundle.js";
export { storyOf } from "../../www/figures/steps/story.js";
export * from "../../common/scene/blocks.js";
export * from "../../common/scene/cells.js";
export * from "../../www/model/edits.js";
export * from "../../common/errors.js";
export * from "../../www/model/lattice.js";
export * from "../../common/scene/opening.js";
export * from "../../common/scene/shape.js";
export * from "../../common/scene/palette.js";
export * from "../../common/scene/shaped.js";
export * from "../../www/model/store.js";
export * from "../../common/scene/terrain.js";
export * from "../../common/scene/vec.js";
export * from "../../common/scene/scene.js";
export * from "../../common/scene/tiles.js";
export * from "../../www/io/export/csv.js";
export * from "../../www/io/export/javascript.js";
export * from "../../www/io/export/rust.js";
export { testCaseOf } from "../../www/io/export/test-case.js";
export * from "../../common/format/file.js";
export * from "../../common/format/link.js";
export * from "../../www/format/sniff.js";
export * from "../../www/format/short-link.js";
export * from "../../www/io/paste/classify.js";
export { setIfCertain } from "../../www/io/paste/pasting.js";
export * from "../../common/scene/trail.js";
export * from "../../www/model/query.js";
export * from "../../www/model/frame.js";
export * from "../../www/model/move-run.js";
export { hasItem } from "../../www/model/world.js";
export * from "../../www/model/sweep-run.js";
export * from "../../www/model/meetings.js";
export * from "../../common/numerals.js";
export * from "../../www/figures/steps/explain.js";
export * from "../../www/figures/steps/explain-leg.js";
export * from "../../www/figures/steps/explain-move.js";
export * from "../../www/figures/segments/explain.js";
export { meet_lines } from "../../js/internals.js";
export * from "../../www/parse/certain.js";
export * from "../../www/parse/field.js";
export * from "../../www/parse/line.js";
export * from "../../www/parse/log.js";
export * from "../../www/parse/number.js";
export * from "../../www/parse/reading.js";
export * from "../../www/parse/source.js";
export * from "../../www/parse/timing.js";
export { commasOf } from "../../www/parse/points.js";
export * from "../../www/format/backup-file.js";
export * from "../../www/format/run-file.js";
export * from "../../www/model/recording.js";
export * from "../../www/model/item-motion.js";
export { playFrame } from "../../www/tabs/body/play/physics.js";

/** Every tab's examples, each with the tab that shows it. The list of tabs itself needs a browser. */
export const EXAMPLES = Object.entries(import.meta.glob("../../www/tabs/*/*examples.ts", { eager: true })).flatMap(
  ([path, lists]) => {
    const tab = path.split("/").at(-2).replace("voxels", "3d");
    const named = Object.entries(lists).filter(([name]) => name.endsWith("EXAMPLES"));
    return named.flatMap(([, examples]) => examples.map((example) => ({ tab, example })));
  },
);
