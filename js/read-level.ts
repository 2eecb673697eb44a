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

export const MAX_LEVEL_BYTES = 64 * 2 ** 20;

let ready = false;

/** Loads the level reader, which is a WebAssembly module of its own. @internal */
export const loadLevels = loader("levels", async (module_or_path) => {
  await instantiate({ module_or_path });
  ready = true;
});

/**
 * Reads a Tiled map (TMX or JSON), an LDtk project or level, CSV or text art, told from the content.
 * Throws an `Error` that names the cause and the place; past a limit it is a `RangeError`.
 */
export function read_level(bytes: Uint8Array): Level {
  return wasm.read_level(checkedFile(bytes)) as Level;
}

export function checkedFile(bytes: unknown): Uint8Array {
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
