/** The panel's controls that only the 3D tab has. */

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { attempt } from "../../ui/notices.js";
import { scaled, scaledBody } from "../../model/edits.js";
import type { BodySetup, Vec } from "../../model/scene.js";
import type { World } from "../../model/world.js";
import { formatPoint } from "../../model/numerals.js";
import { Select } from "../../ui/choices.js";
import { PointField } from "../../ui/NumberField.js";
import { OutsideSelect } from "../../figures/fields/settings.js";
import { cornersOf } from "../../stage/projection.js";
import { WALKER } from "./examples.js";
import { changeVoxels, setVoxel, voxels } from "../../figures/voxels/state.js";
import { extentOf } from "../../figures/voxels/subject.js";

const MOVERS = [
  ["point", "A point"],
  ["box", "A box"],
  ["points", "Points"],
] as const;
type Mover = (typeof MOVERS)[number][0];

/** The body of another kind, as large as the present one if that has a size. */
function bodyFor(mover: Mover): BodySetup | null {
  if (mover === "point") return null;
  const { tiles, body } = voxels.value;
  const usual = scaledBody(WALKER, tiles.tile_size);
  const extents = [body ?? usual, usual].map(({ shape }) => extentOf(shape));
  const [min, max] = extents.find(([low, high]) => low.every((x, axis) => x < high[axis])) ?? extents[1];
  return { ...(body ?? usual), shape: mover === "box" ? { box: { min, max } } : { points: cornersOf([min, max]) } };
}

export function MoverSelect(): JSX.Element {
  const { body } = voxels.value;
  return (
    <Select<Mover>
      label="Move"
      value={!body ? "point" : "box" in body.shape ? "box" : "points"}
      options={MOVERS}
      onChange={(mover) => attempt(() => changeVoxels({ body: bodyFor(mover) }))}
    />
  );
}

/** Adds or removes a voxel by its numbers. `onAim` hears of the cell for as long as the focus is here. */
export function VoxelEditor({ world, onAim }: { world: World; onAim: (cell?: Vec) => void }): JSX.Element {
  const cell = useSignal(world.tiles.first_cell);
  const solid = world.grid.is_solid(cell.value);

  function choose(typed: Vec): void {
    if (!typed.every((k) => Number.isInteger(k) && Math.abs(k) < 2 ** 30)) {
      throw new RangeError("Use whole numbers, less than 2^30 from zero.");
    }
    onAim((cell.value = typed));
  }
  return (
    <div class="voxel-editor" onFocusIn={() => onAim(cell.value)} onFocusOut={() => onAim()}>
      <PointField label="Cell" value={cell.value} onCommit={choose} />
      <div class="row">
        <button type="button" onClick={() => attempt(() => setVoxel(cell.value, true))}>
          Add voxel
        </button>
        <button type="button" onClick={() => attempt(() => setVoxel(cell.value, false))}>
          Remove voxel
        </button>
        <span class="aside" aria-live="polite">
          {formatPoint(cell.value)} is {solid ? "solid" : "empty"}
        </span>
      </div>
    </div>
  );
}

/** The path and the body keep their place among the voxels. */
function setVoxelSize(tile_size: Vec): void {
  if (tile_size.some((side) => !(side >= 1e-6 && side <= 1e6))) throw new RangeError("Use a size from 1e-6 to 1e6.");
  const { tiles, from, to, body } = voxels.value;
  const ratio = tile_size.map((side, axis) => side / tiles.tile_size[axis]);
  changeVoxels(
    {
      tiles: { ...tiles, tile_size },
      from: scaled(from, ratio),
      to: scaled(to, ratio),
      body: body && scaledBody(body, ratio),
    },
    { reframe: true },
  );
}

export function WorldFields(): JSX.Element {
  const { tiles } = voxels.value;
  return (
    <>
      <PointField label="Voxel" parts={["width", "height", "depth"]} value={tiles.tile_size} onCommit={setVoxelSize} />
      <OutsideSelect tiles={tiles} onChange={(changed) => changeVoxels({ tiles: changed })} />
    </>
  );
}
