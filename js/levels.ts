import instantiate, * as wasm from "../wasm/levels/pkg/levels.js";
import { loader, notLoaded } from "./load.js";

/** A rectangle of cells, with y pointing down. `new Grid(layer)` takes it as it is. */
export interface Layer {
  /** The layer's own name, without its groups. Empty for CSV and text art. */
  name: string;
  /** The name of the LDtk level that holds the layer. */
  level: string | null;
  /** Width and height in cells; `[1, 1]` for a layer without cells. */
  size: [number, number];
  /** The index of the top left cell. */
  first_cell: [number, number];
  /** A cell's size in pixels; `[1, 1]` where the file has none. */
  tile_size: [number, number];
  /** The layer's shift in pixels, its groups' included. It is reported, not applied. */
  offset: [number, number];
  /** Row by row: 0 for empty, otherwise a positive tile id or value. */
  cells: Uint32Array;
}

export interface Level {
  /** The layers that can hold tiles, hidden ones too, in file order. */
  layers: Layer[];
}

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

export const MAX_LEVEL_BYTES = 64 * 2 ** 20;

const load = loader(instantiate, () => new URL("../wasm/levels/pkg/levels_bg.wasm", import.meta.url));
let ready = false;

/** Loads the level reader, which is a WebAssembly module of its own. */
export async function init_levels(): Promise<void> {
  await load();
  ready = true;
}

/**
 * Reads a Tiled map (TMX or JSON), an LDtk project or level, CSV or text art, told from the content.
 * Throws an `Error` that names the cause and the place; past a limit it is a `RangeError`.
 */
export function read_level(bytes: Uint8Array): Level {
  return wasm.read_level(checked(bytes)) as Level;
}

/**
 * For the page: `read_level` with its guesses laid open. It blocks, so call it in a worker.
 * Large files call `on_progress` now and then with the share of the cells that is decoded.
 */
export function inspect_level(bytes: Uint8Array, on_progress: (share: number) => void = () => undefined): Inspection {
  return wasm.inspect_level(checked(bytes), on_progress) as Inspection;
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

function checked(bytes: unknown): Uint8Array {
  // Unlike instanceof, the tag also knows arrays from another frame or test sandbox.
  if (!ArrayBuffer.isView(bytes) || Object.prototype.toString.call(bytes) !== "[object Uint8Array]") {
    throw new TypeError("bytes must be a Uint8Array that holds the file's content");
  }
  if (bytes.byteLength > MAX_LEVEL_BYTES) {
    throw new RangeError("The file is larger than the limit of 64 MB.");
  }
  if (!ready) throw notLoaded();
  return bytes as Uint8Array;
}
