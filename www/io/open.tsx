/** Opening files, links and pasted text. */

import { readCasesWithAnswers } from "../../common/format/cases-file.js";
import { readScene } from "../../common/format/file.js";
import { readFragment } from "../../common/format/link.js";
import { formatOf, isCasesFile, sceneText } from "../format/sniff.js";
import { refuseForeign } from "../../js/levels.js";
import { showListedCase } from "../model/cases.js";
import type { Store } from "../model/store.js";
import { noticeOf, notify, reportProblem } from "../ui/notices.js";
import { closeOverlay, showOverlay } from "../ui/overlay.js";
import { type GivenFile, nameOf } from "./level/given.js";
import { addToLevel, openLevel } from "./level/LevelDialog.js";
import { checkLogSize, classify, logIn } from "./paste/classify.js";
import { PasteDialog } from "./paste/PasteDialog.js";
import { setIfCertain } from "./paste/pasting.js";
import { openBackup } from "./storage/RecentDialog.js";
import { dialogsClosed, logsAmong } from "./paste/with-level.js";

const PASTED = "the pasted text";

/** Runs `open`, and says what could not be opened if it throws. */
async function opening(store: Store, name: string, open: () => Promise<void> | void): Promise<void> {
  closeOverlay(store);
  noticeOf(store).value = null;
  await Promise.resolve()
    .then(open)
    .catch((error: unknown) => reportProblem(store, error, `Could not open ${name}. `));
}

const sayOpened = (store: Store, name: string): void =>
  notify(store, `Opened ${name}. Undo brings back the scene before.`, "done");

function openFile(store: Store, file: Blob, name: string): Promise<void> {
  return opening(store, name, async () => {
    const format = await formatOf(file);
    if (format === "gridsweep-scenes") return openBackup(store, file);
    if (await isCasesFile(file))
      return showListedCase(store, { ...(await readCasesWithAnswers(await sceneText(file))), name }, 0);
    const log = await logIn(file);
    if (log !== undefined) return refuseForeign(log).then(() => askForText(store, log, name));
    if (!format) return openLevel(store, [{ path: name, blob: file }], name);
    store.adopt(await readScene(await sceneText(file)));
    sayOpened(store, name);
  });
}

function openLink(store: Store, fragment: string): Promise<void> {
  return opening(store, "the link", async () => {
    store.visit(await readFragment(fragment));
    sayOpened(store, "the link");
  });
}

/** One file of any kind, or a level with its tilesets, templates and images, and perhaps a log to replay on it. */
export async function openFiles(store: Store, files: readonly GivenFile[]): Promise<void> {
  if (files.length === 0) return notify(store, "There is no file in that folder.");
  const logs = files.length > 1 ? await logsAmong(files) : [];
  if (logs.length === 0) return openWithoutLogs(store, files);
  const others = files.filter((file) => !logs.includes(file));
  if (others.length > 0) await openWithoutLogs(store, others);
  await dialogsClosed(store);
  offerLogs(store, logs);
}

/** A log that was picked by itself is opened. In a folder it may be any table, so it is only offered. */
function offerLogs(store: Store, logs: readonly GivenFile[]): void {
  const [{ path, blob }, name] = [logs[0], nameOf(logs[0].path)];
  const run = (): void => void openFile(store, blob, name);
  const problem = noticeOf(store).value?.tone === "problem" ? noticeOf(store).value?.text : undefined;
  if (logs.length === 1 && path === name && !problem) return run();
  const found =
    logs.length === 1 ? `${name} looks like a log.` : `${logs.length} files look like logs. Drop one to replay it.`;
  notify(store, problem ? `${problem} ${found}` : found, problem ? "problem" : "offer", {
    label: `Replay ${name}`,
    run,
  });
}

async function openWithoutLogs(store: Store, files: readonly GivenFile[]): Promise<void> {
  if (addToLevel(store, files)) return;
  const [{ path, blob }] = files;
  if (files.length === 1) return openFile(store, blob, nameOf(path));
  const name = path.includes("/") ? path.split("/")[0] : `these ${files.length} files`;
  return opening(store, name, () => openLevel(store, files, name));
}

/** `name` is that of the file which held the text. */
export function askForText(store: Store, initial = "", name = ""): void {
  const path = name || PASTED;
  noticeOf(store).value = null;
  const onLevel = (text: string): void =>
    void opening(store, path, () => openLevel(store, [{ path, blob: new Blob([text]) }], path));
  showOverlay(
    store,
    <PasteDialog initial={initial} name={name} onOpen={(text) => void openText(store, text)} onLevel={onLevel} />,
  );
}

export async function openText(store: Store, text: string): Promise<void> {
  const pasted = classify(text);
  if (pasted.kind === "file") return openFile(store, new Blob([text]), PASTED);
  if (pasted.kind === "link") return openLink(store, pasted.fragment);
  checkLogSize(text.length);
  const done = setIfCertain(store, text);
  if (done) notify(store, `Pasted ${done}.`, "done");
  else if (!text.trim().includes("\n")) askForText(store, text);
  else await opening(store, PASTED, () => refuseForeign(text).then(() => askForText(store, text)));
}
