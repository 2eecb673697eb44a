import { useLayoutEffect } from "preact/hooks";
import { useKeyHandler } from "../../../ui/shortcuts.js";
import type { Game } from "./game.js";
import type { Action } from "./steering.js";

/** By the key's place, so that they lie together on any layout. */
const LETTERS: Record<string, Action | undefined> = { KeyA: "left", KeyD: "right", KeyW: "jump", KeyS: "down" };
/** While paused, these scrub and resume instead, as they do for steps. */
const WHILE_PLAYING: Record<string, Action | undefined> = {
  ArrowLeft: "left",
  ArrowRight: "right",
  ArrowUp: "jump",
  ArrowDown: "down",
  Space: "jump",
};

/** The keys that are held down to run and jump. */
export function useGameKeys(game: Game): void {
  function onKeyDown(event: KeyboardEvent): void {
    const { code } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const playing = !game.paused.value;
    // A key still down from before a fall must not scrub.
    if (event.repeat && game.steering.isHeld(code)) event.preventDefault();
    const action = LETTERS[code] ?? (playing ? WHILE_PLAYING[code] : undefined);
    if (!action) return;
    event.preventDefault();
    if (event.repeat) return;
    game.steering.hold(code, action);
    game.steered();
  }
  useKeyHandler(onKeyDown, { first: true });
  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    window.addEventListener("keyup", ({ code }) => game.steering.release(code), { signal, capture: true });
    window.addEventListener("blur", () => game.steering.releaseAll(), { signal });
    return () => listening.abort();
  }, [game]);
}
