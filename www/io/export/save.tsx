/** The entries of the Export menu, and Share. Each holds what is on screen. */

import { spelledOut } from "../../model/query.js";
import type { Store } from "../../model/store.js";
import { onScreenOf, sceneOnScreen } from "../../stage/picture.js";
import { copy, CopyDialog } from "../../ui/clipboard.js";
import { download, saveSceneFile } from "../../ui/download.js";
import { notify } from "../../ui/notices.js";
import { showOverlay } from "../../ui/overlay.js";
import { ShareDialog } from "../share/ShareDialog.js";
import { AnimationDialog } from "./AnimationDialog.js";
import { stepsAsCsv } from "./csv.js";
import { asPng, asSvg, snapshotOf } from "./images.js";
import { javascriptTest } from "./javascript.js";
import { rustTest } from "./rust.js";
import { testCaseOf } from "./test-case.js";

export function share(store: Store): void {
  showOverlay(store, <ShareDialog scene={spelledOut(sceneOnScreen(store))} />);
}

const fileName = ({ scene }: Store, ending: string): string => `gridsweep-${scene.value.tab}${ending}`;

export async function savePng(store: Store): Promise<void> {
  download(fileName(store, ".png"), await asPng(snapshotOf(store)), "image/png");
}

export function saveSvg(store: Store): void {
  const { caption, level } = sceneOnScreen(store);
  download(fileName(store, ".svg"), asSvg(snapshotOf(store), caption || level), "image/svg+xml");
}

export function saveAnimation(store: Store): void {
  const { standIn, standInMove } = onScreenOf(store);
  if (standIn && !standInMove) throw new Error("There are no steps here to animate. Inspect a frame first.");
  if (store.scene.value.tab === "compare") throw new Error("Compare has no animation. Export it from another tab.");
  showOverlay(store, <AnimationDialog fileName={fileName(store, "-steps.gif")} />);
}

export const saveScene = (store: Store): Promise<void> => saveSceneFile(spelledOut(sceneOnScreen(store)));

export function saveSteps(store: Store): void {
  const { csv, truncated } = stepsAsCsv(sceneOnScreen(store));
  download(fileName(store, "-steps.csv"), csv, "text/csv");
  if (truncated)
    notify(store, "The file holds the first 100,000 steps. Its last row, the result, is of the whole path.");
}

const LANGUAGES = {
  Rust: { write: rustTest, file: "scene.rs" },
  JavaScript: { write: javascriptTest, file: "scene.test.mjs" },
};

export async function copyTest(store: Store, language: keyof typeof LANGUAGES): Promise<void> {
  const { write, file } = LANGUAGES[language];
  const code = write(testCaseOf(sceneOnScreen(store)));
  if (await copy(code)) return notify(store, `${language} test copied.`, "done");
  const save = (): void => download(file, code, "text/plain");
  showOverlay(store, <CopyDialog title={`${language} test`} text={code} save={save} />);
}
