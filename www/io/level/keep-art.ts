import { computed } from "@preact/signals";
import type { Store } from "../../model/store.js";
import { artOf } from "../../stage/art.js";

/** Fetches the art of whichever level the scene shows, after a reload or an Undo. Returns what stops it. */
export function followArt(store: Store): () => void {
  const wanted = computed(() => store.scene.value.tiles.art);
  return wanted.subscribe((key) => {
    if (!key || artOf(store).peek()?.key === key) return;
    import("./art-store.js")
      .then(({ loadArt }) => loadArt(key))
      .then((backdrop) => backdrop && wanted.peek() === key && (artOf(store).value = { key, backdrop }))
      // The level is whole without its art.
      .catch(() => undefined);
  });
}
