/** What Open, Share and Export do. Not part of the first load. */

import { notice, notify, reportProblem } from "../ui/notices.js";
import { openLevel } from "./level/LevelDialog.js";
import type { Scene } from "../model/scene.js";
import { change, scene } from "../model/store.js";
import { onScreen, type Snapshot } from "../stage/picture.js";
import { copy, CopyDialog } from "../ui/clipboard.js";
import { download, saveSceneFile } from "../ui/download.js";
import { stepsAsCsv } from "./export/csv.js";
import { asPng, asSvg } from "./export/images.js";
import { javascriptTest } from "./export/javascript.js";
import { rustTest } from "./export/rust.js";
import { testCaseOf } from "./export/test-case.js";
import { readScene } from "../format/file.js";
import { readFragment } from "../format/link.js";
import { isSceneFile, sceneText } from "../format/sniff.js";
import { closeOverlay, overlay } from "../ui/overlay.js";
import { PasteDialog } from "./paste/PasteDialog.js";
import { classify, describeEnds, dimensionShown, setEnds } from "./paste/pasting.js";
import { ShareDialog } from "./ShareDialog.js";
import { spelledOut } from "../model/query.js";
import "./dialogs.css";

function showOpened(opened: Scene, name: string): void {
  change(opened, { reframe: true });
  notify(`Opened ${name}. Undo brings back the scene before.`, "done");
}

/** Runs `open`, and says what could not be opened if it throws. */
async function opening(name: string, open: () => Promise<void>): Promise<void> {
  closeOverlay();
  notice.value = null;
  await open().catch((error: unknown) => reportProblem(error, `Could not open ${name}. `));
}

function openFile(file: Blob, name: string): Promise<void> {
  return opening(name, async () => {
    if (await isSceneFile(file)) showOpened(await readScene(await sceneText(file)), name);
    else await openLevel(file, name);
  });
}

export async function openFiles(files: readonly File[]): Promise<void> {
  if (files.length > 1) notify(`Open one file at a time, not ${files.length}. A map needs no tileset or image.`);
  if (files.length === 1) await openFile(files[0], files[0].name);
}

export function askForText(initial = ""): void {
  overlay.value = <PasteDialog initial={initial} onOpen={(text) => void openText(text)} />;
}

export async function openText(text: string): Promise<void> {
  const pasted = classify(text, dimensionShown());
  if (pasted.kind === "file") return openFile(new Blob([text]), "the pasted text");
  if (pasted.kind === "link") {
    return opening("the link", async () => showOpened(await readFragment(pasted.fragment), "the link"));
  }
  if (pasted.kind === "unknown" || pasted.points.length === 1) return askForText(text.slice(0, 2000));
  setEnds({ from: pasted.points[0], to: pasted.points[1] });
  notify(`Pasted ${describeEnds(pasted.points)}.`, "done");
}

export function share(): void {
  overlay.value = <ShareDialog scene={spelledOut(scene.value)} />;
}

function snapshot(): Snapshot {
  if (!onScreen.snapshot) throw new Error("There is no picture on screen to export.");
  return onScreen.snapshot();
}

const fileName = (ending: string): string => `gridsweep-${scene.value.tab}${ending}`;

export const savePng = async (): Promise<void> => download(fileName(".png"), await asPng(snapshot()), "image/png");
export const saveSvg = (): void => download(fileName(".svg"), asSvg(snapshot(), scene.value.caption), "image/svg+xml");
export const saveScene = (): Promise<void> => saveSceneFile(spelledOut(scene.value));

export function saveSteps(): void {
  const { csv, truncated } = stepsAsCsv(scene.value);
  download(fileName("-steps.csv"), csv, "text/csv");
  if (truncated) notify("The file holds the first 100,000 steps. Its last row, the result, is of the whole path.");
}

const LANGUAGES = {
  Rust: { write: rustTest, file: "scene.rs" },
  JavaScript: { write: javascriptTest, file: "scene.test.mjs" },
};

export async function copyTest(language: keyof typeof LANGUAGES): Promise<void> {
  const { write, file } = LANGUAGES[language];
  const code = write(testCaseOf(scene.value));
  if (await copy(code)) notify(`${language} test copied.`, "done");
  else
    overlay.value = (
      <CopyDialog title={`${language} test`} text={code} save={() => download(file, code, "text/plain")} />
    );
}
