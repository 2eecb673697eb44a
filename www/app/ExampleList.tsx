import type { JSX } from "preact";
import { openExample } from "../model/edits.js";
import type { Example, TabId } from "../../common/scene/scene.js";
import type { Store } from "../model/store.js";
import { hasTerrain } from "../../common/scene/tiles.js";
import { type MenuItem, MenuItems } from "../ui/Menu.js";
import { attempt } from "../ui/notices.js";
import { useStore } from "../ui/store-context.js";
import { EXAMPLE_GROUPS, type ExampleGroup } from "./examples.js";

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
export function ExampleList({ close }: { close: () => void }): JSX.Element {
  const store = useStore();
  const isOpen = ({ tab }: ExampleGroup): number => Number(tab === store.scene.value.tab);
  const itemsOf = ({ tab, examples }: ExampleGroup): MenuItem[] =>
    examples.map((example) => [example.title, example.notice, () => attempt(store, () => open(store, tab, example))]);
  return (
    <>
      {EXAMPLE_GROUPS.toSorted((a, b) => isOpen(b) - isOpen(a)).map((group) => (
        <section key={group.title}>
          <h2>{group.title}</h2>
          <MenuItems items={itemsOf(group)} close={close} />
        </section>
      ))}
    </>
  );
}
