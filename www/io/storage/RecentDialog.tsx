import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../../../common/errors.js";
import { openRecording, playOf } from "../../model/recording.js";
import type { Store } from "../../model/store.js";
import { Dialog } from "../../ui/Dialog.js";
import { download } from "../../ui/download.js";
import { showOverlay, useCloseOverlay } from "../../ui/overlay.js";
import { useStore } from "../../ui/store-context.js";
import { askToKeepStorage } from "../../ui/web-storage.js";
import { restoreBackup, saveBackup } from "./backup.js";
import { type Entry, labelOf, MOST_OF_A_KIND } from "./database.js";
import { RecentRow } from "./RecentRow.js";
import type { Recents } from "./recents.js";
import { type Session, sessionOf } from "./session.js";
import { showingWork } from "./sketch.js";
import "./recent.css";

/** Whether the storage will last, and the way to a copy that does. Until the browser answers, it has not agreed. */
function Safekeeping({ onSave }: { onSave: () => void }): JSX.Element {
  const [isKept, setKept] = useState(false);
  useEffect(() => void askToKeepStorage().then(setKept), []);
  return (
    <div class={isKept ? "safekeeping row  aside" : "safekeeping row  dialog-note"}>
      <p>
        {isKept
          ? "This browser keeps them until you clear its data."
          : "This browser may clear them by itself: when its disk is short of room, or in Safari after a week without a visit."}
      </p>
      <button title="Open the file, here or elsewhere, to put them back" onClick={onSave}>
        Save all as one file
      </button>
    </div>
  );
}

/** Returns false if the entry is gone. Throws if it cannot be read. */
async function openEntry(store: Store, recents: Recents, { id, revision, kind, madeOn }: Entry): Promise<boolean> {
  if (kind === "run") {
    const run = await recents.loadRun(id);
    if (run) openRecording(store, run.content, run.work);
    return !!run;
  }
  // The open scene is its entry, unless another browser tab has gone on with that.
  if (revision === recents.versionOf(store.work.value ?? undefined)?.revision) {
    const { tab, step } = showingWork(store.scene.value, madeOn);
    store.show({ tab, step });
    return true;
  }
  const scene = await recents.loadScene(id);
  if (scene) store.adopt(showingWork(scene.content, madeOn), scene.work);
  return !!scene;
}

/** The user's own scenes and runs, newest first. `news` says what has just been added to them. */
function RecentDialog({ recents, flush, news }: Session & { news?: string }): JSX.Element {
  const [store, close] = [useStore(), useCloseOverlay()];
  const [entries, setEntries] = useState<Entry[]>();
  const [problem, setProblem] = useState<{ text: string; id?: string }>();
  const list = useRef<HTMLUListElement>(null);
  const { database } = recents;

  async function refreshAfter(act: Promise<unknown>): Promise<void> {
    try {
      await act;
      setEntries(await database.list());
      setProblem(undefined);
    } catch {
      setProblem({ text: "The browser's storage is full or turned off. Use Export → Scene file." });
    }
  }
  useLayoutEffect(() => void refreshAfter(flush()), []);

  async function open(entry: Entry): Promise<void> {
    try {
      if (await openEntry(store, recents, entry)) close();
      else setProblem({ text: `“${labelOf(entry)}” was deleted in another browser tab.` });
    } catch (error) {
      setProblem({ text: `Could not open “${labelOf(entry)}”. ${messageOf(error)}`, id: entry.id });
    }
  }
  async function saveUnread(id: string): Promise<void> {
    download("gridsweep-unread.json", (await database.read(id))?.file ?? "", "application/json");
  }
  function saveAll(): void {
    saveBackup(database).catch((error: unknown) => setProblem({ text: `Could not save them. ${messageOf(error)}` }));
  }
  function remove(id: string): void {
    list.current?.focus();
    void refreshAfter(database.remove(id));
  }

  const current = [store.work.value ?? undefined, playOf(store).work.value].map((work) => recents.versionOf(work)?.id);
  const rowOf = (entry: Entry): JSX.Element => (
    <RecentRow
      key={entry.id}
      entry={entry}
      isCurrent={current.includes(entry.id)}
      onOpen={() => void open(entry)}
      onRename={(name) => void refreshAfter(database.rename(entry.id, name))}
      onDelete={() => remove(entry.id)}
    />
  );
  const runs = entries?.filter(({ kind }) => kind === "run") ?? [];
  const unread = problem?.id;
  return (
    <Dialog title="Recent scenes" onClose={close}>
      {news && <p class="dialog-note tone-clear">{news}</p>}
      <p class="aside">
        Scenes that you paint or name stay until you delete them. Of changed examples, opened files and runs, the last{" "}
        {MOST_OF_A_KIND} of each are kept.
      </p>
      {!!entries?.length && <Safekeeping onSave={saveAll} />}
      {problem && (
        <p class="dialog-note" role="alert">
          {problem.text} {unread && <button onClick={() => void saveUnread(unread)}>Download it</button>}
        </p>
      )}
      {entries?.length === 0 && <p>None yet. Drag a handle or paint a tile, and that scene will be here.</p>}
      {runs.length > 0 && (
        <details class="fold recent-runs" open={runs[0] === entries?.[0] || undefined}>
          <summary>Runs of play ({runs.length})</summary>
          <ul class="recent-list">{runs.map(rowOf)}</ul>
        </details>
      )}
      <ul class="recent-list recent-scenes" ref={list} tabIndex={-1} aria-busy={!entries && !problem}>
        {entries?.filter(({ kind }) => kind !== "run").map(rowOf)}
      </ul>
    </Dialog>
  );
}

export function showRecent(store: Store, news?: string): void {
  const session = sessionOf(store).current;
  if (session) showOverlay(store, <RecentDialog {...session} news={news} />);
}

/** Adds the scenes of a file from “Save all as one file” to the list, and shows that. */
export async function openBackup(store: Store, file: Blob): Promise<void> {
  const session = sessionOf(store).current;
  if (session) showRecent(store, await restoreBackup(session.recents.database, file));
}
