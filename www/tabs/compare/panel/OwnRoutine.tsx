import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Subject } from "../../../../common/judge/questions.js";
import { Checkbox } from "../../../ui/choices.js";
import { useStore } from "../../../ui/store-context.js";
import { subjectOf, suspect } from "../choices.js";
import { bringBack, closeEditor, draftsOf, earlierDraft, edit, isTemplate, openEditor, OWN_ID } from "../draft.js";
import { ownRunOf, runOwn, stopOwn } from "../own.js";
import { CodeEditor } from "./CodeEditor.js";
import { gradeClass, Verdict } from "./Verdict.js";

const INSTRUCTIONS: Record<Subject, JSX.Element> = {
  grid: (
    <>
      Define <code>sweep(from, to, tile, isSolid)</code>. The first three are <code>{"{ x, y }"}</code>, and{" "}
      <code>tile</code> is the tile size. Call <code>isSolid(x, y)</code> or read <code>map[y][x]</code>. Return{" "}
      <code>null</code> if the way is clear. For a hit, return <code>true</code> or any of{" "}
      <code>{"{ point, cell, normal }"}</code>.
    </>
  ),
  box: (
    <>
      Define <code>move(from, to, box, tile, isSolid)</code>. Points and the tile size are <code>{"{ x, y }"}</code>, y
      points down, and <code>box</code> is <code>{"{ min, max }"}</code> as offsets from the position. Return where it
      ends, as <code>{"{ x, y }"}</code>, with <code>grounded</code> if you like. For platforms and slopes, take two
      more: <code>isPlatform(x, y)</code>, and <code>slopeAt(x, y)</code>, which gives <code>{"{ left, right }"}</code>{" "}
      or <code>null</code>.
    </>
  ),
  segments: (
    <>
      Define <code>intersect(a0, a1, b0, b1)</code>, whose ends are each <code>{"{ x, y }"}</code>. Return{" "}
      <code>null</code> if they do not meet, or else <code>true</code> or a point on both.
    </>
  ),
};

export function OwnRoutine(): JSX.Element {
  const store = useStore();
  const [{ drafts, draftIsSaved, editorIsOpen }, run] = [draftsOf(store), ownRunOf(store)];
  const routine = drafts.value[subjectOf(store)];
  const [open, outcome, problem] = [editorIsOpen.value, run.outcome.value, run.problem.value];
  const hasEarlier = useMemo(() => open && !!earlierDraft(store, routine.subject), [open, routine]);
  function toggle(): void {
    if (open) return closeEditor(store);
    openEditor(store, "to write");
    suspect(store, OWN_ID);
  }
  return (
    <section class={`own ${gradeClass(outcome)}`}>
      <div class="row spread">
        <h2>
          <span class="letter">{routine.letter}</span> Your routine
        </h2>
        <button aria-expanded={open} onClick={toggle}>
          {open ? "Close the editor" : isTemplate(routine) ? "Paste or write one" : "Open your draft"}
        </button>
      </div>
      {open && (
        <>
          <p class="aside">{INSTRUCTIONS[routine.subject]}</p>
          <CodeEditor
            key={routine.subject}
            code={routine}
            errorLine={problem?.line ?? outcome?.verdict?.replies.at(-1)?.line}
          />
          <div class="row">
            <button class="primary" title="Ctrl+Enter" onClick={() => runOwn(store)}>
              Run
            </button>
            {run.isRunning.value && <button onClick={() => stopOwn(store)}>Stop</button>}
            <Checkbox checked={!!routine.single} onChange={(single) => edit(store, routine.subject, { single })}>
              It computes in f32
            </Checkbox>
            {hasEarlier && (
              <button onClick={() => bringBack(store, routine.subject)}>Bring back my earlier draft</button>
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
      {outcome && <Verdict outcome={outcome} withParts />}
      {open && !draftIsSaved.value && <p class="field-error">This browser would not save the draft. Keep a copy.</p>}
      {open && !outcome && !problem && (
        <p class="aside">It runs only when you ask, cut off from this page and the network. Links never hold it.</p>
      )}
    </section>
  );
}
