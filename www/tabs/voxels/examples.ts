import { OPENING_VOXELS, WALKER } from "../../../common/scene/opening.js";
import type { Example, Voxels } from "../../../common/scene/scene.js";
import { columnTiles, solidWhere, type Tiles } from "../../../common/scene/tiles.js";
import type { Vec } from "../../../common/scene/vec.js";

const point = (tiles: Tiles, from: Vec, to: Vec): Voxels => ({ tiles, from, to, body: null });

/** Hills, riddled with caves. */
function caves(): Tiles {
  const { sin, cos } = Math;
  return solidWhere([64, 64, 64], (x, y, z) => {
    const height = 30 + (x - z) / 3 + 7 * sin(x / 9) * cos(z / 8) + 2 * sin((x + z) / 5);
    return y < height && sin(x / 6) * cos(y / 5) + sin(y / 5) * cos(z / 7) + sin(z / 7) * cos(x / 6) < 0.9;
  });
}

function example(title: string, notice: string, voxels: () => Voxels, step: number | null = null): Example {
  return { title, notice, scene: () => ({ voxels: voxels(), step }) };
}

export const VOXEL_EXAMPLES: readonly Example[] = [
  example(
    "Terrain",
    "The same walk as in 2D, with a third tMax: the least of the three is crossed next.",
    () => OPENING_VOXELS,
    5,
  ),
  example(
    "An exact edge",
    "tMax.x and tMax.z tie on an edge, and the point goes round it by the empty side.",
    () => point(columnTiles("111111 111211 111111 111111"), [0.5, 1.5, 0.75], [5.5, 1.5, 3.25]),
    3,
  ),
  example(
    "An exact corner",
    "All three tMax values tie. Every way round ends in the solid voxel, and the latest axis, z, names the face.",
    () => point(columnTiles("1111 1121 1111 1111"), [0.5, 2.75, 3.25], [3.5, 1.25, 0.75]),
    2,
  ),
  example(
    "An edge pinch",
    "Voxels that touch only along an edge still make a wall: there is no face to pass through.",
    () => point(columnTiles("111111 112111 111211 111111"), [0.5, 1.5, 2.625], [5.5, 1.5, 1.375]),
  ),
  example(
    "A sliding body",
    "The box lands, slides to the wall and runs along it: each contact takes one axis out of the motion.",
    () => ({
      ...point(
        columnTiles("3333333333 1111111111 1111111111 1111111111 1111111111 1111111111"),
        [0.75, 3, 4.5],
        [9.25, -1, 0.25],
      ),
      body: WALKER,
    }),
  ),
  example(
    "A 64³ world",
    "Of 262,144 voxels, the sweep looks only at those on its path. Turn the view: the cut-away follows.",
    () => point(caves(), [1.5, 52.3, 10.4], [62.2, 18.6, 50.7]),
  ),
];
