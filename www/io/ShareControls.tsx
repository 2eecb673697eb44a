/** Open, Share and Export, with dropping and pasting anywhere. What they do is loaded on demand. */

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { reportProblem } from "../ui/notices.js";
import { isTyping } from "../ui/shortcuts.js";
import { Menu, MenuItem } from "../ui/Menu.js";
import type * as Actions from "./actions.js";
import { lastLevel, overlay } from "../ui/overlay.js";
import "./controls.css";

type Action = (actions: typeof Actions) => unknown;

function run(action: Action): void {
  import("./actions.js").then(
    (actions) => new Promise((done) => done(action(actions))).catch(reportProblem),
    () => reportProblem("Could not load this part of the page. Check your connection, then reload."),
  );
}

const EXPORTS: readonly [string, string, Action][] = [
  ["PNG image", "The picture as it is now", (actions) => actions.savePng()],
  ["SVG image", "The same, sharp at any size, for slides", (actions) => actions.saveSvg()],
  ["Steps as CSV", "Every step, in full precision", (actions) => actions.saveSteps()],
  ["Copy as Rust test", "This scene and its right answer", (actions) => actions.copyTest("Rust")],
  ["Copy as JavaScript test", "The same, for node --test", (actions) => actions.copyTest("JavaScript")],
  ["Scene file", "All of the scene, to open again", (actions) => actions.saveScene()],
];

/** The data of a drop or a paste is gone after its event, so it is taken at once. */
function take(data: DataTransfer | null): void {
  const [files, text] = [[...(data?.files ?? [])], data?.getData("text/plain") ?? ""];
  // Spreadsheets put a picture of the cells beside their text.
  const useText = text.trim() !== "" && files.every(({ type }) => type.startsWith("image/"));
  if (useText) run((actions) => actions.openText(text));
  else if (files.length > 0) run((actions) => actions.openFiles(files));
}

/** Returns whether a file is being dragged over the page. */
function useDropAndPaste(): boolean {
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
      const files = [...(event.dataTransfer?.files ?? [])];
      run((actions) => actions.openFiles(files));
    });
    on("paste", (event) => {
      if (event.defaultPrevented || isTyping(document.activeElement) || document.querySelector("dialog[open]")) return;
      event.preventDefault();
      take(event.clipboardData);
    });
    return () => listening.abort();
  }, []);
  return dragging;
}

export function ShareControls(): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const dragging = useDropAndPaste();
  const level = lastLevel.value;

  function onPicked({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    const files = [...(currentTarget.files ?? [])];
    // So that the same file can be picked again.
    currentTarget.value = "";
    run((actions) => actions.openFiles(files));
  }

  const item = (close: () => void, title: string, detail: string, act: () => void): JSX.Element => (
    <MenuItem
      key={title}
      title={title}
      detail={detail}
      onClick={() => {
        close();
        act();
      }}
    />
  );

  return (
    <>
      <Menu label="Open">
        {(close) => [
          item(close, "Level or scene file…", "Tiled, LDtk, CSV or text art. Or drop it on the page.", () =>
            picker.current?.click(),
          ),
          item(close, "Paste coordinates…", "From a log, such as (12.5, 40). Or paste anywhere on the page.", () =>
            run((actions) => actions.askForText()),
          ),
          level && item(close, "Change layers…", level.name, () => level.reopen()),
        ]}
      </Menu>
      <button type="button" class="quiet" onClick={() => run((actions) => actions.share())}>
        Share
      </button>
      <Menu label="Export">
        {(close) => EXPORTS.map(([title, detail, action]) => item(close, title, detail, () => run(action)))}
      </Menu>
      <input ref={picker} type="file" hidden onChange={onPicked} />
      {dragging && (
        <div class="drop-target">
          <p>Drop a level or a scene file</p>
        </div>
      )}
      {overlay.value}
    </>
  );
}
