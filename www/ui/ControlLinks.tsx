/** A caption may ask for a control that is folded away. Its name, in quotation marks, is then a link that brings it into sight. */

import type { ComponentChildren, JSX } from "preact";
import type { Store } from "../model/store.js";
import { useStore } from "./store-context.js";

/** As the panel labels them. Anything else that a caption quotes stays plain text. */
const CONTROLS = [
  ...["End y", "Step height", "Radius", "Max slope", "Nudge", "Box", "Points", "Swap ends"],
  ...["Drop through platforms", "Water stops it", "Grow the walls"],
];
const QUOTED_CONTROL = new RegExp(`(?<=“)(${CONTROLS.join("|")})(?=”)`);

const rendered = (): Promise<unknown> => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));

function controlNamed(name: string): HTMLElement | undefined {
  const controls = Array.from(document.querySelectorAll<HTMLElement>(".panel :is(input, button)"));
  const labelOf = (control: Element) =>
    control.getAttribute("aria-label") ?? (control.closest("label") ?? control).textContent;
  return controls.find((control) => labelOf(control)?.startsWith(name));
}

async function reveal({ prefer }: Store, name: string): Promise<void> {
  prefer({ details: true });
  await rendered();
  // The items' fields are there only while their fold is open.
  if (!controlNamed(name)) document.querySelector(".item-fields")?.setAttribute("open", "");
  await rendered();
  controlNamed(name)?.scrollIntoView({ block: "center" });
  controlNamed(name)?.focus({ preventScroll: true });
}

export function ControlLinks({ text }: { text: string }): ComponentChildren {
  const store = useStore();
  function link(name: string): JSX.Element {
    function onClick(event: MouseEvent): void {
      event.preventDefault();
      void reveal(store, name);
    }
    return (
      <a href="#" title="Show it in the panel" onClick={onClick}>
        {name}
      </a>
    );
  }
  return text.split(QUOTED_CONTROL).map((part, index) => (index % 2 ? link(part) : part));
}
