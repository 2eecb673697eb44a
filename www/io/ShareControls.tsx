/** Open, Share and Export, with dropping and pasting anywhere. What they do is loaded on demand. */

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Store } from "../model/store.js";
import { Menu, type MenuItem, MenuItems } from "../ui/Menu.js";
import { reportProblem } from "../ui/notices.js";
import { overlayOf } from "../ui/overlay.js";
import { isTyping } from "../ui/shortcuts.js";
import { useStore } from "../ui/store-context.js";
import type * as Actions from "./actions.js";
import { droppedFiles, givenOf } from "./level/given.js";
import { followArt } from "./level/keep-art.js";
import { lastLevelOf } from "./level/last-level.js";
import "./controls.css";

type Action = (actions: typeof Actions, store: Store) => unknown;

function run(store: Store, action: Action): void {
  import("./actions.js").then(
    (actions) => new Promise((done) => done(action(actions, store))).catch((error) => reportProblem(store, error)),
    () => reportProblem(store, "Could not load this part of the page. Check your connection, then reload."),
  );
}

const EXPORTS: readonly [string, string, Action][] = [
  ["PNG image", "The picture as it is now", (actions, store) => actions.savePng(store)],
  ["SVG image", "The same, sharp at any size, for slides", (actions, store) => actions.saveSvg(store)],
  ["Steps as GIF", "An animation, for forums and slides", (actions, store) => actions.saveAnimation(store)],
  ["Steps as CSV", "Every step, in full precision", (actions, store) => actions.saveSteps(store)],
  ["Copy as Rust test", "This scene and its right answer", (actions, store) => actions.copyTest(store, "Rust")],
  ["Copy as JavaScript test", "The same, for node --test", (actions, store) => actions.copyTest(store, "JavaScript")],
  ["Scene file", "All of the scene, to open again", (actions, store) => actions.saveScene(store)],
];

/** The data of a drop or a paste is gone after its event, so it is taken at once. */
function take(store: Store, data: DataTransfer | null): void {
  const [files, text] = [[...(data?.files ?? [])], data?.getData("text/plain") ?? ""];
  // Spreadsheets put a picture of the cells beside their text.
  const useText = text.trim() !== "" && files.every(({ type }) => type.startsWith("image/"));
  if (useText) run(store, (actions) => actions.openText(store, text));
  else if (files.length > 0) run(store, (actions) => actions.openFiles(store, givenOf(files)));
}

/** Returns whether a file is being dragged over the page. */
function useDropAndPaste(store: Store): boolean {
  const [dragging, setDragging] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const on = <Type extends keyof DocumentEventMap>(type: Type, listener: (event: DocumentEventMap[Type]) => void) =>
      document.addEventListener(type, listener, { signal: listening.signal });
    const hasFile = ({ dataTransfer }: DragEvent): boolean => dataTransfer?.types.includes("Files") ?? false;
    on("dragover", (event) => {
      if (!hasFile(event)) return;
      event.preventDefault();
      setDragging(true);
    });
    on("dragleave", ({ relatedTarget }) => relatedTarget ?? setDragging(false));
    on("drop", (event) => {
      setDragging(false);
      if (!hasFile(event) || event.defaultPrevented) return;
      event.preventDefault();
      if (!event.dataTransfer) return;
      droppedFiles(event.dataTransfer).then(
        (files) => run(store, (actions) => actions.openFiles(store, files)),
        (error: unknown) => reportProblem(store, error, "Could not open the folder. "),
      );
    });
    on("paste", (event) => {
      if (event.defaultPrevented || isTyping(document.activeElement) || document.querySelector("dialog[open]")) return;
      event.preventDefault();
      take(store, event.clipboardData);
    });
    return () => listening.abort();
  }, [store]);
  return dragging;
}

export function ShareControls(): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const store = useStore();
  const dragging = useDropAndPaste(store);
  const level = lastLevelOf(store).value;
  useEffect(() => followArt(store), [store]);

  function pick(what: "files" | "folder"): void {
    if (picker.current) Object.assign(picker.current, { webkitdirectory: what === "folder" }).click();
  }

  function onPicked({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    const files = givenOf(currentTarget.files ?? []);
    // So that the same file can be picked again.
    currentTarget.value = "";
    run(store, (actions) => actions.openFiles(store, files));
  }

  const doing = (action: Action) => (): void => run(store, action);
  const exportItems = EXPORTS.map(([title, detail, action]): MenuItem => [title, detail, doing(action)]);
  const openItems: MenuItem[] = [
    ["Level or scene file…", "Tiled, LDtk, CSV, text art, .vox or a zip. Or drop it on the page.", () => pick("files")],
    ["Level folder…", "A map with its tilesets and images.", () => pick("folder")],
    [
      "Paste coordinates…",
      "One line or a whole log. Or paste anywhere on the page.",
      doing((actions) => actions.askForText(store)),
    ],
    [
      "Recent scenes…",
      "The scenes and runs that you have made in this browser.",
      doing((actions) => actions.showRecent(store)),
    ],
  ];
  if (level) openItems.push(["Change layers…", level.name, () => level.reopen()]);

  return (
    <>
      <Menu label="Open">{(close) => <MenuItems items={openItems} close={close} />}</Menu>
      <button class="quiet" onClick={doing((actions) => actions.share(store))}>
        Share
      </button>
      <Menu label="Export">{(close) => <MenuItems items={exportItems} close={close} />}</Menu>
      <input ref={picker} type="file" multiple hidden onChange={onPicked} />
      {dragging && (
        <div class="drop-target">
          <p>Drop a level or its folder, a log or a scene file</p>
        </div>
      )}
      {overlayOf(store).value}
    </>
  );
}
