import { useEffect, useRef } from "preact/hooks";

/** Whether keys go into text that the user is editing. */
export function isTyping(target: EventTarget | null): boolean {
  const textual = 'input:not([type="range"], [type="checkbox"], [type="radio"]), textarea, [contenteditable="true"]';
  return target instanceof Element && target.closest(textual) !== null;
}

function belongsToTarget({ target, key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (isTyping(target) || target.closest("dialog")) return true;
  if (ctrlKey || metaKey) return false;
  if (key === " ") return target.matches("button:not([data-space-plays]), input[type=checkbox], summary, select");
  return target.matches("select") || (target.matches("input") && /^(Arrow|Home|End)/.test(key));
}

/**
 * Page-wide keys, for as long as the component is shown. A name is `KeyboardEvent.key`, with
 * letters in lower case, after `mod+` for Ctrl or ⌘ and then `shift+`.
 */
export function useShortcuts(shortcuts: Record<string, (() => void) | undefined>): void {
  const latest = useRef(shortcuts);
  latest.current = shortcuts;
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (event.defaultPrevented || belongsToTarget(event)) return;
      const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
      // AltGr, which some keyboards need for brackets, reads as Ctrl with Alt.
      const mod = (event.ctrlKey && !event.altKey) || event.metaKey;
      const action = latest.current[mod ? `mod+${event.shiftKey ? "shift+" : ""}${key}` : key];
      if (!action || (event.altKey && key.length > 1)) return;
      event.preventDefault();
      action();
    }
    document.addEventListener("keydown", onKeyDown);
    return () => document.removeEventListener("keydown", onKeyDown);
  }, []);
}
