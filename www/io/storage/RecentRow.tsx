import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { LONGEST_NAME } from "../../format/backup-file.js";
import { IconButton } from "../../ui/IconButton.js";
import { type Entry, labelOf } from "./database.js";
import { type Sketch, SKETCH_SIZE } from "./sketch.js";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

const pathOf = (lines: Sketch["lines"]): string => lines.map(([x0, y0, x1, y1]) => `M${x0} ${y0}L${x1} ${y1}`).join("");

function Thumbnail({ sketch: { boxes, lines, walls = [] } }: { sketch: Sketch }): JSX.Element {
  return (
    <svg class="thumbnail" viewBox={`0 0 ${SKETCH_SIZE.join(" ")}`} aria-hidden="true">
      <path
        class="solids"
        d={boxes.map(([x, y, width, height]) => `M${x} ${y}h${width}v${height}h${-width}z`).join("")}
      />
      <path class="walls" d={pathOf(walls)} />
      <path class="paths" d={pathOf(lines)} />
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

export function RecentRow({ entry, isCurrent, onOpen, onRename, onDelete }: RowProps): JSX.Element {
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
      <li class="inline" ref={row}>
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
      <li class="inline" ref={row}>
        <Thumbnail sketch={entry.sketch} />
        <span class="spacer">Delete it for good?</span>
        <button onClick={onDelete}>Delete</button>
        <button data-first onClick={() => setMode("done")}>
          Keep
        </button>
      </li>
    );
  }
  return (
    <li class="inline" ref={row}>
      <button class="recent-scene" aria-current={isCurrent || undefined} onClick={onOpen}>
        <Thumbnail sketch={entry.sketch} />
        <span>
          <strong>{name}</strong>{" "}
          <span class="aside">
            <time dateTime={new Date(entry.time).toISOString()}>{WHEN.format(entry.time)}</time>
            {entry.kind === "painted" && ", painted"}
            {isCurrent && ", open now"}
          </span>
        </span>
      </button>
      <button
        data-first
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
