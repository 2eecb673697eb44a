/** Controls for the scene's settings, which several tabs show. */

import type { JSX, RenderableProps } from "preact";
import { setTileSize } from "../../model/edits.js";
import type { Tiles } from "../../../common/scene/tiles.js";
import type { Vec } from "../../../common/scene/vec.js";
import { artOf, hiddenArtOf } from "../../stage/art.js";
import { Checkbox, Select } from "../../ui/choices.js";
import { PointField } from "../../ui/NumberField.js";
import { useStore } from "../../ui/store-context.js";
import { SIZE_PARTS } from "./BodyFields.js";

const SNAP_OPTIONS = { off: "Off", corners: "Corners", halves: "Half tiles" };

export function SnapSelect(): JSX.Element {
  const { scene, show } = useStore();
  return <Select label="Snap" value={scene.value.snap} options={SNAP_OPTIONS} onChange={(snap) => show({ snap })} />;
}

export function YAxisSelect(): JSX.Element {
  const { scene, change } = useStore();

  return (
    <Select
      label="y axis"
      value={scene.value.y_up ? "up" : "down"}
      options={{ down: "Down, as on a screen", up: "Up, as in maths" }}
      onChange={(way) => change({ y_up: way === "up" })}
    />
  );
}

/** What lies beyond the tiles, in 2D or 3D. */
export function OutsideSelect({ tiles, onChange }: { tiles: Tiles; onChange: (tiles: Tiles) => void }): JSX.Element {
  return (
    <Select
      label="Outside"
      value={tiles.outside}
      options={{ empty: "Open space", solid: "Solid wall" }}
      onChange={(outside) => onChange({ ...tiles, outside })}
    />
  );
}

interface SizeProps {
  label: "Tile" | "Voxel";
  size: Vec;
  onCommit: (size: Vec) => void;
}

/** The size of a tile or a voxel, and the one rule for what else changes with it. */
export function TileSizeFields({ label, size, onCommit }: SizeProps): JSX.Element {
  const { preferences, prefer } = useStore();
  const isSquare = size.every((side) => side === size[0]);
  const [shape, others] = size.length === 2 ? ["square", "height follows"] : ["cubes", "height and depth follow"];
  function commit(typed: Vec, axis?: number): void {
    onCommit(isSquare && axis === 0 ? size.map(() => typed[0]) : typed);
  }
  return (
    <>
      <PointField label={label} parts={SIZE_PARTS} value={size} onCommit={commit} />
      {isSquare && (
        <p class="aside">
          While they are {shape}, the {others} the width.
        </p>
      )}
      <Checkbox checked={preferences.value.scalesWithTiles} onChange={(scalesWithTiles) => prefer({ scalesWithTiles })}>
        From, To and the body scale with this size
      </Checkbox>
    </>
  );
}

function ArtCheckbox(): JSX.Element | null {
  const store = useStore();
  const [key, hidden] = [store.scene.value.tiles.art, hiddenArtOf(store)];
  if (key === undefined || key !== artOf(store).value?.key) return null;
  return (
    <Checkbox checked={hidden.value !== key} onChange={(shows) => (hidden.value = shows ? undefined : key)}>
      Show the level's art
    </Checkbox>
  );
}

/** Tile size, what lies beyond the tiles, and which way y points. */
export function TileSettings(): JSX.Element {
  const store = useStore();
  const { tiles } = store.scene.value;
  return (
    <>
      <TileSizeFields label="Tile" size={tiles.tile_size} onCommit={(size) => setTileSize(store, size)} />
      <OutsideSelect tiles={tiles} onChange={(changed) => store.change({ tiles: changed })} />
      <YAxisSelect />
      <ArtCheckbox />
    </>
  );
}

/** The fold for rare settings. */
export function Settings({ title = "Settings", children }: RenderableProps<{ title?: string }>): JSX.Element {
  const { preferences, prefer } = useStore();
  return (
    <details class="fold">
      <summary>{title}</summary>
      {children}
      <Checkbox checked={preferences.value.fullPrecision} onChange={(fullPrecision) => prefer({ fullPrecision })}>
        Full precision
      </Checkbox>
    </details>
  );
}

export const TileSettingsFold = (): JSX.Element => (
  <Settings title="Tile size and settings">
    <TileSettings />
  </Settings>
);
