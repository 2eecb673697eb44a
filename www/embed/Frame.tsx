/** What surrounds every embedded figure: its caption, Reset, and the link to the tool. */

import type { ComponentType, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { FigureRoot } from "../figures/FigureRoot.js";
import { type PlateOptions, PlateOptionsContext } from "../figures/Plate.js";
import { writeFragment } from "../../common/format/link.js";
import type { Scene } from "../../common/scene/scene.js";
import type { Store } from "../model/store.js";
import { useStore } from "../ui/store-context.js";

/** In milliseconds. The link waits for a pause, so that a drag does not pack the scene in every frame. */
const LINK_DELAY = 150;

function ToolLink({ tool }: { tool: string }): JSX.Element {
  const scene = useStore().scene.value;
  const [fragment, setFragment] = useState<string>();
  useEffect(() => {
    let current = true;
    const write = (): void => void writeFragment(scene).then((written) => current && setFragment(written));
    const timer = setTimeout(write, fragment ? LINK_DELAY : 0);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [scene]);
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
  store: Store;
  /** The scene that the figure opened with. */
  first: Scene;
  View: ComponentType;
  options: PlateOptions;
  /** The tool's address, if there is one. */
  tool: string | undefined;
}

export function Frame({ store, first, View, options, tool }: Props): JSX.Element {
  const [resets, setResets] = useState(0);
  function reset(): void {
    store.visit(first);
    setResets(resets + 1);
  }
  return (
    <PlateOptionsContext.Provider value={options}>
      <FigureRoot store={store} class={`plate controls-${options.controls} panel-${options.panel}`}>
        {first.caption && <PlateCaption text={first.caption} />}
        <View key={resets} />
        <div class="plate-links" part="controls">
          <button type="button" onClick={reset}>
            Reset
          </button>
          {tool && <ToolLink tool={tool} />}
        </div>
      </FigureRoot>
    </PlateOptionsContext.Provider>
  );
}
