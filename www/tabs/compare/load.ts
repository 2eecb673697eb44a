/** What the page fetches when the tab is first opened. */

import type { ComponentType } from "preact";
import { loadJudge } from "../../model/load-judge.js";
import { CompareTab } from "./CompareTab.js";
import "./compare.css";

export async function load(): Promise<ComponentType> {
  await loadJudge();
  return CompareTab;
}
