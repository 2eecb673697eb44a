/** Opening a level: reading it with progress, then choosing from it. */

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { makeWritable } from "../../format/grid.js";
import type { Scene } from "../../model/scene.js";
import type { Store } from "../../model/store.js";
import { same } from "../../model/vec.js";
import { Dialog } from "../../ui/Dialog.js";
import { notify, reportProblem } from "../../ui/notices.js";
import { overlayOf, showOverlay, useCloseOverlay } from "../../ui/overlay.js";
import { useStore } from "../../ui/store-context.js";
import { levelPatch, titleFor } from "./apply.js";
import { type Choice, firstChoice, type Summary } from "./choice.js";
import { Chooser } from "./Chooser.js";
import { lastLevelOf } from "./last-level.js";
import type { Merged } from "./merge.js";
import { LevelReader } from "./reader.js";
import "./level.css";

/** As `MAX_LEVEL_BYTES`, which cannot be imported without the reader. */
const MOST_BYTES = 64 * 2 ** 20;

interface Source {
  file: Blob;
  name: string;
  /** When the user comes back to the file, or to a newer save of it: the choice so far, and the grid that it gave. */
  earlier?: { choice: Choice; layers: string; merged: Merged };
}

/** Tells whether a choice's indices still stand for the same layers. */
const namesOf = ({ layers }: Summary, choice: Choice): string =>
  JSON.stringify(
    choice.layers.map((at) => layers[at]),
    ["world", "level", "group", "name"],
  );

const choiceSoFar = ({ earlier }: Source, summary: Summary): Choice | undefined =>
  earlier && earlier.layers === namesOf(summary, earlier.choice) ? earlier.choice : undefined;

/** Whether other layers of the level in the scene were picked, so that the user's path still means something. */
function isSameLevel({ tiles, offset }: Scene, source: Source, summary: Summary, choice: Choice): boolean {
  const { earlier } = source;
  if (!earlier || !choiceSoFar(source, summary)) return false;
  const [before, now] = [earlier.choice, choice].map((picked) => summary.layers[picked.layers[0]]);
  const stillShown = same(offset, earlier.merged.offset) && same(tiles.tile_size, earlier.merged.tiles.tile_size);
  const samePixels = same(choice.tile_size ?? [], earlier.choice.tile_size ?? []);
  return stillShown && samePixels && before.level === now.level && before.world === now.world;
}

/** Not within the dialog, whose closures would keep the file's summary alive. */
function remember(store: Store, source: Source): void {
  const reopen = (file = source.file): void => showDialog(store, { ...source, file });
  lastLevelOf(store).value = { name: source.name, title: store.scene.value.level, reopen };
}

function LevelDialog({ source }: { source: Source }): JSX.Element {
  const [store, close] = [useStore(), useCloseOverlay()];
  const [{ scene }, overlay] = [store, overlayOf(store)];
  const { file, name, earlier } = source;
  const [read, setRead] = useState<{ reader: LevelReader; summary: Summary; initial: Choice }>();
  const [progress, setProgress] = useState<number>();
  useLayoutEffect(() => {
    const reader = new LevelReader();
    reader.read(file, setProgress).then(
      (summary) => setRead({ reader, summary, initial: choiceSoFar(source, summary) ?? firstChoice(summary) }),
      (error: unknown) => {
        close();
        reportProblem(store, error, `Could not open ${name}. `);
      },
    );
    return () => reader.end();
  }, []);

  async function open(summary: Summary, choice: Choice, merged: Merged): Promise<void> {
    const dialog = overlay.peek();
    // Packed first, so that even a reload straight away keeps the level.
    await makeWritable(merged.tiles);
    if (overlay.peek() !== dialog) return;
    const keepsPath = isSameLevel(scene.value, source, summary, choice);
    const patch = { ...levelPatch(scene.value, merged, keepsPath), level: titleFor(name, summary, choice) };
    if (keepsPath) store.change(patch);
    else store.adopt(patch);
    remember(store, { file, name, earlier: { choice, layers: namesOf(summary, choice), merged } });
    close();
    if (!earlier) notify(store, "Now paste the frame's coordinates anywhere, or drag From and To.", "done");
  }

  return (
    <Dialog title={`Open ${name}`} onClose={close} wide={Boolean(read)}>
      {read ? (
        <Chooser {...read} onOpen={(choice, merged) => open(read.summary, choice, merged)} onCancel={close} />
      ) : (
        <>
          <label class="level-progress">
            Reading…
            {progress === undefined ? <progress key="unknown" /> : <progress value={progress} />}
          </label>
          <div class="dialog-buttons">
            <button type="button" onClick={close}>
              Cancel
            </button>
          </div>
        </>
      )}
    </Dialog>
  );
}

function showDialog(store: Store, source: Source): void {
  // The key makes it a new dialog, even where another level's is open.
  showOverlay(store, <LevelDialog key={source} source={source} />);
}

export async function openLevel(store: Store, file: Blob, name: string): Promise<void> {
  if (file.size > MOST_BYTES) throw new RangeError("The file is larger than the limit of 64 MB.");
  // A copy, because a file that is saved again in the editor can no longer be read.
  const copy = new Blob([await file.arrayBuffer()]);
  const last = lastLevelOf(store).value;
  if (file instanceof File && last?.name === name && last.title === store.scene.value.level) last.reopen(copy);
  else showDialog(store, { file: copy, name });
}
