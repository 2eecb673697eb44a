import type { ComponentChildren, JSX } from "preact";
import { type Action, Steering } from "./steering.js";

/** How long a button acts when it is clicked without being held, as by Enter or a screen reader. */
const CLICK_FRAMES = 8;

interface Props {
  steering: Steering;
  action: Action;
  label: string;
  /** Shown in place of the label. */
  face?: ComponentChildren;
  onPress: () => void;
}

/** A button that stands for one of a game's keys. */
export function PadButton({ steering, action, label, face = label, onPress }: Props): JSX.Element {
  return (
    <button
      aria-label={label}
      onPointerDown={({ currentTarget, pointerId }) => {
        currentTarget.setPointerCapture(pointerId);
        steering.hold(pointerId, action);
        onPress();
      }}
      onPointerUp={({ pointerId }) => steering.release(pointerId)}
      onPointerCancel={({ pointerId }) => steering.release(pointerId)}
      onClick={({ detail }) => {
        if (detail > 0) return;
        steering.tap(action, CLICK_FRAMES);
        onPress();
      }}
      onContextMenu={(event) => event.preventDefault()}
    >
      {face}
    </button>
  );
}
