/** Controls for the scene's settings, which several tabs show. */

import type { ComponentChildren, JSX } from "preact";
import { setTileSize } from "../../model/edits.js";
import { change, scene, show } from "../../model/store.js";
import type { Tiles } from "../../model/tiles.js";
import { fullPrecision } from "../../model/numerals.js";
import { Checkbox, Select } from "../../ui/choices.js";
import { PointField } from "../../ui/NumberField.js";

const SNAP_OPTIONS = [
  ["off", "Off"],
  ["corners", "Corners"],
  ["halves", "Half tiles"],
] as const;

export function SnapSelect(): JSX.Element {
  return <Select label="Snap" value={scene.value.snap} options={SNAP_OPTIONS} onChange={(snap) => show({ snap })} />;
}

export function YAxisSelect(): JSX.Element {
  const options = [
    ["down", "Down, as on a screen"],
    ["up", "Up, as in maths"],
  ] as const;
  return (
    <Select
      label="y axis"
      value={scene.value.y_up ? "up" : "down"}
      options={options}
      onChange={(way) => change({ y_up: way === "up" })}
    />
  );
}

/** What lies beyond the tiles, in 2D or 3D. */
export function OutsideSelect({ tiles, onChange }: { tiles: Tiles; onChange: (tiles: Tiles) => void }): JSX.Element {
  const options = [
    ["empty", "Open space"],
    ["solid", "Solid wall"],
  ] as const;
  return (
    <Select
      label="Outside"
      value={tiles.outside}
      options={options}
      onChange={(outside) => onChange({ ...tiles, outside })}
    />
  );
}

/** Tile size, what lies beyond the tiles, and which way y points. */
export function TileSettings(): JSX.Element {
  const { tiles } = scene.value;
  return (
    <>
      <PointField label="Tile" parts={["width", "height"]} value={tiles.tile_size} onCommit={setTileSize} />
      <OutsideSelect tiles={tiles} onChange={(changed) => change({ tiles: changed })} />
      <YAxisSelect />
    </>
  );
}

/** The fold for rare settings. */
export function Settings({
  title = "Settings",
  children,
}: {
  title?: string;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <details class="fold">
      <summary>{title}</summary>
      {children}
      <Checkbox checked={fullPrecision.value} onChange={(checked) => (fullPrecision.value = checked)}>
        Full precision
      </Checkbox>
    </details>
  );
}
