/** The core with voxels and terrain, which `cores.ts` loads on demand. */

export * from "../../js/core.js";
export * from "../../js/internals.js";
