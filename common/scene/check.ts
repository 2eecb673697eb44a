/** Asks the core whether it accepts a scene, so that no scene it would refuse is ever shown. */

import { Grid, intersect_segments, move_body, sweep_point, Terrain } from "../../js/core.js";
import { messageOf } from "../errors.js";
import { freeing } from "../freeing.js";
import { itemName, trackOf } from "./items.js";
import { bodyOptions, type BodySetup, type Scene } from "./scene.js";
import { inSpace } from "./space.js";
import { plainWall, tileTable, valueOfKind } from "./terrain.js";
import type { Tiles } from "./tiles.js";
import type { Vec } from "./vec.js";

function checkPath(
  { tile_size, first_cell, size }: Tiles,
  from: Vec,
  to: Vec,
  body: BodySetup | null,
  { offset, snap }: { offset?: Vec; snap?: number },
): void {
  // One cell stands in for the grid: its farthest, and solid, so that nothing is really swept.
  const farthest = first_cell.map((k, axis) => (k < 0 ? k : k + size[axis] - 1));
  const layout = { size: size.map(() => 1), tile_size, offset, first_cell: farthest };
  freeing(new Grid({ ...layout, outside: "solid", cells: [1] }), (grid) =>
    body ? move_body(grid, body.shape, from, to, { ...bodyOptions(body), snap }) : sweep_point(grid, from, to),
  );
}

/** Only the shapes that `checked` lacks are tried, so that dragging one vertex of a large level is quick. */
function checkTerrain({ tiles, offset, rules }: Scene, checked?: Scene): void {
  const { walls = [], shaped } = tiles;
  const fresh =
    walls === checked?.tiles.walls ? [] : walls.filter((wall, index) => wall !== checked?.tiles.walls?.[index]);
  const kinds = shaped?.kinds === checked?.tiles.shaped?.kinds ? [] : (shaped?.kinds ?? []);
  if (fresh.length === 0 && kinds.length === 0 && rules === checked?.rules) return;
  const shapes = { tile_size: tiles.tile_size, offset, tiles: tileTable(kinds), shapes: fresh.map(plainWall) };
  const options = { max_slope: rules.max_slope, snap: rules.snap ?? undefined };
  try {
    freeing(new Terrain(shapes), (terrain) => move_body(terrain, { points: [[0, 0]] }, [0, 0], [0, 0], options));
  } catch (cause) {
    const message = messageOf(cause)
      .replace(/`shapes\[(\d+)\][^`]*`/, (_, index: string) => `Wall ${walls.indexOf(fresh[Number(index)]) + 1}`)
      .replace(
        /`tiles\[(\d+)\][^`]*`/,
        (_, value: string) => `A shape of “${kinds[Number(value) - valueOfKind(0)].name}”`,
      );
    throw new RangeError(message, { cause });
  }
}

/** Tries each item at each of its places. Those that `checked` has too are skipped. */
function checkItems({ tiles: { items = [], tile_size }, offset }: Scene, checked?: Scene): void {
  const known = tile_size === checked?.tiles.tile_size ? checked.tiles.items : undefined;
  for (const [index, item] of items.entries()) {
    if (item === known?.[index]) continue;

    const everywhere = [item.from, item.to ?? item.from, ...trackOf(item)].map((from) => ({ ...item, from }));
    try {
      freeing(new Grid({ size: [1, 1], tile_size, offset }), (grid) => inSpace(grid, everywhere, {}, () => undefined));
    } catch (cause) {
      throw new RangeError(`The place or size of ${itemName(items, index)} is refused: ${messageOf(cause)}`, { cause });
    }
  }
}

/** Throws the core's error for the first value that it refuses. Parts shared with `checked` are skipped. */
export function checkScene(scene: Scene, checked?: Scene): void {
  const changed = (...keys: (keyof Scene)[]): boolean => keys.some((key) => scene[key] !== checked?.[key]);
  const { tiles, offset, from, to, body, segments, voxels } = scene;
  if (changed("tiles", "offset", "from", "to", "body")) checkPath(tiles, from, to, body, { offset });
  if (changed("tiles", "rules")) checkTerrain(scene, checked);
  if (changed("tiles")) checkItems(scene, checked);
  if (changed("segments")) for (const [start, end] of segments) intersect_segments(start, end, start, end);
  if (changed("voxels") && voxels) checkPath(voxels.tiles, voxels.from, voxels.to, voxels.body, voxels);
}
