import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { plainMessageOf } from "../model/errors.js";
import { AXES } from "../model/numerals.js";
import type { Vec } from "../model/vec.js";
import { parseNumber, parsePoints } from "./parse.js";

/** Text that is not, or not yet, a value. It is dropped when the value changes by other means. */
interface Draft {
  text: string;
  over: number;
  error?: string;
}

interface InputProps {
  name: string;
  value: number;
  /** Throws to refuse the value. */
  onCommit: (value: number) => void;
  /** Takes text that is more than one number. Returns whether it could; throws to refuse it. */
  onText?: (text: string) => boolean;
  /** Whether `onText` takes two points. */
  takesBoth?: boolean;
}

const asSentence = (error: unknown): string =>
  plainMessageOf(error)
    .replace(/^./, (first) => first.toUpperCase())
    .replace(/\.?$/, ".");

/** The input, and under its row the reason why its text was refused. */
function NumberInput({ name, value, onCommit, onText, takesBoth }: InputProps): JSX.Element {
  const [stored, setDraft] = useState<Draft>();
  const draft = stored?.over === value ? stored : undefined;
  if (stored && !draft) setDraft(undefined);
  const errorId = useId();

  function commit(text: string): void {
    try {
      const number = parseNumber(text);
      if (number === undefined && !onText?.(text)) throw new Error("Not a number. Type one such as 12.5 or 12,5.");
      if (number !== undefined && !Object.is(number, value)) onCommit(number);
      setDraft(undefined);
    } catch (error) {
      setDraft({ text, over: value, error: asSentence(error) });
    }
  }

  /** Undo takes back text that is not yet a value. After that it is the scene's, and not the text's. */
  function onKeyDown(event: KeyboardEvent): void {
    const undoesDraft = draft && (event.ctrlKey || event.metaKey) && !event.shiftKey && event.key.toLowerCase() === "z";
    if (undoesDraft) event.preventDefault();
    if (undoesDraft || event.key === "Escape") setDraft(undefined);
  }

  function onPaste(event: ClipboardEvent & { currentTarget: HTMLInputElement }): void {
    const text = event.clipboardData?.getData("text") ?? "";
    const counts = [2, 3].map((dimension) => parsePoints(text, dimension)?.length);
    if (parseNumber(text) !== undefined || !counts.some(Boolean)) return;
    // A whole move was not meant for this field. Without the focus, the page takes it.
    if (counts.includes(2) && !takesBoth && !event.currentTarget.closest("dialog")) return event.currentTarget.blur();
    if (!onText) return;
    event.preventDefault();
    commit(text);
  }

  return (
    <>
      <input
        type="text"
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        aria-label={name}
        aria-invalid={draft?.error ? true : undefined}
        aria-describedby={draft?.error && errorId}
        value={draft?.text ?? String(value)}
        onInput={({ currentTarget }) => setDraft({ text: currentTarget.value, over: value })}
        onChange={({ currentTarget }) => commit(currentTarget.value)}
        onBlur={({ currentTarget }) =>
          draft && !draft.error && currentTarget.value === String(value) && setDraft(undefined)
        }
        data-undoes-scene
        onKeyDown={onKeyDown}
        onPaste={onPaste}
      />
      {draft?.error && (
        <p class="field-error" id={errorId} role="alert">
          {draft.error}
        </p>
      )}
    </>
  );
}

export function NumberField({
  label,
  ...input
}: { label: string } & Pick<InputProps, "value" | "onCommit">): JSX.Element {
  return (
    <div class="field">
      <span class="field-label">{label}</span>
      <NumberInput name={label} {...input} />
    </div>
  );
}

interface PointProps {
  label: string;
  value: Vec;
  /** Throws to refuse the point. `axis` is given when only that one was typed. */
  onCommit: (point: Vec, axis?: number) => void;
  /** Takes two points that were pasted at once. */
  onBoth?: (first: Vec, second: Vec) => void;
  /** What each coordinate is called; by default x, y, z. */
  parts?: readonly string[];
}

/** A row of coordinates. Any of its inputs also takes a whole point, as a log prints it. */
export function PointField({ label, value, onCommit, onBoth, parts = AXES }: PointProps): JSX.Element {
  function onText(text: string): boolean {
    const points = parsePoints(text, value.length) ?? [];
    if (points.length === 1) onCommit(points[0]);
    else if (points.length === 2 && onBoth) onBoth(points[0], points[1]);
    else return false;
    return true;
  }
  return (
    <div class="field">
      <span class="field-label">{label}</span>
      {value.map((x, axis) => (
        <>
          <span class={`field-part axis-${parts[axis]}`} aria-hidden="true">
            {parts[axis][0]}
          </span>
          <NumberInput
            name={`${label} ${parts[axis]}`}
            value={x}
            onCommit={(typed) => onCommit(value.with(axis, typed), axis)}
            onText={onText}
            takesBoth={!!onBoth}
          />
        </>
      ))}
    </div>
  );
}
