import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../../../model/errors.js";
import { Checkbox } from "../../../ui/choices.js";
import { useStore } from "../../../ui/store-context.js";
import type { Routine, Subject } from "../catalogue.js";
import { subjectOf, suspect } from "../choices.js";
import { draftsOf, edit, OWN_ID, startFrom } from "../draft.js";
import type { Editor } from "../editor.js";
import { ownRunOf, runOwn, stopOwn } from "../own.js";
import { gradeClass, Verdict } from "./Verdict.js";

const SIGNATURES: Record<Subject, JSX.Element> = {
  grid: (
    <>
      Define <code>sweep(from, to, tile, isSolid)</code>. The first three are <code>{"{ x, y }"}</code>, and{" "}
      <code>tile</code> is the tile size. Call <code>isSolid(column, row)</code>. Return <code>null</code> if the way is
      clear. For a hit, return <code>true</code> or any of <code>{"{ point, cell, normal }"}</code>.
    </>
  ),
  segments: (
    <>
      Define <code>intersect(a0, a1, b0, b1)</code>, whose ends are each <code>{"{ x, y }"}</code>. Return{" "}
      <code>null</code> if they do not meet, or else <code>true</code> or a point on both.
    </>
  ),
};

function CodeEditor({ routine, errorLine }: { routine: Routine; errorLine: number | undefined }): JSX.Element {
  const store = useStore();
  const { drafts } = draftsOf(store);
  const host = useRef<HTMLDivElement>(null);
  const [editor, setEditor] = useState<Editor | Error>();
  useEffect(() => {
    let opened: Editor | undefined;
    const onEdit = (source: string): void => edit(store, routine.subject, { source });
    import("../editor.js").then(
      ({ openEditor }) => {
        if (!host.current) return;
        setEditor(
          (opened = openEditor(host.current, drafts.peek()[routine.subject].source, onEdit, () => runOwn(store))),
        );
        host.current.closest("section")?.scrollIntoView({ block: "start" });
      },
      (error) => setEditor(new Error(messageOf(error))),
    );
    return () => opened?.destroy();
  }, [routine.subject]);

  const ready = editor instanceof Error ? undefined : editor;
  // The newest text, not this render's: the user may have typed on since.
  useEffect(() => ready?.setText(drafts.peek()[routine.subject].source), [ready, routine]);
  useEffect(() => ready?.markError(errorLine), [ready, errorLine]);
  return (
    <>
      {!editor && <p class="aside">Loading the editor…</p>}
      {editor instanceof Error && <p role="alert">Could not load the editor: {editor.message}</p>}
      <div class="editor" ref={host} />
    </>
  );
}

export function OwnRoutine(): JSX.Element {
  const store = useStore();
  const [{ drafts, draftIsSaved, editorIsOpen, displaced }, run] = [draftsOf(store), ownRunOf(store)];
  const routine = drafts.value[subjectOf(store)];
  const [open, outcome, problem] = [editorIsOpen.value, run.outcome.value, run.problem.value];
  const previous = displaced.value[routine.subject].at(0);
  function toggle(): void {
    editorIsOpen.value = !open;
    if (!open) suspect(store, OWN_ID);
  }
  return (
    <section class={`own ${gradeClass(outcome)}`}>
      <div class="row">
        <h2>
          <span class="letter">{routine.letter}</span> Your routine
        </h2>
        <span class="spacer" />
        <button type="button" aria-expanded={open} onClick={toggle}>
          {open ? "Close the editor" : "Paste or write one"}
        </button>
      </div>
      {open && (
        <>
          <p class="aside">{SIGNATURES[routine.subject]}</p>
          <CodeEditor key={routine.subject} routine={routine} errorLine={problem?.line ?? outcome?.trial?.reply.line} />
          <div class="row">
            <button type="button" class="primary" title="Ctrl+Enter" onClick={() => runOwn(store)}>
              Run
            </button>
            {run.isRunning.value && (
              <button type="button" onClick={() => stopOwn(store)}>
                Stop
              </button>
            )}
            <Checkbox checked={routine.single} onChange={(single) => edit(store, routine.subject, { single })}>
              It computes in f32
            </Checkbox>
            {previous && (
              <button type="button" onClick={() => startFrom(store, previous)}>
                Bring back my earlier draft
              </button>
            )}
          </div>
        </>
      )}
      {problem && (
        <p class="field-error" role="alert">
          {problem.line && `Line ${problem.line}: `}
          {problem.text}
        </p>
      )}
      {outcome && <Verdict outcome={outcome} />}
      {open && !draftIsSaved.value && <p class="field-error">This browser would not save the draft. Keep a copy.</p>}
      {open && !outcome && !problem && (
        <p class="aside">It runs only when you ask, cut off from this page and the network. Links never hold it.</p>
      )}
    </section>
  );
}
