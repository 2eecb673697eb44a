import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { LONGEST_LINE } from "../../parse/line.js";
import { isLog, type Source, sourceOf } from "../../parse/source.js";
import { Dialog } from "../../ui/Dialog.js";
import { useCloseOverlay } from "../../ui/overlay.js";
import { useStore } from "../../ui/store-context.js";
import { type Action, Actions } from "./Actions.js";
import { classify, isDocument } from "./classify.js";
import { LineQuestion } from "./LineQuestion.js";
import { LogQuestion } from "./LogQuestion.js";
import { dimensionShown } from "./pasting.js";
import "./paste.css";

const EXAMPLES: Record<number, string> = {
  2: "from (12.5, 40) to {X:96 Y:52.25}",
  3: "from (1.5, 4, 2) to {X:9 Y:0.5 Z:6}",
};

interface Props {
  initial: string;
  /** The name of the file that held the text, or "". */
  name: string;
  /** Opens a link, a level or a scene. */
  onOpen: (text: string) => void;
  onLevel: (text: string) => void;
}

/** Shows how the text is read, and lets the user say otherwise, before anything changes. */
export function PasteDialog({ initial, name, onOpen, onLevel }: Props): JSX.Element {
  const [store, close] = [useStore(), useCloseOverlay()];
  const [text, setText] = useState(initial);
  /** Set when the user says that what looks like a level is a log. */
  const [asLog, setAsLog] = useState<Source>();
  const body = useRef<HTMLDivElement>(null);
  const pasted = useMemo(() => classify(text), [text]);
  const log = asLog ?? (pasted.kind === "log" ? pasted.source : undefined);
  // A text area takes seconds to lay out a long log, and pasted text that has points is shown marked.
  const isEditable = text.length <= LONGEST_LINE && name === "";
  const mainButton = (): HTMLElement | null | undefined => body.current?.querySelector("button.primary:enabled");
  const [isEditing, setEditing] = useState(initial === "");
  useLayoutEffect(() => {
    const area = body.current?.querySelector("textarea");
    if (!area && !mainButton() && isEditable && !log) setEditing(true);
    (area ?? mainButton() ?? body.current?.querySelector<HTMLElement>(".roles select"))?.focus();
  }, [isEditing, isEditable]);

  function edit(changed: string): void {
    setText(changed);
    setAsLog(undefined);
  }
  /** Enter confirms from a list of choices too, and from the text while that is one line. */
  function onKeyDown(event: KeyboardEvent): void {
    const confirms = pasted.kind === "line" ? "select, textarea" : "select";
    if (event.key !== "Enter" || event.shiftKey || !(event.target as Element).matches(confirms)) return;
    event.preventDefault();
    mainButton()?.click();
  }
  function onPaste(event: ClipboardEvent): void {
    const long = event.clipboardData?.getData("text") ?? "";
    if (long.length <= LONGEST_LINE) return;
    event.preventDefault();
    edit(long);
  }

  function question(): JSX.Element {
    if (log) {
      const mayBeLevel = !/[([{<=:]/.test(log.text.slice(-LONGEST_LINE));
      const level: Action = { label: "It is a level", run: () => onLevel(text), leadsOn: true };
      return <LogQuestion key={text} source={log} name={name} otherwise={mayBeLevel ? [level] : []} />;
    }
    if (pasted.kind === "line") return <LineQuestion key={text} text={text} />;
    const open: Action = { label: "Open it", run: () => onOpen(text), leadsOn: true };
    if (pasted.kind === "link") return <Actions reading="This is a link to a scene." actions={[open]} />;
    const source = isDocument(text) ? undefined : sourceOf(text);
    const others =
      source && isLog(source) ? [{ label: "It is a log", run: () => setAsLog(source), leadsOn: true }] : [];
    return <Actions reading="This may be a level or a scene file." actions={[...others, open]} />;
  }

  return (
    <Dialog title={log ? "Replay a log" : "Paste coordinates"} onClose={close}>
      <div class="paste" ref={body} onKeyDown={onKeyDown}>
        {isEditing && isEditable ? (
          <>
            <p>One point, both ends, or a whole log, as your game prints them. A level or a link works here too.</p>
            <textarea
              aria-label="Pasted text"
              rows={3}
              spellcheck={false}
              autocapitalize="off"
              placeholder={EXAMPLES[dimensionShown(store.scene.value)]}
              value={text}
              onPaste={onPaste}
              onInput={({ currentTarget }) => edit(currentTarget.value)}
            />
          </>
        ) : (
          pasted.kind === "line" && <p>Check which numbers are which. Nothing changes until you confirm.</p>
        )}
        {question()}
      </div>
    </Dialog>
  );
}
