import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { plainMessageOf } from "../../../common/errors.js";
import { useCloseOverlay } from "../../ui/overlay.js";

export interface Action {
  label: string;
  /** Throws or rejects to refuse. Without it, the button is disabled. */
  run: (() => unknown) | undefined;
  /** Whether it shows the next dialog itself, so that there is none to close. */
  leadsOn?: boolean;
}

interface Props {
  /** What the last action would do, in a sentence. */
  reading: string;
  /** The last is the main one. */
  actions: readonly Action[];
}

/** The foot of the paste dialog. */
export function Actions({ reading, actions }: Props): JSX.Element {
  const close = useCloseOverlay();
  const [[problem, setProblem], [busy, setBusy]] = [useState(""), useState(false)];
  useEffect(() => setProblem(""), [reading]);

  async function act({ run, leadsOn }: Action): Promise<void> {
    if (busy) return;
    setBusy(true);
    try {
      await run?.();
      if (!leadsOn) close();
    } catch (error) {
      setProblem(plainMessageOf(error));
    }
    setBusy(false);
  }
  return (
    <div class="paste-foot">
      <p class={problem && !busy ? "dialog-reading field-error" : "dialog-reading"} aria-live="polite">
        {busy ? "Reading…" : problem || reading}
      </p>
      <div class="dialog-buttons">
        {actions.map((action, at) => (
          <button
            key={at === actions.length - 1 ? "main" : action.label}
            class={at === actions.length - 1 ? "primary" : undefined}
            disabled={!action.run}
            onClick={() => void act(action)}
          >
            {action.label}
          </button>
        ))}
      </div>
    </div>
  );
}
