import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";

interface SelectProps<Value> {
  label: string;
  value: Value;
  /** Each value with its text. */
  options: readonly (readonly [Value, string])[];
  onChange: (value: Value) => void;
}

export function Select<Value>({ label, value, options, onChange }: SelectProps<Value>): JSX.Element {
  const id = useId();
  return (
    <div class="field select">
      <label class="field-label" for={id}>
        {label}
      </label>
      <select
        id={id}
        value={String(value)}
        onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex][0])}
      >
        {options.map(([option, text]) => (
          <option key={String(option)} value={String(option)}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

/** The same choice as a row of buttons. None is pressed if `value` is not among the options. */
export function Chips<Value>({ label, value, options, onChange }: SelectProps<Value>): JSX.Element {
  return (
    <div class="chips" role="group" aria-label={label}>
      {options.map(([option, text]) => (
        <button key={text} type="button" aria-pressed={option === value} onClick={() => onChange(option)}>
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
