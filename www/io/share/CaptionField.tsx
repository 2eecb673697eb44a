import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { LONGEST_CAPTION } from "../../../common/format/scene-fields.js";

export function CaptionField({ caption, onInput }: { caption: string; onInput: (text: string) => void }): JSX.Element {
  const id = useId();
  return (
    <div class="caption-field stack">
      <label for={id}>Caption</label>
      <textarea
        id={id}
        rows={2}
        maxLength={LONGEST_CAPTION}
        placeholder="What should the reader notice?"
        aria-describedby={`${id}-note`}
        value={caption}
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
      />
      <p id={`${id}-note`} class="aside">
        It stands over the picture until the scene is edited, which could make it untrue.
      </p>
    </div>
  );
}
