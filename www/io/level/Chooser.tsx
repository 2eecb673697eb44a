import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Reading } from "../../../js/levels.js";
import { plainMessageOf } from "../../../common/errors.js";
import { formatCount } from "../../../common/numerals.js";
import { isOnSolidLayer } from "../../../common/scene/terrain.js";
import { SIZE_PARTS } from "../../figures/fields/BodyFields.js";
import { checkTileSize } from "../../model/resize.js";
import type { Vec } from "../../../common/scene/vec.js";
import { Select } from "../../ui/choices.js";
import { PointField } from "../../ui/NumberField.js";
import { ArtBackdrop } from "./art.js";
import { type Choice, fitted } from "./choice.js";
import { LayerList } from "./LayerList.js";
import type { Merged } from "./merged.js";
import { Preview } from "./Preview.js";
import { Question } from "./Question.js";
import type { Loaded } from "./reader.js";
import type { Built } from "./worker.js";

interface Props {
  loaded: Loaded;
  /** Hears of every choice, so that it outlives this dialog when files are added. */
  onChoice: (choice: Choice) => void;
  /** Rejects to refuse the level. */
  onOpen: (chosen: Chosen) => Promise<void>;
  onCancel: () => void;
}

export interface Chosen {
  choice: Choice;
  reading: Reading;
  merged: Merged;
  backdrop?: ArtBackdrop;
}

type Outcome = Partial<Chosen> & { choice: Choice; problem?: string };

function Facts({ merged, format }: { merged: Merged; format: string }): JSX.Element {
  const { tiles, offset, solids, shaped, regridded, skipped } = merged;
  const walls = tiles.walls?.filter(isOnSolidLayer).length ?? 0;
  const sensed = merged.sensed + (tiles.walls?.length ?? 0) - walls;
  const counts = [
    (solids > 0 || shaped + walls === 0) && formatCount(solids, "solid", "solid"),
    shaped > 0 && formatCount(shaped, "shaped", "shaped"),
    walls > 0 && formatCount(walls, "free shape"),
    sensed > 0 && formatCount(sensed, "sensed", "sensed"),
  ];
  const tile = `${tiles.tile_size.join(" × ")} px`;
  return (
    <>
      <p class="level-facts">
        {format}: {tiles.size.join(" × ")} tiles of {tile}, {counts.filter(Boolean).join(", ")}.
        {offset.some(Boolean) && ` Offset (${offset.join(", ")}).`}
      </p>
      {solids + shaped + walls === 0 && <p class="dialog-note">Nothing is solid. Choose another layer or value.</p>}
      {regridded && (
        <p class="dialog-note">
          These layers do not share a grid. Their tiles are split into {tile} ones or become free shapes, which moves no
          wall.
        </p>
      )}
      {skipped.length > 0 && (
        <details class="level-skipped" open={skipped.length <= 2}>
          <summary>Some things were left out</summary>
          <ul>
            {skipped.map((sentence) => (
              <li key={sentence}>{sentence}</li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}

/** Picks the level, its layers and what their values are, with a preview. */
export function Chooser({ loaded, onChoice, onOpen, onCancel }: Props): JSX.Element {
  const { reader, summary, bitmaps, initial } = loaded;
  const [choice, showChoice] = useState(initial);
  const [outcome, setOutcome] = useState<Outcome>();
  const refuse = (error: unknown): void =>
    setOutcome((last) => ({ choice, reading: last?.reading, problem: plainMessageOf(error) }));

  function setChoice(next: Choice): void {
    showChoice(next);
    onChoice(next);
  }

  function show(built: Built): void {
    if ("problem" in built) return setOutcome({ choice, ...built });
    const { reading, merged, scenery } = built;
    // A size that the user has entered is not the one that the art was laid out in.
    const art = { ...scenery, tile_size: choice.tile_size ? [1, 1] : merged.tiles.tile_size, offset: merged.offset };
    setOutcome({ choice, reading, merged, backdrop: art.coats.length > 0 ? new ArtBackdrop(art, bitmaps) : undefined });
  }
  useEffect(() => {
    reader.build(choice, [...bitmaps.keys()]).then((built) => built && show(built), refuse);
  }, [reader, choice]);

  function setTileSize(tile_size: Vec): void {
    checkTileSize(tile_size);
    // Tiles are mostly square, so the height follows the width until it is set.
    const follows = choice.tile_size?.every((size) => size === tile_size[1]);
    setChoice({ ...choice, tile_size: follows ? [tile_size[0], tile_size[0]] : tile_size });
  }

  // The button stays live while the preview catches up, so a click right after typing a size is not lost.
  const [opening, setOpening] = useState(false);
  const current = outcome?.choice === choice ? outcome : undefined;
  useEffect(() => {
    if (!opening || !current) return;
    setOpening(false);
    const { reading, merged, backdrop } = current;
    if (reading && merged) onOpen({ choice, reading, merged, backdrop }).catch(refuse);
  }, [opening, current]);

  const reading = outcome?.reading;
  return (
    <>
      {reading && <Question summary={summary} reading={reading} choice={choice} onChange={setChoice} />}
      <div class="level-chooser">
        <div class="level-result" aria-busy={!current}>
          <Preview merged={outcome?.merged} backdrop={outcome?.backdrop} />
          <div aria-live="polite">
            {outcome?.merged && <Facts merged={outcome.merged} format={summary.format} />}
            {outcome?.problem && <p class="dialog-note tone-hit">{outcome.problem}</p>}
          </div>
        </div>
        <div class="level-choices">
          {reading?.level && (
            <Select
              label="Level"
              value={choice.level ?? reading.level}
              options={summary.levels.map(({ name }) => [name, name] as const)}
              onChange={(level) => setChoice(fitted({ ...choice, level }, summary))}
            />
          )}
          {choice.tile_size && (
            <div>
              <PointField label="Tile size" parts={SIZE_PARTS} value={choice.tile_size} onCommit={setTileSize} />
              <p class="aside">The file has none. Enter your game's, to work in its pixels.</p>
            </div>
          )}
          {reading && <LayerList key={reading.level} {...{ loaded, reading, choice }} onChange={setChoice} />}
        </div>
      </div>
      <div class="level-foot inline">
        <p class="aside">
          Coordinates are the level's own pixels, offsets included, with y down. Art stays in this browser.
        </p>
        <div class="dialog-buttons">
          <button onClick={onCancel}>Cancel</button>
          <button class="primary" disabled={Boolean(current?.problem)} onClick={() => setOpening(true)}>
            Open level
          </button>
        </div>
      </div>
    </>
  );
}
