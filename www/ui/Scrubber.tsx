import type { JSX } from "preact";

interface Props {
  label: string;
  /** The position in words, such as "Step 3 of 9". */
  where: string;
  index: number;
  count: number;
  /** The least index. */
  first?: number;
  onSeek: (index: number) => void;
  onGrab?: () => void;
}

export function Scrubber({ label, where, index, count, first = 0, onSeek, onGrab }: Props): JSX.Element {
  return (
    <div class="scrubber">
      <input
        type="range"
        aria-label={label}
        aria-valuetext={where}
        min={first + 1}
        max={Math.max(count, 1)}
        value={index + 1}
        onPointerDown={onGrab}
        onInput={({ currentTarget }) => onSeek(currentTarget.valueAsNumber - 1)}
      />
      <span>{where}</span>
    </div>
  );
}
