/** The cases of a search with their right answers, as JSON. `docs/compare.md` describes the format. */

import type { Referee } from "../../wasm/compare/pkg/compare.js";
import type { LevelBits } from "./sandbox/harness.js";
import { CASES_PER_FAMILY, FAMILIES, generate, type Plan } from "./search.js";
import { readCase, readExact } from "./wire.js";

function describeLevel({ size, first_cell, outside, bits }: LevelBits) {
  const decoder = new TextDecoder();
  const [empty, solid] = new TextEncoder().encode(".#");
  const row = new Uint8Array(size[0]);
  const rows = Array.from({ length: size[1] }, (_, y) => {
    for (let x = 0, index = y * size[0]; x < size[0]; x++, index++) {
      row[x] = (bits[index >>> 5] >>> index) & 1 ? solid : empty;
    }
    return decoder.decode(row);
  });
  return { first_cell, outside, rows };
}

export function casesAsJson(referee: Referee, plan: Plan, level: LevelBits | undefined): string {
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
    level: plan.source === "level" && level ? describeLevel(level) : undefined,
  });
  // A case on each line, so that the file can be read and cut in an editor.
  return `${head.slice(0, -1)},"cases":[\n${cases.join(",\n")}\n]}\n`;
}
