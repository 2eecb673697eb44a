import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../../../common/errors.js";
import type { Store } from "../../model/store.js";
import { Dialog } from "../../ui/Dialog.js";
import { download } from "../../ui/download.js";
import { IconButton } from "../../ui/IconButton.js";
import { showOverlay, useCloseOverlay } from "../../ui/overlay.js";
import { useStore } from "../../ui/store-context.js";
import { type Entry, labelOf, MOST_UNNAMED } from "./database.js";
import { type Session, sessionOf } from "./session.js";
import { type Sketch, SKETCH_SIZE } from "./sketch.js";
import "./recent.css";

const LONGEST_NAME = 100;
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

function Thumbnail({ sketch: { boxes, lines } }: { sketch: Sketch }): JSX.Element {
  return (
    <svg class="thumbnail" viewBox={`0 0 ${SKETCH_SIZE.join(" ")}`} aria-hidden="true">
      <path
        class="solids"
        d={boxes.map(([x, y, width, height]) => `M${x} ${y}h${width}v${height}h${-width}z`).join("")}
      />
      <path class="paths" d={lines.map(([x0, y0, x1, y1]) => `M${x0} ${y0}L${x1} ${y1}`).join("")} />
    </svg>
  );
}

interface RowProps {
  entry: Entry;
  isCurrent: boolean;
  onOpen: () => void;
  onRename: (name: string) => void;
  onDelete: () => void;
}

function Row({ entry, isCurrent, onOpen, onRename, onDelete }: RowProps): JSX.Element {
  const [mode, setMode] = useState<"naming" | "deleting" | "done">();
  const row = useRef<HTMLLIElement>(null);
  const name = labelOf(entry);
  // Each mode replaces the control that began it, so the focus is handed on.
  useLayoutEffect(() => (mode ? row.current?.querySelector<HTMLElement>("[data-first]")?.focus() : undefined), [mode]);

  function onNameKey(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    if (event.key !== "Enter" && event.key !== "Escape") return;
    event.preventDefault();
    if (event.key === "Escape") event.currentTarget.value = entry.name;
    event.currentTarget.blur();
  }
  function onNamed({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    if (currentTarget.value.trim() !== entry.name) onRename(currentTarget.value.trim());
    setMode("done");
  }

  if (mode === "naming") {
    return (
      <li ref={row}>
        <Thumbnail sketch={entry.sketch} />
        <input
          data-first
          type="text"
          aria-label="Name"
          placeholder="A name, then Enter"
          maxLength={LONGEST_NAME}
          defaultValue={entry.name}
          onKeyDown={onNameKey}
          onBlur={onNamed}
        />
      </li>
    );
  }
  if (mode === "deleting") {
    return (
      <li ref={row}>
        <Thumbnail sketch={entry.sketch} />
        <span class="spacer">Delete it for good?</span>
        <button type="button" onClick={onDelete}>
          Delete
        </button>
        <button data-first type="button" onClick={() => setMode("done")}>
          Keep
        </button>
      </li>
    );
  }
  return (
    <li ref={row}>
      <button type="button" class="recent-scene" aria-current={isCurrent || undefined} onClick={onOpen}>
        <Thumbnail sketch={entry.sketch} />
        <span>
          <strong>{name}</strong>{" "}
          <span class="aside">
            <time dateTime={new Date(entry.time).toISOString()}>{WHEN.format(entry.time)}</time>
            {isCurrent && ", open now"}
          </span>
        </span>
      </button>
      <button
        data-first
        type="button"
        class="quiet"
        aria-label={`${entry.name ? "Rename" : "Name"} ${name}`}
        onClick={() => setMode("naming")}
      >
        {entry.name ? "Rename" : "Name"}
      </button>
      <IconButton icon="close" label={`Delete ${name}`} onClick={() => setMode("deleting")} />
    </li>
  );
}

/** The user's own scenes, newest first. */
export function RecentDialog({ recents, flush }: Session): JSX.Element {
  const [store, close] = [useStore(), useCloseOverlay()];
  const [entries, setEntries] = useState<Entry[]>();
  const [problem, setProblem] = useState<{ text: string; id?: string }>();
  const list = useRef<HTMLUListElement>(null);
  const { database } = recents;

  function refreshAfter(act: Promise<unknown>): void {
    act
      .then(() => database.list())
      .then(setEntries, () =>
        setProblem({ text: "The browser's storage is full or turned off. Use Export → Scene file." }),
      );
  }
  useLayoutEffect(() => refreshAfter(flush()), []);

  const currentId = recents.versionOf(store.work.value ?? undefined)?.id;
  async function open(entry: Entry): Promise<void> {
    const { id, revision } = entry;
    // The open scene is its entry, unless another browser tab has gone on with that.
    if (revision === recents.versionOf(store.work.value ?? undefined)?.revision) return close();
    try {
      const loaded = await recents.load(id);
      if (!loaded) return setProblem({ text: `“${labelOf(entry)}” was deleted in another browser tab.` });
      store.adopt(loaded.scene, loaded.work);
      close();
    } catch (error) {
      setProblem({ text: `Could not open “${labelOf(entry)}”. ${messageOf(error)}`, id });
    }
  }
  async function saveUnread(id: string): Promise<void> {
    download("gridsweep-unread.json", (await database.read(id))?.file ?? "", "application/json");
  }
  function remove(id: string): void {
    list.current?.focus();
    refreshAfter(database.remove(id));
  }

  const unread = problem?.id;
  return (
    <Dialog title="Recent scenes" onClose={close}>
      <p class="aside">
        Each scene that you edit is kept in this browser: the last {MOST_UNNAMED}, and all that you name.
      </p>
      {problem && (
        <p class="dialog-note" role="alert">
          {problem.text}{" "}
          {unread && (
            <button type="button" onClick={() => void saveUnread(unread)}>
              Download it
            </button>
          )}
        </p>
      )}
      {entries?.length === 0 && <p>None yet. Drag a handle or paint a tile, and that scene will be here.</p>}
      <ul class="recent-scenes" ref={list} tabIndex={-1} aria-busy={!entries && !problem}>
        {entries?.map((entry) => (
          <Row
            key={entry.id}
            entry={entry}
            isCurrent={entry.id === currentId}
            onOpen={() => void open(entry)}
            onRename={(name) => refreshAfter(database.rename(entry.id, name))}
            onDelete={() => remove(entry.id)}
          />
        ))}
      </ul>
    </Dialog>
  );
}

export function showRecent(store: Store): void {
  const session = sessionOf(store).current;
  if (session) showOverlay(store, <RecentDialog {...session} />);
}
