/** Keeps the core's grid and terrain in step with a changing scene. */

import { Terrain } from "../../js/core.js";
import { PackedCells, replace_shapes } from "../../js/internals.js";
import { BLOCK_TABLE, listOfBlocks, valueOfBlock } from "../../common/scene/blocks.js";
import { cellsKey } from "../../common/scene/cells.js";
import { forEachChanged, forEachShaped } from "../../common/scene/shaped.js";
import { FULL_VALUE, plainWall, tileTable, USUAL_RULES, valueOfKind } from "../../common/scene/terrain.js";
import {
  cellCount,
  cellOf,
  createGrid,
  fillingAt,
  forEachBit,
  hasTerrain,
  type Tiles,
} from "../../common/scene/tiles.js";
import { same, type Vec } from "../../common/scene/vec.js";
import { World } from "./world.js";

/** Past this many changed words, a new grid is quicker than editing the old one. */
const MOST_EDITED_WORDS = 2048;

function createTerrain({ bits, shaped, blocks, walls = [], ...frame }: Tiles, offset: Vec): Terrain {
  const cells = new PackedCells(bits, cellCount(frame.size));
  const terrain = new Terrain({
    ...frame,
    offset,
    cells,
    tiles: blocks ? BLOCK_TABLE : tileTable(shaped?.kinds ?? []),
    shapes: walls.map(plainWall),
  });
  forEachShaped(shaped, (x, y, kind) => terrain.set_value([x, y], valueOfKind(kind)));
  for (const { cell, name } of listOfBlocks(blocks)) terrain.set_value(cell, valueOfBlock(name));
  return terrain;
}

/** `changed` lists the cells that have become full tiles, or have stopped being so. */
function editTerrain(terrain: Terrain, before: Tiles, after: Tiles, changed: readonly Vec[]): void {
  const setUnshaped = (cell: Vec): void => terrain.set_value(cell, fillingAt(after, cell) === true ? FULL_VALUE : 0);
  changed.forEach(setUnshaped);
  forEachChanged(before.shaped, after.shaped, (x, y, kind) =>
    kind < 0 ? setUnshaped([x, y]) : terrain.set_value([x, y], valueOfKind(kind)),
  );
  if (before.blocks !== after.blocks) {
    for (const { cell } of listOfBlocks(before.blocks)) setUnshaped(cell);
    for (const { cell, name } of listOfBlocks(after.blocks)) terrain.set_value(cell, valueOfBlock(name));
  }
  if (before.walls !== after.walls) replace_shapes(terrain, after.walls?.map(plainWall) ?? []);
}

function editedCells(before: Tiles, after: Tiles): { solid: Vec[]; empty: Vec[] } | undefined {
  const keys = ["size", "first_cell", "tile_size"] as const;
  if (before.outside !== after.outside || !keys.every((key) => same(before[key], after[key]))) return undefined;
  const [was, now] = [before.bits, after.bits];
  const words: number[] = [];
  for (let word = 0, count = was === now ? 0 : now.length; word < count; word++) {
    if (was[word] !== now[word] && words.push(word) > MOST_EDITED_WORDS) return undefined;
  }
  const cells = { solid: [] as Vec[], empty: [] as Vec[] };
  for (const word of words) {
    forEachBit(now[word] & ~was[word], word, (index) => cells.solid.push(cellOf(after, index)));
    forEachBit(was[word] & ~now[word], word, (index) => cells.empty.push(cellOf(after, index)));
  }
  return cells;
}

/** Each update edits or frees the grid of the world before, so only the latest world may be queried. */
export class WorldKeeper {
  #latest: World | undefined;

  update(tiles: Tiles, offset: Vec, yUp: boolean, rules = USUAL_RULES): World {
    const latest = this.#latest;
    if (latest?.tiles === tiles && same(latest.offset, offset) && latest.yUp === yUp && latest.rules === rules)
      return latest;
    const edits = latest && same(latest.offset, offset) ? editedCells(latest.tiles, tiles) : undefined;
    const edit = latest && edits && { since: cellsKey(latest.tiles), cells: [...edits.solid, ...edits.empty] };
    const grid = edit ? latest.grid : createGrid(tiles, offset);
    for (const cell of edits?.solid ?? []) grid.set_solid(cell, true);
    for (const cell of edits?.empty ?? []) grid.set_solid(cell, false);

    let terrain: Terrain | undefined;
    if (edit && latest.terrain && hasTerrain(tiles) && latest.tiles.shaped?.kinds === tiles.shaped?.kinds) {
      editTerrain((terrain = latest.terrain), latest.tiles, tiles, edit.cells);
    } else if (hasTerrain(tiles)) {
      terrain = createTerrain(tiles, offset);
    }
    if (latest?.grid !== grid) latest?.grid.free();
    if (latest?.terrain !== terrain) latest?.terrain?.free();
    return (this.#latest = new World(tiles, grid, offset, yUp, edit, terrain, rules));
  }

  free(): void {
    this.#latest?.grid.free();
    this.#latest?.terrain?.free();
    this.#latest = undefined;
  }
}
