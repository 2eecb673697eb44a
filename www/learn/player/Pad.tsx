/** The keys of a game, and buttons that stand for them. */

import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { isTyping } from "../../ui/shortcuts.js";
import type { Keys } from "./physics.js";

type Action = "left" | "right" | "jump";

const KEYS: Record<string, Action | undefined> = {
  ArrowLeft: "left",
  ArrowRight: "right",
  ArrowUp: "jump",
  " ": "jump",
};
const BUTTONS = [
  ["left", "◀\ufe0e", "Walk left"],
  ["right", "▶\ufe0e", "Walk right"],
  ["jump", "Jump", "Jump"],
] as const;

/** A tap lasts this many frames at least, so that none is lost between two of them. */
const TAP_FRAMES = 3;

class HeldKeys {
  readonly held = new Set<Action>();
  readonly #framesLeft = { left: 0, right: 0, jump: 0 };

  tap(action: Action): void {
    this.#framesLeft[action] = TAP_FRAMES;
  }

  /** Call once a frame. */
  readonly read = (): Keys => {
    const isDown = (action: Action): boolean => this.#framesLeft[action]-- > 0 || this.held.has(action);
    return { run: Number(isDown("right")) - Number(isDown("left")), jump: isDown("jump") };
  };
}

/** Whether a key belongs to the control that has the focus. */
const isTaken = ({ target, key }: KeyboardEvent): boolean =>
  isTyping(target) || (target instanceof Element && target.matches(key === " " ? "button, input" : ".handle"));

export function Pad({ onPress }: { onPress: (readKeys: () => Keys) => void }): JSX.Element {
  const [keys, group, latest] = [useMemo(() => new HeldKeys(), []), useRef<HTMLDivElement>(null), useRef(onPress)];
  latest.current = onPress;
  function tap(action: Action): void {
    keys.tap(action);
    latest.current(keys.read);
  }
  function hold(action: Action): void {
    keys.held.add(action);
    tap(action);
  }

  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const action = KEYS[event.key];
      if (!action || isTaken(event) || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      event.stopPropagation();
      if (!event.repeat) hold(action);
    }
    const [figure, listening] = [group.current?.closest<HTMLElement>("[data-figure]"), new AbortController()];
    const options = { capture: true, signal: listening.signal };
    figure?.addEventListener("keydown", onKeyDown, options);
    figure?.addEventListener("keyup", ({ key }) => KEYS[key] && keys.held.delete(KEYS[key]), options);
    figure?.addEventListener("focusout", () => keys.held.clear(), options);
    return () => listening.abort();
  }, []);

  function onPointerDown(event: PointerEvent & { currentTarget: HTMLElement }, action: Action): void {
    // The figure takes the focus now. Were it to move later, that would let go of the keys.
    event.currentTarget.closest<HTMLElement>("[data-figure]")?.focus({ preventScroll: true });
    event.currentTarget.setPointerCapture(event.pointerId);
    hold(action);
  }
  return (
    <div class="chips pad" role="group" aria-label="Play" ref={group}>
      {BUTTONS.map(([action, text, name]) => (
        <button
          key={action}
          type="button"
          aria-label={name}
          onPointerDown={(event) => onPointerDown(event, action)}
          onMouseDown={(event) => event.preventDefault()}
          onLostPointerCapture={() => keys.held.delete(action)}
          onContextMenu={(event) => event.preventDefault()}
          onClick={({ detail }) => detail === 0 && tap(action)}
        >
          {text}
        </button>
      ))}
    </div>
  );
}
