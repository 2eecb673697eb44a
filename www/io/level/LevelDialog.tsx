/** Opening a level: reading it with progress, then choosing from it. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ANY_PROJECT, type Summary } from "../../../js/levels.js";
import { makeWritable } from "../../../common/format/grid.js";
import { plainMessageOf } from "../../../common/errors.js";
import type { Scene } from "../../../common/scene/scene.js";
import type { Store } from "../../model/store.js";
import type { Tiles } from "../../../common/scene/tiles.js";
import { same, type Vec } from "../../../common/scene/vec.js";
import { artOf } from "../../stage/art.js";
import { Select } from "../../ui/choices.js";
import { Dialog } from "../../ui/Dialog.js";
import { notify, reportProblem } from "../../ui/notices.js";
import { overlayOf, showOverlay, useCloseOverlay } from "../../ui/overlay.js";
import { useStore } from "../../ui/store-context.js";
import { randomId } from "../storage/database.js";
import { levelPatch, titleFor, voxelsPatch } from "./apply.js";
import { storeArt } from "./art-store.js";
import { type Choice, confirmed, fitted } from "./choice.js";
import { Chooser, type Chosen } from "./Chooser.js";
import { type GivenFile, nameOf } from "./given.js";
import { decodeImages } from "./images.js";
import { type LastLevel, lastLevelOf, pendingLevelOf } from "./last-level.js";
import { lackingIn, Missing } from "./Missing.js";
import { LevelReader, type Loaded } from "./reader.js";
import { rememberedRoles, rememberRoles } from "./remembered.js";
import "./level.css";

interface Source {
  files: readonly GivenFile[];
  /** What the user gave, such as a zip, until the level in it is known. */
  name: string;
  /** The path of the level to read, and those of all the levels among the files, once they are known. */
  map?: string;
  maps?: readonly string[];
  /** All that the user gave, where `files` are only copies of those that the level uses. */
  folder?: readonly GivenFile[];
  /** The paths of the files that are kept from the level opened before, because only the map was given. */
  reused?: readonly string[];
  /** What the user has chosen so far. */
  choice?: Choice;
  /** When the user comes back to the level: the choice that it was opened with, and the grid that this gave. */
  earlier?: { choice: Choice; offset: Vec; tile_size: Vec };
  /** When files are added to an open dialog: what it goes back to if they cannot be read, and then why. */
  before?: Source;
  refusal?: string;
}

/** Whether other layers of the level in the scene were picked, so that the user's path still means something. */
function isSameLevel({ tiles, offset }: Scene, { earlier }: Source, choice: Choice): boolean {
  if (!earlier) return false;
  const stillShown = same(offset, earlier.offset) && same(tiles.tile_size, earlier.tile_size);
  return (
    stillShown && choice.level === earlier.choice.level && same(choice.tile_size ?? [], earlier.choice.tile_size ?? [])
  );
}

/** Not within the dialog, whose closures would keep the file's summary alive. `chosen` follows the open dialog. */
function wayBack(
  store: Store,
  source: Source & { map: string },
  summary: Summary,
  chosen?: { current?: Choice },
): LastLevel {
  const name = nameOf(source.map);
  const lacks = new Set(
    Object.values(lackingIn(summary)).flatMap((paths) => paths.map((path) => nameOf(path).toLowerCase())),
  );
  function reopen(more: readonly GivenFile[] = [], isNewSave = false): void {
    // A newer save that comes without its folder takes the place of the old one.
    const placeOf = (path: string): string => source.files.find((old) => nameOf(old.path) === path)?.path ?? path;
    const added = more.map(({ path, blob }) => ({ path: placeOf(path), blob }));
    const map = added.find(({ path }) => path === source.map) ?? added.find(({ path }) => nameOf(path) === name);
    const kept = source.files.filter(({ path }) => !map || path !== source.map);
    const now = { ...source, choice: chosen?.current ?? source.choice, before: undefined, refusal: undefined };
    showDialog(store, {
      ...now,
      files: [...kept, ...added],
      folder: source.folder && [...source.folder, ...added],
      map: map?.path ?? source.map,
      reused: (isNewSave ? kept.map(({ path }) => path) : source.reused)?.filter(
        (old) => !added.some(({ path }) => path === old),
      ),
      before: pendingLevelOf(store).level && now,
    });
  }
  return { name, lacks, reopen };
}

function LevelDialog({ source }: { source: Source }): JSX.Element {
  const [store, close] = [useStore(), useCloseOverlay()];
  const [loaded, setLoaded] = useState<Loaded>();
  const [progress, setProgress] = useState<number>();
  /** One of several files, which waits until the user says that it is the one. */
  const [model, setModel] = useState<Tiles>();
  const [problem, setProblem] = useState<string>();
  const chosen = useRef<Choice>(undefined);
  const [map, maps] = [loaded?.map ?? source.map, [...new Set([...(source.maps ?? []), ...(loaded?.maps ?? [])])]];
  const folder = source.folder ?? source.files;
  const name = map ? nameOf(map) : source.name;

  /** Packs the tiles first, so that even a reload straight away keeps them. Gives false if the dialog is gone by then. */
  async function isReady(tiles: Tiles, ...more: Promise<unknown>[]): Promise<boolean> {
    const dialog = overlayOf(store).peek();
    await Promise.all([makeWritable(tiles), ...more]);
    return overlayOf(store).peek() === dialog;
  }

  async function openModel(voxels: Tiles, file: string): Promise<void> {
    if (!(await isReady(voxels))) return;
    store.adopt(voxelsPatch(voxels));
    close();
    notify(store, `Opened ${file}. Undo brings back the scene before.`, "done");
  }

  async function load(reader: LevelReader): Promise<void> {
    const { content, ...found } = await reader.read(source.files, source.map, setProgress);
    if ("choose" in content) return showDialog(store, { ...source, map: found.map, maps: found.maps });
    if ("voxels" in content) {
      if (found.maps.length > 1) return setModel(content.voxels);
      return openModel(content.voxels, nameOf(found.map));
    }
    const { summary, images } = content;
    const remembered = summary.has_tile_size ? rememberedRoles() : new Map<string, string>();
    const initial = fitted(source.choice ?? { roles: remembered, tile_size: null }, summary);
    const imageFaults = new Map<string, string>();
    const bitmaps = await decodeImages(images, imageFaults);
    setLoaded({ ...found, reader, summary, images, bitmaps, imageFaults, initial, remembered });
  }

  useLayoutEffect(() => {
    const reader = new LevelReader();
    load(reader).catch((error: unknown) => {
      if (source.before) return showDialog(store, { ...source.before, refusal: plainMessageOf(error) });
      // With other levels to choose from, the dialog stays.
      if (maps.length > 1) return setProblem(plainMessageOf(error));
      close();
      reportProblem(store, error, `Could not open ${name}. `);
    });
    return () => reader.end();
  }, []);

  const pending = pendingLevelOf(store);
  useLayoutEffect(() => {
    if (loaded) pending.level = wayBack(store, { ...source, map: loaded.map }, loaded.summary, chosen);
    return () => delete pending.level;
  }, [loaded]);

  async function open({ summary, images, remembered, kept, map }: Loaded, outcome: Chosen): Promise<void> {
    const { reading, merged, backdrop } = outcome;
    const choice = confirmed(outcome.choice, summary, reading);
    const key = randomId();
    let isStored = true;
    const storing = backdrop && storeArt(key, backdrop.art, images).catch(() => (isStored = false));
    if (!(await isReady(merged.tiles, Promise.resolve(storing)))) return;
    if (summary.has_tile_size) rememberRoles(remembered, choice.roles);
    artOf(store).value = backdrop && { key, backdrop };
    const [{ offset }, tiles] = [merged, backdrop ? { ...merged.tiles, art: key } : merged.tiles];
    const keepsPath = isSameLevel(store.scene.value, source, choice);
    const title = titleFor(name, reading);
    const patch = { ...levelPatch(store.scene.value, { tiles, offset }, keepsPath, reading.spawn), level: title };
    if (keepsPath) store.change(patch);
    else store.adopt(patch);
    const earlier = { choice, offset, tile_size: tiles.tile_size };
    lastLevelOf(store).value = {
      ...wayBack(store, { files: kept, folder, name, map, maps, choice, earlier }, summary),
      title,
    };
    close();
    if (!isStored) notify(store, "This browser could not store the level's art, so a reload will lose it.");
    else if (!source.earlier) notify(store, "Now paste the frame's coordinates anywhere, or drag From and To.", "done");
  }

  const reused = source.reused?.filter((old) => loaded?.kept.some(({ path }) => path === old)) ?? [];
  const canChoose = loaded && loaded.summary.levels.length > 0;
  return (
    <Dialog title={`Open ${name}`} onClose={close} wide={canChoose}>
      {map && maps.length > 1 && (
        <div class="level-file">
          <Select
            label="File"
            value={map}
            options={maps.map((path) => [path, path] as const)}
            onChange={(other) => showDialog(store, { files: folder, name, map: other, maps })}
          />
        </div>
      )}
      {source.refusal && (
        <p class="dialog-note tone-hit" role="alert">
          The files were not added. {source.refusal}
        </p>
      )}
      {loaded && (
        <Missing
          loaded={loaded}
          reused={reused}
          onForget={() =>
            showDialog(store, { files: source.files.filter(({ path }) => !source.reused?.includes(path)), name })
          }
          onAdd={(files) => pending.level?.reopen(files)}
        />
      )}
      {canChoose ? (
        <Chooser
          loaded={loaded}
          onChoice={(choice) => (chosen.current = choice)}
          onOpen={(outcome) => open(loaded, outcome)}
          onCancel={close}
        />
      ) : (
        <>
          {problem && <p class="dialog-note tone-hit">{problem}</p>}
          {!problem && !loaded && !model && (
            <label class="level-progress">
              Reading…
              {progress === undefined ? <progress key="unknown" /> : <progress value={progress} />}
            </label>
          )}
          <div class="dialog-buttons">
            <button onClick={close}>Cancel</button>
            {model && (
              <button class="primary" onClick={() => void openModel(model, name)}>
                Open model
              </button>
            )}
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

/** The level that is in the scene, if it is the one that was opened last. */
function levelInScene(store: Store): LastLevel | undefined {
  const last = lastLevelOf(store).value;
  return last?.title === store.scene.value.level ? last : undefined;
}

/** Gives the files to the level that is being opened, or is in the scene, if it lacks one. Returns whether it did. */
export function addToLevel(store: Store, files: readonly GivenFile[]): boolean {
  const level = pendingLevelOf(store).level ?? levelInScene(store);
  const names = files.map(({ path }) => nameOf(path));
  if (!level) return false;
  const isLacked = (name: string): boolean =>
    level.lacks.has(name.toLowerCase()) || (level.lacks.has(ANY_PROJECT) && /\.ldtk$/i.test(name));
  const isMap = (name: string): boolean => /\.(tmx|tmj|ldtk)$/i.test(name) && !isLacked(name);
  const bringsAnother = names.some(isMap) && !names.includes(level.name);
  if (bringsAnother || !names.some(isLacked)) return false;
  level.reopen(files, names.includes(level.name));
  return true;
}

/** `name` is what to call the files until the level among them is known. */
export function openLevel(store: Store, files: readonly GivenFile[], name: string): void {
  const last = levelInScene(store);
  if (files.length === 1 && files[0].blob instanceof File && last?.name === name) last.reopen(files, true);
  else showDialog(store, { files, name });
}
