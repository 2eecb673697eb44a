/** The keys of a game, and buttons that stand for them. */

import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { PadButton } from "../../tabs/body/play/PadButton.js";
import { type Action, Steering } from "../../tabs/body/play/steering.js";
import { isTyping } from "../../ui/shortcuts.js";
import type { Keys } from "./physics.js";

const KEYS: Partial<Record<string, Action>> = { ArrowLeft: "left", ArrowRight: "right", ArrowUp: "jump", " ": "jump" };

/** A tap lasts this many frames at least, so that none is lost between two of them. */
const TAP_FRAMES = 3;

/** Whether a key belongs to the control that has the focus. */
const isTaken = ({ target, key }: KeyboardEvent): boolean =>
  isTyping(target) || (target instanceof Element && target.matches(key === " " ? "button, input" : ".handle"));

export function Pad({ onPress }: { onPress: (readKeys: () => Keys) => void }): JSX.Element {
  const steering = useMemo(() => new Steering(TAP_FRAMES), []);
  const [group, latest] = [useRef<HTMLDivElement>(null), useRef(onPress)];
  latest.current = onPress;
  const steers = { steering, onPress: () => latest.current(() => steering.take(1)) };
  const figureOf = () => group.current?.closest<HTMLElement>("[data-figure]");

  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const action = KEYS[event.key];
      if (!action || isTaken(event) || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      event.stopPropagation();
      if (event.repeat) return;
      steering.hold(event.key, action);
      steers.onPress();
    }
    const [figure, listening] = [figureOf(), new AbortController()];
    const options = { capture: true, signal: listening.signal };
    figure?.addEventListener("keydown", onKeyDown, options);
    figure?.addEventListener("keyup", ({ key }) => steering.release(key), options);
    figure?.addEventListener("focusout", () => steering.releaseAll(), options);
    return () => listening.abort();
  }, []);

  // The figure takes the focus as a button is pressed. Were it to move later, that would let go of the keys.
  return (
    <div
      class="chips pad"
      role="group"
      aria-label="Play"
      ref={group}
      onPointerDownCapture={() => figureOf()?.focus({ preventScroll: true })}
      onMouseDown={(event) => event.preventDefault()}
    >
      <PadButton {...steers} action="left" label="Walk left" face={"◀\ufe0e"} />
      <PadButton {...steers} action="right" label="Walk right" face={"▶\ufe0e"} />
      <PadButton {...steers} action="jump" label="Jump" />
    </div>
  );
}
