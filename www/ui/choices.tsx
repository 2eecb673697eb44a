import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";

type Pairs<Value> = readonly (readonly [Value, string])[];

const pairsOf = <Value,>(options: SelectProps<Value>["options"]): Pairs<Value> =>
  (Array.isArray(options) ? options : Object.entries(options)) as Pairs<Value>;

interface SelectProps<Value> {
  label: string;
  value: Value;
  /** Each value with its text: as pairs, or as an object if the values are names. */
  options: Pairs<Value> | Record<NoInfer<Value> & string, string>;
  onChange: (value: Value) => void;
}

export function Select<Value>({ label, value, options, onChange }: SelectProps<Value>): JSX.Element {
  const [id, pairs] = [useId(), pairsOf(options)];
  return (
    <div class="field select">
      <label class="field-label" for={id}>
        {label}
      </label>
      <select
        id={id}
        value={String(value)}
        onChange={({ currentTarget }) => onChange(pairs[currentTarget.selectedIndex][0])}
      >
        {pairs.map(([option, text]) => (
          <option key={String(option)} value={String(option)}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

/** The same choice as a row of buttons. None is pressed if `value` is not among the options. */
export function Chips<Value>(props: SelectProps<Value> & { class?: string }): JSX.Element {
  const { label, value, options, onChange } = props;
  return (
    <div class={props.class ?? "chips"} role="group" aria-label={label}>
      {pairsOf(options).map(([option, text]) => (
        <button key={text} aria-pressed={option === value} onClick={() => onChange(option)}>
          {text}
        </button>
      ))}
    </div>
  );
}

interface CheckboxProps {
  checked: boolean;
  onChange: (checked: boolean) => void;
  children: ComponentChildren;
}

export function Checkbox({ checked, onChange, children }: CheckboxProps): JSX.Element {
  return (
    <label class="checkbox">
      <input type="checkbox" checked={checked} onChange={({ currentTarget }) => onChange(currentTarget.checked)} />
      <span>{children}</span>
    </label>
  );
}
