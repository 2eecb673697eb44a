/** A panel opens on the answer and the step. The rest waits behind one button, which opens it in every tab. */

import type { ComponentChildren, JSX } from "preact";
import { Icon } from "./IconButton.js";
import { useStore } from "./store-context.js";

export const useDetails = (): boolean => useStore().preferences.value.details;

/** What shows only while the details are open. */
export function Details({ children }: { children: ComponentChildren }): JSX.Element | null {
  return useDetails() ? <>{children}</> : null;
}

/** `holds` says what is behind it. An embedded figure has no such button, since its author chose what it shows. */
export function DetailsToggle({ holds }: { holds: string }): JSX.Element | null {
  const [{ embedded, prefer }, isOpen] = [useStore(), useDetails()];
  if (embedded) return null;
  return (
    <button class="details-toggle" aria-expanded={isOpen} onClick={() => prefer({ details: !isOpen })}>
      <Icon name={isOpen ? "more" : "forward"} />
      <span>
        <b>Details and settings</b> {!isOpen && <small>{holds}</small>}
      </span>
    </button>
  );
}
