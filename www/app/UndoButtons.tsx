import type { JSX } from "preact";
import { type Scene, showsSegments, type TabId } from "../../common/scene/scene.js";
import { IconButton } from "../ui/IconButton.js";
import { notify } from "../ui/notices.js";
import { useShortcuts } from "../ui/shortcuts.js";
import { useStore } from "../ui/store-context.js";
import { type Tab, TABS } from "./tabs.js";

/** The tab that shows what differs between two scenes, unless the open one does. */
function tabOfUnseenChange(before: Scene, after: Scene): Tab | undefined {
  const differs = (...keys: (keyof Scene)[]): boolean => keys.some((key) => before[key] !== after[key]);
  const onTiles = differs("tiles", "rules", "offset", "from", "to");
  const showing: Record<TabId, boolean> = {
    sweep: onTiles || differs("y_up"),
    segments: differs("segments", "y_up"),
    body: onTiles || differs("body", "y_up"),
    "3d": differs("voxels"),
    compare: showsSegments(after) ? differs("segments", "y_up") : onTiles || differs("body", "y_up"),
  };
  return showing[after.tab] ? undefined : TABS.find(({ id }) => showing[id]);
}

/** Undo and Redo stay on the open tab. If their change is on another, they say so. */
export function UndoButtons(): JSX.Element {
  const store = useStore();
  const { scene, canUndo, canRedo, show } = store;
  const telling = (verb: string, travel: () => void) => (): void => {
    const before = scene.peek();
    travel();
    const tab = tabOfUnseenChange(before, scene.peek());
    if (!tab) return;
    const run = (): void => show({ tab: tab.id, step: null, caption: "" });
    notify(store, `${verb} a change on the ${tab.title} tab.`, "done", { label: "Show it", run });
  };
  const [undo, redo] = [telling("Undid", store.undo), telling("Redid", store.redo)];
  useShortcuts({ "mod+z": undo, "mod+shift+z": redo, "mod+y": redo });
  return (
    <div class="history">
      <IconButton icon="undo" label="Undo" keys="Ctrl+Z" idle={!canUndo.value} onClick={undo} />
      <IconButton icon="redo" label="Redo" keys="Ctrl+Y" idle={!canRedo.value} onClick={redo} />
    </div>
  );
}
