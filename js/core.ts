/** The page's entry. It fetches the WebAssembly as a file, which the browser compiles as it arrives. */

import { loadCore } from "./exchange.js";
import { fileAt } from "./load.js";

export * from "./api.js";

export const init_core = (): Promise<void> =>
  loadCore(fileAt(new URL("../wasm/core/pkg/core_bg.wasm", import.meta.url)));
