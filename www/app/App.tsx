import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { BesideHeading } from "../figures/steps/StepSentence.js";
import { ShareControls } from "../io/ShareControls.js";
import type { Scene } from "../../common/scene/scene.js";
import type { Store } from "../model/store.js";
import { IconButton } from "../ui/IconButton.js";
import { lazy } from "../ui/lazy.js";
import { Menu } from "../ui/Menu.js";
import { listenForKeys, useShortcuts } from "../ui/shortcuts.js";
import { StoreContext, useStore } from "../ui/store-context.js";
import { Help } from "./Help.js";
import { PresentButton, presentedOf } from "./present/presenting.js";
import { type Tab, TABS } from "./tabs.js";
import { TabView } from "./TabView.js";
import { UndoButtons } from "./UndoButtons.js";

const ExampleList = lazy("the examples", async () => (await import("./ExampleList.js")).ExampleList);
const Presentation = lazy("the slides", async () => (await import("./present/Presentation.js")).Presentation);

const tabOf = ({ tab }: Scene): Tab => TABS.find(({ id }) => id === tab) ?? TABS[0];

/** The open tab. A drag, which changes the scene, does not render its user again. */
function useOpenTab(): Tab {
  const store = useStore();
  return useMemo(() => computed(() => tabOf(store.scene.value)), [store]).value;
}

function TabList(): JSX.Element {
  const [{ show }, openTab] = [useStore(), useOpenTab()];
  function select(tab: Tab): void {
    if (tab !== openTab) show({ tab: tab.id, step: null, caption: "" });
  }
  function onKeyDown(event: KeyboardEvent): void {
    const at = TABS.indexOf(openTab);
    const index = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    const tab = index === undefined ? undefined : TABS.at(index % TABS.length);
    if (!tab) return;
    event.preventDefault();
    select(tab);
    document.getElementById(`tab-${tab.id}`)?.focus();
  }
  return (
    <div class="tabs" role="tablist" aria-label="Views" onKeyDown={onKeyDown}>
      {TABS.map((tab) => (
        <button
          key={tab.id}
          role="tab"
          id={`tab-${tab.id}`}
          aria-selected={tab === openTab}
          aria-controls="tab-panel"
          tabIndex={tab === openTab ? 0 : -1}
          onClick={() => select(tab)}
        >
          {tab.title}
        </button>
      ))}
    </div>
  );
}

function Header(): JSX.Element {
  const [helping, setHelping] = useState(false);
  useShortcuts({ "?": () => setHelping(true) });
  return (
    <header class="header">
      <h1 class="inline">
        <img src="./icon.svg" alt="" width="24" height="24" />
        <span>gridsweep</span>
      </h1>
      <TabList />
      <a class="learn" href="./learn/" title="A lesson that derives DDA and segment intersection">
        Learn
      </a>
      <UndoButtons />
      <div class="actions">
        <Menu label="Examples">{(close) => <ExampleList close={close} />}</Menu>
        <ShareControls />
        <IconButton icon="help" label="Help" keys="?" onClick={() => setHelping(true)} />
      </div>
      {helping && <Help onClose={() => setHelping(false)} />}
    </header>
  );
}

const PRESENT_BUTTON = <PresentButton />;

function Tool(): JSX.Element {
  const [tab, presented] = [useOpenTab(), presentedOf(useStore()).value];
  if (presented) return <Presentation scene={presented} tab={tabOf(presented)} />;
  return (
    <>
      <Header />
      <main>
        <div id="tab-panel" role="tabpanel" aria-labelledby={`tab-${tab.id}`}>
          <BesideHeading.Provider value={PRESENT_BUTTON}>
            <TabView tab={tab} />
          </BesideHeading.Provider>
        </div>
      </main>
    </>
  );
}

/** The tool is the only figure in its document, so it takes keys wherever the focus is. */
export function App({ store }: { store: Store }): JSX.Element {
  useLayoutEffect(() => listenForKeys(store, document.documentElement), [store]);
  return (
    <StoreContext.Provider value={store}>
      <Tool />
    </StoreContext.Provider>
  );
}
