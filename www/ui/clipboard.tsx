import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Dialog } from "./Dialog.js";
import { useCloseOverlay } from "./overlay.js";

type Field = HTMLInputElement | HTMLTextAreaElement;

export const COPY_BY_HAND = "The browser would not let the page copy it. It is selected: copy it with Ctrl+C or ⌘C.";

/** Whether the browser allowed it. Plain HTTP has no clipboard at all. */
export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

export function selectAll(field: Field | null): void {
  field?.focus();
  field?.setSelectionRange(0, field.value.length, "backward");
  field?.scrollTo(0, 0);
}

/** Copies the text of `field`, or selects it if the browser refuses. `allowed` tells which, until the text changes. */
export function useCopy(text: string, field: RefObject<Field | null>): { onCopy: () => void; allowed?: boolean } {
  const [tried, setTried] = useState<{ text: string; allowed: boolean }>();
  function onCopy(): void {
    void copy(text).then((allowed) => {
      setTried({ text, allowed });
      if (!allowed) selectAll(field.current);
    });
  }
  return { onCopy, allowed: tried?.text === text ? tried.allowed : undefined };
}

/** For when `copy` is refused. */
export function CopyDialog({ title, text, save }: { title: string; text: string; save: () => void }): JSX.Element {
  const close = useCloseOverlay();
  const area = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => selectAll(area.current), []);
  return (
    <Dialog title={title} onClose={close} wide>
      <p class="dialog-note">{COPY_BY_HAND}</p>
      <textarea ref={area} aria-label={title} readOnly rows={16} wrap="off" value={text} />
      <div class="dialog-buttons">
        <button onClick={save}>Save as a file</button>
      </div>
    </Dialog>
  );
}
