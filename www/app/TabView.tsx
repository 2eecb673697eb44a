import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { showsTrail } from "../../common/scene/scene.js";
import { lazy } from "../ui/lazy.js";
import { useStore } from "../ui/store-context.js";
import type { Tab } from "./tabs.js";

const Replay = lazy("the replay", async () => (await import("../tabs/replay/Replay.js")).load());

/** A tab's own view, or the replay of a log while the scene shows one. */
export function TabView({ tab }: { tab: Tab }): JSX.Element {
  const store = useStore();
  const isReplay = useMemo(() => computed(() => showsTrail(store.scene.value)), [store]).value;
  return isReplay ? <Replay /> : <tab.View />;
}
