/** gridsweep/core: the package without the level reader. */

import packed from "../wasm/core/pkg/packed.js";
import { loadCore } from "./exchange.js";
import { originOf } from "./load.js";
import type { WasmSource } from "./types.js";

export * from "./api.js";

/** Loads the WebAssembly from `source`, a copy of "gridsweep/core.wasm". */
export default function init(source: WasmSource | undefined): Promise<void>;
/** Loads the built-in WebAssembly. Await it once before any other call; later calls cost nothing. */
export default function init(): Promise<void>;
export default async function init(source?: WasmSource): Promise<void> {
  await loadCore(await originOf(source, packed));
}
