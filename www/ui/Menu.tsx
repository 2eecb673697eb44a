import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "./IconButton.js";

interface Props {
  label: string;
  /** Shown in place of the label. */
  icon?: ComponentChildren;
  /** Rendered only while the menu is open. */
  children: (close: () => void) => ComponentChildren;
}

/** A button that opens a panel. Escape or a press elsewhere closes it. */
export function Menu({ label, icon, children }: Props): JSX.Element {
  const [open, setOpen] = useState(false);
  const [root, button, id] = [useRef<HTMLDivElement>(null), useRef<HTMLButtonElement>(null), useId()];

  function close(): void {
    setOpen(false);
    button.current?.focus();
  }

  useLayoutEffect(() => {
    if (!open) return undefined;
    const listening = new AbortController();
    for (const type of ["pointerdown", "focusin"]) {
      const closeIfElsewhere = (event: Event): void => {
        const target = event.target as Element;
        if (root.current?.contains(target)) return;
        setOpen(false);
        // A press that closes the menu must not also paint the picture under it.
        if (type === "pointerdown" && target.closest(".surface")) event.stopPropagation();
      };
      document.addEventListener(type, closeIfElsewhere, { signal: listening.signal, capture: true });
    }
    return () => listening.abort();
  }, [open, root]);

  function onKeyDown(event: KeyboardEvent): void {
    if (!open) return;
    // The page's shortcuts rest while a menu is open.
    event.stopPropagation();
    if (event.key === "Escape") close();
    if (event.key !== "ArrowDown" && event.key !== "ArrowUp") return;
    const items = [...(root.current?.querySelectorAll("button") ?? [])];
    const next = items.findIndex((item) => item === event.target) + (event.key === "ArrowDown" ? 1 : -1);
    items.at(next % items.length)?.focus();
    event.preventDefault();
  }

  return (
    <div class="menu" ref={root} onKeyDown={onKeyDown}>
      <button
        class={icon ? "icon-button" : "quiet"}
        aria-label={icon ? label : undefined}
        title={icon ? label : undefined}
        ref={button}
        aria-expanded={open}
        aria-controls={open ? id : undefined}
        onClick={() => setOpen(!open)}
      >
        {icon ?? label}
        {!icon && <Icon name="more" />}
      </button>
      {open && (
        <div class="menu-panel" id={id}>
          {children(close)}
        </div>
      )}
    </div>
  );
}

/** A title, a line about it, and what choosing it does. */
export type MenuItem = readonly [string, string, () => void];

export function MenuItems({ items, close }: { items: readonly MenuItem[]; close: () => void }): JSX.Element[] {
  function choose(act: () => void): void {
    close();
    act();
  }
  return items.map(([title, detail, act]) => (
    <button key={title} class="menu-item" onClick={() => choose(act)}>
      <strong>{title}</strong>
      <span>{detail}</span>
    </button>
  ));
}
