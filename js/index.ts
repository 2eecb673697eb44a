/** gridsweep: exact segment intersection and DDA tile collision, in 2D and 3D. */

import packed from "../wasm/levels/pkg/packed.js";
import initCore from "./index-core.js";
import { originOf } from "./load.js";
import { loadLevels } from "./read-level.js";
import type { WasmSource } from "./types.js";

export * from "./api.js";
export {
  type Layer,
  type LayerReading,
  type Level,
  type LevelObject,
  type LevelTerrain,
  read_level,
  read_terrain,
  type ReadOptions,
  type Role,
} from "./read-level.js";

/** Loads the WebAssembly from copies of "gridsweep/core.wasm" and "gridsweep/levels.wasm". */
export default function init(core: WasmSource | undefined, levels?: WasmSource): Promise<void>;
/** Loads the built-in WebAssembly. Await it once before any other call; later calls cost nothing. */
export default function init(): Promise<void>;
export default async function init(core?: WasmSource, levels?: WasmSource): Promise<void> {
  await Promise.all([initCore(core), originOf(levels, packed).then(loadLevels)]);
}
