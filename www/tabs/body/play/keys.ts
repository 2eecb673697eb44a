import { useLayoutEffect } from "preact/hooks";
import { isTyping } from "../../../ui/shortcuts.js";
import type { Action, Game } from "./game.js";

/** By the key's place, so that they lie together on any layout. */
const LETTERS: Record<string, Action | undefined> = { KeyA: "left", KeyD: "right", KeyW: "jump" };
/** While paused, these scrub and resume instead, as they do for steps. */
const WHILE_PLAYING: Record<string, Action | undefined> = {
  ArrowLeft: "left",
  ArrowRight: "right",
  ArrowUp: "jump",
  Space: "jump",
};

/** The keys that are held down to run and jump. */
export function useGameKeys(game: Game): void {
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const { target, code } = event;
      if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || isTyping(target)) return;
      if (target instanceof Element && target.closest("dialog, select")) return;
      const playing = game.pausedAt.value === null;
      // A key still down from before a fall must not scrub, or start the game again.
      if (event.repeat && game.isHeld(code)) event.preventDefault();
      const action = LETTERS[code] ?? (playing ? WHILE_PLAYING[code] : undefined);
      if (!action) return;
      event.preventDefault();
      if (!event.repeat) game.hold(code, action);
    }
    const listening = new AbortController();
    const { signal } = listening;
    // On the root, it comes after an element's own keys and before the page's shortcuts.
    document.documentElement.addEventListener("keydown", onKeyDown, { signal });
    window.addEventListener("keyup", ({ code }) => game.release(code), { signal, capture: true });
    window.addEventListener("blur", () => game.releaseAll(), { signal });
    return () => listening.abort();
  }, [game]);
}
