import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { COPY_BY_HAND, useCopy } from "../../ui/clipboard.js";

interface Props {
  label: string;
  hint: string;
  text: string;
  /** Whether `text` is about to be replaced, and so must not be copied. */
  stale: boolean;
}

/** A snippet of code with its own Copy button. */
export function Copyable({ label, hint, text, stale }: Props): JSX.Element {
  const area = useRef<HTMLTextAreaElement>(null);
  const { onCopy, allowed } = useCopy(text, area);
  return (
    <div class="snippet">
      <p>
        <b>{label}</b> <span class="aside">{hint}</span>
      </p>
      <textarea ref={area} aria-label={label} readOnly rows={2} wrap="off" value={text} />
      <button aria-label={`Copy the ${label.toLowerCase()}`} disabled={stale} onClick={onCopy}>
        Copy
      </button>
      <p class="aside" aria-live="polite">
        {allowed !== undefined && (allowed ? "Copied." : COPY_BY_HAND)}
      </p>
    </div>
  );
}
