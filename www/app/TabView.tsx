import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { showsTrail } from "../../common/scene/scene.js";
import { Lazy } from "../ui/Lazy.js";
import { useStore } from "../ui/store-context.js";
import { REPLAYS, type Tab } from "./tabs.js";

/** A tab's own view, or the replay of a log while the scene shows one. */
export function TabView({ tab: { id, title, view: own } }: { tab: Tab }): JSX.Element {
  const store = useStore();
  const isReplay = useMemo(() => computed(() => showsTrail(store.scene.value)), [store]).value;
  const view = isReplay ? REPLAYS[id === "3d" ? 3 : 2] : own;
  if (!("load" in view)) return <view.component />;
  return <Lazy key={isReplay || id} load={view.load} name={isReplay ? "the replay" : `the ${title} tab`} />;
}
