/** A figure's keys. They act on the figure that has the focus, after the focused control's own. */

import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { perFigure, type Store } from "../model/store.js";
import { useStore } from "./store-context.js";

/** Calls `preventDefault` on the keys that it takes. */
type KeyHandler = (event: KeyboardEvent) => void;

/** In the order in which they are asked. */
const handlersOf = perFigure((): KeyHandler[] => []);

/** Whether keys go into text that the user is editing. */
export function isTyping(target: EventTarget | null): boolean {
  const textual = 'input:not([type="range"], [type="checkbox"], [type="radio"]), textarea, [contenteditable="true"]';
  return target instanceof Element && target.closest(textual) !== null;
}

/** The focused element of the document or the shadow tree that holds `node`. */
export const focusedNear = (node: Node): Element | null => (node.getRootNode() as Document | ShadowRoot).activeElement;

/** Whether no key is the figure's. A field that shows a number of the scene passes on Undo and Redo. */
function isBusy(target: Element, { ctrlKey, metaKey }: KeyboardEvent): boolean {
  if (target.closest("dialog, .menu:has(.menu-panel)")) return true;
  return isTyping(target) && !((ctrlKey || metaKey) && target.matches("[data-undoes-scene]"));
}

/** Whether a control that was reached by the keyboard needs this key. */
function needsKey(target: Element, { key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  if (ctrlKey || metaKey) return false;
  if (key === " ") return target.matches("button:not([data-space-plays]), input[type=checkbox], summary, select");
  return target.matches("select") || (target.matches("input") && /^(Arrow|Home|End)/.test(key));
}

/** Gives the figure the keys that are pressed within `root`, until the returned function is called. */
export function listenForKeys(store: Store, root: HTMLElement): () => void {
  /** A control that has the focus only because it was clicked. The user does not mean their next key for it. */
  let clicked: Element | null = null;

  function dispatch(event: KeyboardEvent): void {
    for (const handle of [...handlersOf(store)]) if (!event.defaultPrevented) handle(event);
  }
  function beforeControl(event: KeyboardEvent): void {
    if (event.target !== clicked || !clicked || isBusy(clicked, event)) return;
    dispatch(event);
    if (event.defaultPrevented) event.stopPropagation();
  }
  function afterControl(event: KeyboardEvent): void {
    const { target } = event;
    if (target instanceof Element && !isBusy(target, event) && !needsKey(target, event)) dispatch(event);
  }

  const listening = new AbortController();
  const { signal } = listening;
  root.addEventListener("click", ({ detail }) => detail > 0 && (clicked = focusedNear(root)), { signal });
  root.addEventListener("focusout", () => (clicked = null), { signal });
  root.addEventListener("keydown", beforeControl, { signal, capture: true });
  root.addEventListener("keydown", afterControl, { signal });
  return () => listening.abort();
}

/** Hears the figure's keys for as long as the component is shown. With `first`, it is asked before the shortcuts. */
export function useKeyHandler(handler: KeyHandler, { first = false } = {}): void {
  const handlers = handlersOf(useStore());
  const latest = useRef(handler);
  latest.current = handler;
  useLayoutEffect(() => {
    const handle: KeyHandler = (event) => latest.current(event);
    handlers.splice(first ? 0 : handlers.length, 0, handle);
    return () => void handlers.splice(handlers.indexOf(handle), 1);
  }, [handlers, first]);
}

/**
 * The figure's shortcuts, for as long as the component is shown. A name is `KeyboardEvent.key`, with
 * letters in lower case, after `mod+` for Ctrl or ⌘ and then `shift+`.
 */
export function useShortcuts(shortcuts: Record<string, (() => void) | undefined>, order?: { first: boolean }): void {
  useKeyHandler((event) => {
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    // AltGr, which some keyboards need for brackets, reads as Ctrl with Alt.
    const mod = (event.ctrlKey && !event.altKey) || event.metaKey;
    const action = shortcuts[mod ? `mod+${event.shiftKey ? "shift+" : ""}${key}` : key];
    if (!action || (event.altKey && key.length > 1)) return;
    event.preventDefault();
    action();
  }, order);
}

/** A ref for an element that takes the focus as it appears, if the control that had it is gone. */
export function useLostFocus<Kind extends HTMLElement>(isWanted = true): RefObject<Kind | null> {
  const element = useRef<Kind>(null);
  useLayoutEffect(() => {
    if (isWanted && document.activeElement === document.body) element.current?.focus({ preventScroll: true });
  }, [isWanted]);
  return element;
}
