import init from "../../wasm/compare/pkg/compare.js";

let loading: Promise<unknown> | undefined;

/** Fetches the judge's module, which Compare and the replay share. A second `init` under way would replace the first. */
export const loadJudge = (): Promise<unknown> =>
  (loading ??= init({ module_or_path: new URL("../../wasm/compare/pkg/compare_bg.wasm", import.meta.url) }));
