/** The level reader as the page uses it: fetched as a file, and with its guesses laid open. */

import * as wasm from "../wasm/levels/pkg/levels.js";
import { fileAt } from "./load.js";
import { checkedFile, type Layer, loadLevels } from "./read-level.js";

export { type Layer, type Level, MAX_LEVEL_BYTES, read_level } from "./read-level.js";

/** One of the things that a layer's cells hold. */
export interface LayerValue {
  /** What stands for it in `InspectedLayer.cells`. */
  code: number;
  /** How the file or its editor calls it. */
  label: string;
  count: number;
  /** The reader's guess. */
  solid: boolean;
}

/** A layer whose `cells` hold codes: 0 need not be empty, nor the others solid. */
export interface InspectedLayer extends Layer {
  hidden: boolean;
  /** The Tiled groups around it, such as "World / Walls". */
  group: string | null;
  /** The world, in an LDtk project that has several. */
  world: string | null;
  /** The distinct values, by ascending code. */
  values: LayerValue[];
  /** How many cells hold values that were too many to list, and the guess for them. */
  unlisted: number;
  unlisted_solid: boolean;
  /** What was guessed, in sentences, where the file is ambiguous. */
  guess: string | null;
}

export interface Inspection {
  /** The format's name, for people. */
  format: string;
  layers: InspectedLayer[];
}

export const init_levels = (): Promise<void> =>
  loadLevels(fileAt(new URL("../wasm/levels/pkg/levels_bg.wasm", import.meta.url)));

/**
 * For the page: `read_level` with its guesses laid open. It blocks, so call it in a worker.
 * Large files call `on_progress` now and then with the share of the cells that is decoded.
 */
export function inspect_level(bytes: Uint8Array, on_progress: (share: number) => void = () => undefined): Inspection {
  return wasm.inspect_level(checkedFile(bytes), on_progress) as Inspection;
}

/** For the page: 1 for each solid cell. `choices` overrides the guess for the codes that it holds. */
export function solid_cells(layer: InspectedLayer, choices: ReadonlyMap<number, boolean> = new Map()): Uint8Array {
  const solid = new Map([...layer.values.map(({ code, solid }) => [code, solid] as const), ...choices]);
  const cells = new Uint8Array(layer.cells.length);
  // Levels are mostly runs of one value, so most cells need no look-up.
  let run_code = -1;
  let run_value = 0;
  layer.cells.forEach((code, index) => {
    if (code !== run_code) {
      run_code = code;
      run_value = Number(solid.get(code) ?? layer.unlisted_solid);
    }
    cells[index] = run_value;
  });
  return cells;
}
