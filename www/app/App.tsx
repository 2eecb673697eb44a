import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { canRedo, canUndo, redo, scene, show, undo } from "../model/store.js";
import { levelCaptionOn } from "../ui/overlay.js";
import { ShareControls } from "../io/ShareControls.js";
import { IconButton } from "../ui/IconButton.js";
import { Lazy } from "../ui/Lazy.js";
import { ExamplesMenu } from "./ExamplesMenu.js";
import { Help } from "./Help.js";
import { notice } from "../ui/notices.js";
import { useShortcuts } from "../ui/shortcuts.js";
import { type Tab, TABS } from "./tabs.js";

const openTab = computed(() => TABS.find(({ id }) => id === scene.value.tab) ?? TABS[0]);

function select(tab: Tab): void {
  if (tab !== openTab.value) show({ tab: tab.id, step: null, caption: levelCaptionOn(tab.id) });
}

function TabList(): JSX.Element {
  function onKeyDown(event: KeyboardEvent): void {
    const at = TABS.indexOf(openTab.value);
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
          type="button"
          role="tab"
          id={`tab-${tab.id}`}
          aria-selected={tab === openTab.value}
          aria-controls="tab-panel"
          tabIndex={tab === openTab.value ? 0 : -1}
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
  useShortcuts({ "mod+z": undo, "mod+shift+z": redo, "mod+y": redo, "?": () => setHelping(true) });
  return (
    <header class="header">
      <h1>
        <img src="./icon.svg" alt="" width="24" height="24" />
        <span>gridsweep</span>
      </h1>
      <TabList />
      <div class="history">
        <IconButton icon="undo" label="Undo" keys="Ctrl+Z" idle={!canUndo.value} onClick={undo} />
        <IconButton icon="redo" label="Redo" keys="Ctrl+Y" idle={!canRedo.value} onClick={redo} />
      </div>
      <div class="actions">
        <ExamplesMenu />
        <ShareControls />
        <IconButton icon="help" label="Help" keys="?" onClick={() => setHelping(true)} />
      </div>
      {helping && <Help onClose={() => setHelping(false)} />}
    </header>
  );
}

function NoticeBar(): JSX.Element {
  const shown = notice.value;
  return (
    <div class="notices" aria-live="polite">
      {shown && (
        <div class={`notice ${shown.tone}`}>
          <p role={shown.tone === "problem" ? "alert" : undefined}>{shown.text}</p>
          {shown.action && (
            <button type="button" onClick={shown.action.run}>
              {shown.action.label}
            </button>
          )}
          <IconButton icon="close" label="Dismiss" onClick={() => (notice.value = null)} />
        </div>
      )}
    </div>
  );
}

export function App(): JSX.Element {
  const { id, title, view } = openTab.value;
  return (
    <>
      <Header />
      <main>
        <div id="tab-panel" role="tabpanel" aria-labelledby={`tab-${id}`}>
          {"load" in view ? <Lazy key={id} load={view.load} name={`the ${title} tab`} /> : <view.component />}
        </div>
        <NoticeBar />
      </main>
    </>
  );
}
