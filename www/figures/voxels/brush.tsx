/** What a click adds in 3D: a full voxel, a slab, stairs or a fence. */

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { type BlockName, boxesOf } from "../../../common/scene/blocks.js";
import type { Vec } from "../../../common/scene/vec.js";
import { perFigure } from "../../model/store.js";
import { Menu } from "../../ui/Menu.js";
import { useStore } from "../../ui/store-context.js";

/** `true` is a full voxel. */
export type VoxelBrush = BlockName | true;

export const VOXEL_BRUSHES: readonly (readonly [VoxelBrush, string])[] = [
  [true, "Full voxel"],
  ["slab", "Slab"],
  ["slab top", "Top slab"],
  ["stairs +x", "Stairs up +x"],
  ["stairs -x", "Stairs up −x"],
  ["stairs +z", "Stairs up +z"],
  ["stairs -z", "Stairs up −z"],
  ["fence x", "Fence along x"],
  ["fence z", "Fence along z"],
  ["fence post", "Fence post"],
];

export const voxelBrushOf = perFigure(() => signal<VoxelBrush>(true));

/** The brush as it would look from the direction of the view, which `heading` turns into a way on screen. */
function BrushIcon({ brush, heading, toward }: { brush: VoxelBrush } & Seen): JSX.Element {
  const sides = boxesOf(brush).flatMap((box) =>
    [0, 1, 2].map((axis) => {
      const [u, v] = [(axis + 1) % 3, (axis + 2) % 3];
      const corner = ([i, j]: Vec): Vec => box[Number(toward[axis] > 0)].with(u, box[i][u]).with(v, box[j][v]);
      const corners = [0, 1, 3, 2].map((bits) => corner([bits & 1, bits >> 1]));
      const points = corners.map(([x, y, z]) => heading([x - 0.5, y - 0.6, z - 0.5]).join()).join(" ");
      return <polygon class={`side-${axis}`} points={points} />;
    }),
  );
  return (
    <svg class="block-icon" viewBox="-1 -1 2 2" aria-hidden="true">
      {toward[1] > 0 ? sides : sides.toReversed()}
    </svg>
  );
}

interface Seen {
  heading: (direction: Vec) => Vec;
  /** The direction to the eye. */
  toward: Vec;
}

/** The button that shows what a click adds, and the palette that it opens. */
export function VoxelBrushPicker({ onChoose, ...seen }: Seen & { onChoose: () => void }): JSX.Element {
  const chosen = voxelBrushOf(useStore());
  const title = VOXEL_BRUSHES.find(([brush]) => brush === chosen.value)?.[1];
  return (
    <Menu label={`Add: ${title}`} icon={<BrushIcon brush={chosen.value} {...seen} />}>
      {(close) => (
        <div class="voxel-brushes">
          {VOXEL_BRUSHES.map(([brush, name]) => (
            <button
              key={name}
              class="quiet"
              aria-pressed={brush === chosen.value}
              onClick={() => {
                chosen.value = brush;
                onChoose();
                close();
              }}
            >
              <BrushIcon brush={brush} {...seen} />
              {name}
            </button>
          ))}
        </div>
      )}
    </Menu>
  );
}
