/** A bug's lines, broken and fixed. The reader chooses which of them run, and may edit both. */

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Choices } from "../../figures/lesson/parts.js";
import { type EditedCode, editedCode, useAfterTyping } from "../edited-code.js";
import type { Patch } from "./bugs.js";

interface LinesProps {
  title: string;
  code: EditedCode;
  isRunning: boolean;
  onEdit: () => void;
}

function Lines({ title, code, isRunning, onEdit }: LinesProps): JSX.Element {
  const text = code.text.value;
  function edit(edited: string): void {
    code.edit(edited);
    onEdit();
  }
  return (
    <div class={`lines ${title === "Broken" ? "tone-hit" : "tone-clear"}${isRunning ? " running" : ""}`}>
      <p class="inline">
        <b>{title}</b> {isRunning && <small>running</small>}
        {text !== code.original && (
          <button class="quiet" aria-label={`Restore the ${title} lines`} onClick={() => edit(code.original)}>
            Restore
          </button>
        )}
      </p>
      {/* The unseen copy of the text gives the field its height. */}
      <div data-text={`${text} `}>
        <textarea
          aria-label={`${title} lines`}
          rows={1}
          spellcheck={false}
          autocapitalize="off"
          value={text}
          onInput={(event) => edit(event.currentTarget.value)}
        />
      </div>
    </div>
  );
}

const VERSIONS = ["Broken", "Fixed"];

/** Gives the lines to run, the buttons that choose them, and their editors. Edits are kept under `name`. */
export function usePatch(name: string, patch: Patch): { lines: string; choices: JSX.Element; editors: JSX.Element } {
  const codes = [editedCode(`${name}-broken`, patch.broken), editedCode(`${name}-fixed`, patch.fixed)];
  const chosen = useSignal(0);
  const texts = [useAfterTyping(codes[0].text.value), useAfterTyping(codes[1].text.value)];
  const editors = VERSIONS.map((title, index) => (
    <Lines
      key={title}
      title={title}
      code={codes[index]}
      isRunning={chosen.value === index}
      onEdit={() => (chosen.value = index)}
    />
  ));
  return {
    lines: texts[chosen.value],
    choices: <Choices label="Code" names={VERSIONS} chosen={chosen} />,
    editors: <div class="patch">{editors}</div>,
  };
}
