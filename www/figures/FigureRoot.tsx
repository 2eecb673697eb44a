import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Store } from "../model/store.js";
import { NoticeBar } from "../ui/NoticeBar.js";
import { listenForKeys, useShortcuts } from "../ui/shortcuts.js";
import { StoreContext, useStore } from "../ui/store-context.js";

interface Props {
  store: Store;
  class?: string;
  children: ComponentChildren;
}

/** One of many figures in a document. It hands down the store, and takes keys only while it has the focus. */
export function FigureRoot({ store, children, ...rest }: Props): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => (root.current ? listenForKeys(store, root.current) : undefined), [store]);
  return (
    <StoreContext.Provider value={store}>
      <div ref={root} class={rest.class} data-figure tabIndex={-1}>
        <UndoKeys />
        {children}
        <NoticeBar />
      </div>
    </StoreContext.Provider>
  );
}

function UndoKeys(): null {
  const { undo, redo } = useStore();
  useShortcuts({ "mod+z": undo, "mod+shift+z": redo, "mod+y": redo });
  return null;
}
