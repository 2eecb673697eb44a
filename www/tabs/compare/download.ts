/** The cases of a search with their right answers, as JSON. `docs/compare.md` describes the format. */

import type { Referee } from "../../../wasm/compare/pkg/compare.js";
import { rowsOf } from "../../model/cells.js";
import type { Tiles } from "../../model/tiles.js";
import { CASES_PER_FAMILY, FAMILIES, generate, type Plan } from "./search.js";
import { readCase, readExact } from "./wire.js";

export function casesAsJson(referee: Referee, plan: Plan, level: Tiles | undefined): string {
  const cases = FAMILIES.flatMap((family) =>
    generate(referee, plan, family, 0, CASES_PER_FAMILY).map((record) => {
      const given = readCase(record);
      const { exact, borderline } = readExact(referee.solve(record, plan.single));
      const inputs =
        given.subject === "grid"
          ? { from: given.from, to: given.to, tile_size: given.tile, solids: given.solids }
          : { a0: given.ends[0], a1: given.ends[1], b0: given.ends[2], b1: given.ends[3] };
      return JSON.stringify({ family, ...inputs, borderline, answer: exact });
    }),
  );
  const head = JSON.stringify({
    format: "gridsweep-cases",
    version: 1,
    query: plan.source === "segments" ? "intersect_segments" : "sweep_point",
    precision: plan.single ? "f32" : "f64",
    seed: plan.seed,
    level: level && { first_cell: level.first_cell, outside: level.outside, rows: rowsOf(level) },
  });
  // A case on each line, so that the file can be read and cut in an editor.
  return `${head.slice(0, -1)},"cases":[\n${cases.join(",\n")}\n]}\n`;
}
