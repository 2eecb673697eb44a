/** The panel's controls that only the 3D tab has. */

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { OutsideSelect, TileSizeFields } from "../../figures/fields/settings.js";
import { VOXEL_BRUSHES, voxelBrushOf } from "../../figures/voxels/brush.js";
import { blockAt, blockInWords, type BlockName } from "../../../common/scene/blocks.js";
import { changeVoxels, setVoxel, setVoxelSize } from "../../model/edits.js";
import { formatCell } from "../../../common/numerals.js";
import { WALKER } from "../../../common/scene/opening.js";
import { scaledBody } from "../../../common/scene/scaling.js";
import type { BodySetup, Voxels } from "../../../common/scene/scene.js";
import { ballShape, boxShape, capsuleAround, extentOf, pointsShape, type Shape } from "../../../common/scene/shape.js";
import { lerp, minus, tidy, type Vec } from "../../../common/scene/vec.js";
import type { World } from "../../model/world.js";
import { cornersOf } from "../../stage/projection.js";
import { Select } from "../../ui/choices.js";
import { attempt } from "../../ui/notices.js";
import { PointField } from "../../ui/NumberField.js";
import { useStore } from "../../ui/store-context.js";

const MOVERS = { point: "A point", box: "A box", ball: "A ball", capsule: "A capsule", points: "Points" };
type Mover = "point" | Shape["kind"];

/** The body of this kind: the last one if it was so, or else as large as that if it has a size. */
function bodyFor({ tiles, body, stowed }: Voxels, kind: Shape["kind"]): BodySetup {
  const usual = scaledBody(WALKER, tiles.tile_size);
  const last = body ?? stowed ?? usual;
  if (last.shape.kind === kind) return last;
  const extents = [last, usual].map(({ shape }) => extentOf(shape));
  const [min, max] = extents.find(([low, high]) => low.every((x, axis) => x < high[axis])) ?? extents[1];
  const [middle, half] = [lerp(min, max, 0.5).map(tidy), minus(max, min).map((side) => tidy(side / 2))];
  const radius = Math.min(...half);
  // A round body stands where the last body stood.
  const standing = (halfHeight: number): Vec => middle.with(1, tidy(min[1] + halfHeight));
  const tall = half[1] > radius ? half[1] : 2 * radius;
  const shapes = {
    box: boxShape(min, max),
    points: pointsShape(cornersOf([min, max])),
    ball: ballShape(standing(radius), radius),
    capsule: capsuleAround(standing(tall), 1, tall, radius),
  };
  return { ...last, shape: shapes[kind] };
}

export function MoverSelect(): JSX.Element {
  const store = useStore();
  const voxels = store.voxels.value;
  function choose(mover: Mover): void {
    if (mover === "point") changeVoxels(store, { body: null, stowed: voxels.body ?? voxels.stowed });
    else changeVoxels(store, { body: bodyFor(voxels, mover), stowed: undefined });
  }
  return (
    <Select<Mover>
      label="Move"
      value={voxels.body?.shape.kind ?? "point"}
      options={MOVERS}
      onChange={(mover) => attempt(store, () => choose(mover))}
    />
  );
}

/** Adds or removes a voxel by its numbers. `onAim` hears of the cell for as long as the focus is here. */
export function VoxelEditor({ world, onAim }: { world: World; onAim: (cell?: Vec) => void }): JSX.Element {
  const [store, editor] = [useStore(), useRef<HTMLDivElement>(null)];
  const cell = useSignal(world.tiles.first_cell);
  const [brush, block] = [voxelBrushOf(store), blockAt(world.tiles.blocks, cell.value)];
  const held = block ? `holds ${blockInWords(block)}` : `is ${world.grid.is_solid(cell.value) ? "solid" : "empty"}`;

  function choose(typed: Vec): void {
    if (!typed.every((k) => Number.isInteger(k) && Math.abs(k) < 2 ** 30)) {
      throw new RangeError("Use whole numbers, less than 2^30 from zero.");
    }
    onAim((cell.value = typed));
  }
  function edit(filling: boolean | BlockName): void {
    // The last good cell is not the one that the user sees in the fields.
    const refused = editor.current?.querySelector<HTMLElement>("[aria-invalid]");
    if (refused) refused.focus();
    else attempt(store, () => setVoxel(store, cell.value, filling));
  }
  return (
    <div class="voxel-editor stack" ref={editor} onFocusIn={() => onAim(cell.value)} onFocusOut={() => onAim()}>
      <PointField label="Voxel at" value={cell.value} onCommit={choose} />
      <Select label="Kind" value={brush.value} options={VOXEL_BRUSHES} onChange={(kind) => (brush.value = kind)} />
      <div class="row">
        <button onClick={() => edit(brush.value)}>Add voxel</button>
        <button onClick={() => edit(false)}>Remove voxel</button>
        <span class="aside" aria-live="polite">
          {formatCell(cell.value)} {held}
        </span>
      </div>
    </div>
  );
}

export function WorldFields(): JSX.Element {
  const store = useStore();
  const { tiles } = store.voxels.value;
  return (
    <>
      <TileSizeFields label="Voxel" size={tiles.tile_size} onCommit={(size) => setVoxelSize(store, size)} />
      <OutsideSelect tiles={tiles} onChange={(changed) => changeVoxels(store, { tiles: changed })} />
    </>
  );
}
