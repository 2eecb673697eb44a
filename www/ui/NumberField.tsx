import type { JSX } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { plainMessageOf } from "../../common/errors.js";
import { AXES, capitalised, formatWhole } from "../../common/numerals.js";
import type { Vec } from "../../common/scene/vec.js";
import { type FieldKind, isForThePage, type Meaning, readField } from "../parse/field.js";

/** Text that is not, or not yet, a value. It is dropped when the value changes by other means. */
interface Draft {
  text: string;
  over: number | null;
  error?: string;
  /** What the text may mean, for the user to choose from. */
  offered?: Meaning[];
}

interface InputProps {
  name: string;
  /** `null` is automatic, and shows as a blank. */
  value: number | null;
  /** Throws to refuse the value. */
  onCommit: (value: number) => void;
  /** Given if the field may be left blank. `means` says what it then works out to. */
  automatic?: { means: string; choose: () => void };
  /** Given if the field is in a row, which takes whole points. `take` throws to refuse them. */
  row?: FieldKind & { take: (first: Vec, second?: Vec) => void };
}

const asSentence = (error: unknown): string => capitalised(plainMessageOf(error)).replace(/\.?$/, ".");

function inWords(meaning: Meaning): string {
  if (meaning.kind === "number") return String(meaning.value);
  return meaning.kind === "point" ? `The point (${meaning.point.join(", ")})` : "Both ends";
}

/** The input, and under its row the reason why its text was refused, or what else the text may mean. */
function NumberInput({ name, value, onCommit, automatic, row }: InputProps): JSX.Element {
  const [stored, setDraft] = useState<Draft>();
  const draft = stored?.over === value ? stored : undefined;
  if (stored && !draft) setDraft(undefined);
  const [errorId, input] = [useId(), useRef<HTMLInputElement>(null)];
  const kind = row ?? { dimension: 1 };

  function take(meaning: Meaning, text: string, others: Meaning[] = []): void {
    try {
      if (meaning.kind === "point") row?.take(meaning.point);
      else if (meaning.kind === "move") row?.take(meaning.from, meaning.to);
      else if (!Object.is(meaning.value, value)) onCommit(meaning.value);
      const hasOthers = meaning.kind === "number" && others.length > 0;
      setDraft(hasOthers ? { text: String(meaning.value), over: meaning.value, offered: others } : undefined);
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

  function commit(text: string, wasTyped: boolean): void {
    if (automatic && /^\s*(auto(matic)?)?\s*$/i.test(text)) {
      if (value !== null) automatic.choose();
      return setDraft(undefined);
    }
    const { taken, offered } = readField(text, kind, wasTyped);
    if (taken) return take(taken, text, offered);
    const error = offered.length > 0 ? "Which do you mean?" : "Not a number. Type one such as 12.5 or 12,5.";
    setDraft({ text, over: value, error, offered });
  }

  function onPaste(event: ClipboardEvent & { currentTarget: HTMLInputElement }): void {
    const text = event.clipboardData?.getData("text") ?? "";
    // Without the focus, the page takes it.
    if (isForThePage(text, kind) && !event.currentTarget.closest("dialog")) return event.currentTarget.blur();
    const { taken, offered } = readField(text, kind, false);
    // One number goes in where the caret is, as any text would.
    if (taken ? taken.kind === "number" : offered.length === 0) return;
    event.preventDefault();
    commit(text, false);
  }

  // A browser reports a change when the field loses the focus, which must not answer the question.
  const isAsking = !!draft?.offered?.length;

  function choose(meaning: Meaning, text: string): void {
    take(meaning, text);
    input.current?.focus();
  }

  return (
    <>
      <input
        ref={input}
        type="text"
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        aria-label={name}
        aria-invalid={draft?.error ? true : undefined}
        aria-describedby={draft?.error && errorId}
        placeholder={automatic && `automatic: ${automatic.means}`}
        value={draft?.text ?? String(value ?? "")}
        onInput={({ currentTarget }) => setDraft({ text: currentTarget.value, over: value })}
        onChange={({ currentTarget }) => !isAsking && commit(currentTarget.value, true)}
        onBlur={({ currentTarget }) =>
          draft && !draft.error && !isAsking && currentTarget.value === String(value ?? "") && setDraft(undefined)
        }
        data-undoes-scene
        onKeyDown={onKeyDown}
        onPaste={onPaste}
      />
      {automatic && value !== null && (
        <button
          aria-label={`Make ${name.toLowerCase()} automatic`}
          title={`Automatic: ${automatic.means}`}
          onClick={() => {
            automatic.choose();
            input.current?.focus();
          }}
        >
          Automatic
        </button>
      )}
      {draft?.error && (
        <p class="field-error" id={errorId} role="alert">
          {draft.error}
        </p>
      )}
      {draft && isAsking && (
        <div class="field-offers row" role="group" aria-label={`Readings of ${name}`}>
          {!draft.error && <span role="alert">Read as {draft.text}. Or did you mean:</span>}
          {draft.offered?.map((meaning) => (
            <button key={inWords(meaning)} onClick={() => choose(meaning, draft.text)}>
              {inWords(meaning)}
            </button>
          ))}
        </div>
      )}
    </>
  );
}

interface NumberProps extends Pick<InputProps, "value" | "onCommit" | "automatic"> {
  label: string;
  /** Given if it takes only whole numbers: the least and the most. */
  whole?: readonly [number, number];
}

export function NumberField({ label, whole, onCommit, ...input }: NumberProps): JSX.Element {
  function commit(typed: number): void {
    if (whole && !(Number.isInteger(typed) && typed >= whole[0] && typed <= whole[1]))
      throw new RangeError(`Use a whole number from ${whole.map(formatWhole).join(" to ")}.`);
    onCommit(typed);
  }
  return (
    <div class="field">
      <span class="field-label">{label}</span>
      <NumberInput name={label} onCommit={commit} {...input} />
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
  const take = (first: Vec, second?: Vec): void => (second ? onBoth?.(first, second) : onCommit(first));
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
            row={{ dimension: value.length, takesBoth: !!onBoth, take }}
          />
        </>
      ))}
    </div>
  );
}
