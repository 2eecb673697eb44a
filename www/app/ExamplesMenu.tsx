import type { JSX } from "preact";
import { openExample } from "../model/edits.js";
import type { Example, TabId } from "../../common/scene/scene.js";
import type { Store } from "../model/store.js";
import { hasTerrain } from "../../common/scene/tiles.js";
import { Menu, type MenuItem, MenuItems } from "../ui/Menu.js";
import { attempt } from "../ui/notices.js";
import { useStore } from "../ui/store-context.js";
import { type Tab, TABS } from "./tabs.js";

/** Compare can show a sweep or a pair of segments itself, so it stays open for those. */
function open(store: Store, tab: TabId, example: Example): void {
  const { tab: shown, compared } = store.scene.value;
  const subject = tab === "sweep" ? "grid" : tab === "segments" ? "segments" : undefined;
  if (shown !== "compare" || !subject) return openExample(store, tab, example);
  const patch = example.scene();
  if (patch.fan || (patch.tiles && hasTerrain(patch.tiles))) return openExample(store, tab, example);
  openExample(store, "compare", {
    ...example,
    scene: () => ({ ...patch, step: null, compared: { ...compared, subject } }),
  });
}

/** Every tab's examples, the open tab's first. */
export function ExamplesMenu(): JSX.Element {
  const store = useStore();
  const { scene } = store;
  const itemsOf = ({ id, examples }: Tab): MenuItem[] =>
    examples.map((example) => [example.title, example.notice, () => attempt(store, () => open(store, id, example))]);
  return (
    <Menu label="Examples">
      {(close) =>
        TABS.filter(({ examples }) => examples.length > 0)
          .toSorted((a, b) => Number(b.id === scene.value.tab) - Number(a.id === scene.value.tab))
          .map((tab) => (
            <section key={tab.id}>
              <h2>{tab.title}</h2>
              <MenuItems items={itemsOf(tab)} close={close} />
            </section>
          ))
      }
    </Menu>
  );
}
