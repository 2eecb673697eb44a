/** A link in the address bar. It stays there for as long as its scene is only looked at. */

import { effect } from "@preact/signals";
import { holdsScene, readFragment } from "../../../common/format/link.js";
import type { Store } from "../../model/store.js";
import { reportProblem } from "../../ui/notices.js";

/** Opens the address's scene, now and whenever the address changes. */
export async function followAddress(store: Store): Promise<void> {
  /** The `framing` of the link's scene. Any other picture, and any edit, leaves the link. */
  let linked: number | undefined;

  async function open(): Promise<void> {
    const fragment = location.hash;
    linked = undefined;
    if (!holdsScene(fragment)) return;
    try {
      const opened = await readFragment(fragment);
      if (location.hash !== fragment) return;
      store.visit(opened);
      linked = store.framing.peek();
    } catch (error) {
      reportProblem(store, error, "Could not open the link. ");
    }
  }

  effect(() => {
    const [framing, work] = [store.framing.value, store.work.value];
    if (linked === undefined || (framing === linked && !work)) return;
    linked = undefined;
    // So that a reload does not open the link again, over what followed it.
    history.replaceState(null, "", location.pathname + location.search);
  });
  addEventListener("hashchange", () => void open());
  await open();
}
