import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { plainMessageOf } from "../../model/errors.js";
import { formatCount } from "../../model/numerals.js";
import { checkTileSize } from "../../model/resize.js";
import type { Vec } from "../../model/vec.js";
import { Select } from "../../ui/choices.js";
import { PointField } from "../../ui/NumberField.js";
import { type Choice, levelsOf, likeliestLayer, type Summary } from "./choice.js";
import { LayerList } from "./LayerList.js";
import type { Merged } from "./merge.js";
import { Preview } from "./Preview.js";
import type { LevelReader } from "./reader.js";

interface Props {
  reader: LevelReader;
  summary: Summary;
  initial: Choice;
  /** Rejects to refuse the level. */
  onOpen: (choice: Choice, merged: Merged) => Promise<void>;
  onCancel: () => void;
}

interface Outcome {
  of: Choice;
  merged?: Merged;
  problem?: string;
}

function Facts({ merged, format }: { merged: Merged; format: string }): JSX.Element {
  const { tiles, offset, solids, split } = merged;
  const tile = `${tiles.tile_size.join(" × ")} px`;
  return (
    <>
      <p class="level-facts">
        {format}: {tiles.size.join(" × ")} tiles of {tile}, {formatCount(solids, "solid", "solid")}.
        {offset.some(Boolean) && ` Offset (${offset.join(", ")}).`}
      </p>
      {solids === 0 && <p class="dialog-note">No tile is solid. Tick another layer or value.</p>}
      {split && (
        <p class="dialog-note">
          These layers do not share a grid. Larger tiles are split into {tile} ones, which moves no wall.
        </p>
      )}
    </>
  );
}

/** Picks the level, its layers and their solid values, with a preview. */
export function Chooser({ reader, summary, initial, onOpen, onCancel }: Props): JSX.Element {
  const levels = useMemo(() => levelsOf(summary), [summary]);
  const [level, setLevel] = useState(() => levels.findIndex(({ layers }) => layers.includes(initial.layers[0])));
  const [choice, setChoice] = useState(initial);
  const [outcome, setOutcome] = useState<Outcome>();
  const refuse = (error: unknown): void => setOutcome({ of: choice, problem: plainMessageOf(error) });
  useEffect(() => {
    reader.merge(choice).then((merged) => merged && setOutcome({ of: choice, merged }), refuse);
  }, [reader, choice]);

  function pickLevel(index: number): void {
    // The same layers as in the level before, where this one has them, with the same values.
    const named = (name: string): number | undefined =>
      levels[index].layers.find((at) => summary.layers[at].name === name);
    const solid = new Map(choice.solid);
    const layers = choice.layers.flatMap((before) => {
      const [now, overruled] = [named(summary.layers[before].name), choice.solid.get(before)];
      if (now !== undefined && overruled) solid.set(now, overruled);
      return now ?? [];
    });
    setLevel(index);
    setChoice({ ...choice, solid, layers: layers.length > 0 ? layers : [likeliestLayer(summary, levels[index])] });
  }

  function setTileSize(tile_size: Vec): void {
    checkTileSize(tile_size);
    // Tiles are mostly square, so the height follows the width until it is set.
    const follows = choice.tile_size?.every((size) => size === tile_size[1]);
    setChoice({ ...choice, tile_size: follows ? [tile_size[0], tile_size[0]] : tile_size });
  }

  // The button stays live while the preview catches up, so a click right after typing a size is not lost.
  const [opening, setOpening] = useState(false);
  const current = outcome?.of === choice ? outcome : undefined;
  useEffect(() => {
    if (!opening || !current) return;
    setOpening(false);
    if (current.merged) onOpen(choice, current.merged).catch(refuse);
  }, [opening, current]);

  return (
    <>
      <div class="level-chooser">
        <div class="level-result" aria-busy={!current}>
          <Preview merged={outcome?.merged} />
          <div aria-live="polite">
            {outcome?.merged && <Facts merged={outcome.merged} format={summary.format} />}
            {outcome?.problem && <p class="dialog-note tone-hit">{outcome.problem}</p>}
          </div>
        </div>
        <div class="level-choices">
          {levels[0].name && (
            <Select
              label="Level"
              value={level}
              options={levels.map(({ name }, at) => [at, name])}
              onChange={pickLevel}
            />
          )}
          {choice.tile_size && (
            <div>
              <PointField
                label="Tile size"
                parts={["width", "height"]}
                value={choice.tile_size}
                onCommit={setTileSize}
              />
              <p class="aside">The file has none. Enter your game's, to work in its pixels.</p>
            </div>
          )}
          <LayerList
            key={level}
            summary={summary}
            indices={levels[level].layers}
            choice={choice}
            onChange={setChoice}
          />
        </div>
      </div>
      <div class="level-foot">
        <p class="aside">
          Every tile counts as a full tile: slopes and other per-tile collision shapes are not read. Coordinates are the
          level's own pixels, offsets included, with y down.
        </p>
        <div class="dialog-buttons">
          <button type="button" onClick={onCancel}>
            Cancel
          </button>
          <button type="button" class="primary" disabled={Boolean(current?.problem)} onClick={() => setOpening(true)}>
            Open level
          </button>
        </div>
      </div>
    </>
  );
}
