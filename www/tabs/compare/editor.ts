/** The code editor. It is large, so it is loaded only when it is opened. */

import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { typescriptLanguage } from "@codemirror/lang-javascript";
import { bracketMatching, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

const markLine = StateEffect.define<number | undefined>();

const errorLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, newDoc }) {
    const effect = effects.find((effect) => effect.is(markLine));
    if (!effect) return docChanged ? Decoration.none : marks;
    const line = effect.value;
    if (!line || line > newDoc.lines) return Decoration.none;
    return Decoration.set(Decoration.line({ class: "error-line" }).range(newDoc.line(line).from));
  },
  provide: (field) => EditorView.decorations.from(field),
});

const CODE_FILE = /\.([cm]?[jt]s|py|cs|lua|gd|[ch](pp)?|rs)$/i;

/** The editor would insert any dropped file as text. One that is not code goes to the page, which opens it. */
function passOnLevels({ dataTransfer }: DragEvent, view: EditorView): boolean {
  if ([...(dataTransfer?.files ?? [])].every(({ name }) => CODE_FILE.test(name))) return false;
  view.dom.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  return true;
}

export interface Editor {
  /** Replaces the text, in a way that the editor's own undo can take back. */
  setText(text: string): void;
  markError(line: number | undefined): void;
  /** With `selectAll`, whatever is pasted or typed next takes the place of the text. */
  focus(selectAll: boolean): void;
  destroy(): void;
}

/** Tab is left to move the focus, so the editor is no keyboard trap. */
export function openEditor(parent: Element, text: string, onEdit: (text: string) => void, onRun: () => void): Editor {
  const view = new EditorView({
    parent,
    doc: text,
    extensions: [
      lineNumbers(),
      history(),
      indentOnInput(),
      bracketMatching(),
      typescriptLanguage,
      syntaxHighlighting(classHighlighter),
      errorLine,
      EditorView.domEventHandlers({ drop: passOnLevels }),
      EditorView.lineWrapping,
      keymap.of([{ key: "Mod-Enter", run: () => (onRun(), true) }, ...defaultKeymap, ...historyKeymap]),
      EditorView.contentAttributes.of({ "aria-label": "Your routine's code", tabindex: "0" }),
      EditorView.updateListener.of((update) => update.docChanged && onEdit(update.state.doc.toString())),
    ],
  });
  return {
    setText(insert) {
      if (insert !== view.state.doc.toString())
        view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } });
    },
    markError(line) {
      const { doc } = view.state;
      const reveal = line && line <= doc.lines && view.hasFocus ? [EditorView.scrollIntoView(doc.line(line).from)] : [];
      view.dispatch({ effects: [markLine.of(line), ...reveal] });
    },
    focus(selectAll) {
      if (selectAll) view.dispatch({ selection: { anchor: view.state.doc.length, head: 0 } });
      view.focus();
    },
    destroy: () => view.destroy(),
  };
}
