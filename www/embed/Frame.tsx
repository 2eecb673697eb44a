/** What surrounds every embedded figure: its caption, Reset, and the link to the tool. */

import type { ComponentType, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type PlateOptions, PlateOptionsContext } from "../figures/Plate.js";
import { writeFragment } from "../../common/format/link.js";
import type { Scene } from "../../common/scene/scene.js";
import { NoticeBar } from "../ui/NoticeBar.js";
import { useSettled } from "../ui/settled.js";
import { listenForKeys, useShortcuts } from "../ui/shortcuts.js";
import { useStore } from "../ui/store-context.js";

function ToolLink({ tool }: { tool: string }): JSX.Element {
  const fragment = useSettled(useStore().scene.value, writeFragment);
  return (
    <a href={fragment && tool + fragment} target="_blank" rel="noopener">
      Open in the tool
    </a>
  );
}

/** An edit may make a caption untrue, and so ends it. Its room is kept, so that the picture stays under the finger. */
function PlateCaption({ text }: { text: string }): JSX.Element {
  const holds = !!useStore().scene.value.caption;
  return (
    <p class="plate-caption" style={{ visibility: holds ? undefined : "hidden" }}>
      {text}
    </p>
  );
}

interface Props {
  /** The scene that the figure opened with. */
  first: Scene;
  View: ComponentType;
  options: PlateOptions;
  /** The tool's address, if there is one. */
  tool: string | undefined;
}

/** One of many figures in a document, so it takes keys only while it has the focus. */
export function Frame({ first, View, options, tool }: Props): JSX.Element {
  const store = useStore();
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => (root.current ? listenForKeys(store, root.current) : undefined), [store]);
  useShortcuts({ "mod+z": store.undo, "mod+shift+z": store.redo, "mod+y": store.redo });
  const [resets, setResets] = useState(0);
  function reset(): void {
    store.visit(first);
    setResets(resets + 1);
  }
  return (
    <PlateOptionsContext.Provider value={options}>
      <div ref={root} class={`plate controls-${options.controls} panel-${options.panel}`} data-figure tabIndex={-1}>
        {first.caption && <PlateCaption text={first.caption} />}
        <View key={resets} />
        <div class="plate-links" part="controls">
          <button onClick={reset}>Reset</button>
          {tool && <ToolLink tool={tool} />}
        </div>
        <NoticeBar />
      </div>
    </PlateOptionsContext.Provider>
  );
}
