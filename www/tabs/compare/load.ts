/** What the page fetches when the tab is first opened. */

import type { ComponentType } from "preact";
import init from "../../../wasm/compare/pkg/compare.js";
import { CompareTab } from "./CompareTab.js";
import "./compare.css";

export async function load(): Promise<ComponentType> {
  await init();
  return CompareTab;
}
