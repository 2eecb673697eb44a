/** A scene's tiles as a core grid, with the way between the scene's coordinates and the grid's. */

import type { Face, Grid } from "../../js/core.js";
import { cell_at } from "../../js/internals.js";
import { cellsKey, silhouetteOf } from "./cells.js";
import { cellOf, createGrid, forEachBit, type Tiles } from "./tiles.js";
import { minus, plus, same, type Vec } from "./vec.js";

/** Past this many changed words, a new grid is quicker than editing the old one. */
const MOST_EDITED_WORDS = 2048;

export class World {
  #silhouette: World | undefined;

  constructor(
    readonly tiles: Tiles,
    readonly grid: Grid,
    readonly offset: Vec,
    readonly yUp: boolean,
    /** When the grid was edited in place: the `cellsKey` of the tiles before, and the cells that differ from them. */
    readonly edit?: { since: object; cells: readonly Vec[] },
  ) {}

  /** The world as it looks from afar, where each shaped tile is a full one. */
  get silhouette(): World {
    if (!this.tiles.shaped) return this;
    const tiles = this.#silhouette?.tiles ?? silhouetteOf(this.tiles);
    return (this.#silhouette ??= new World(tiles, createGrid(tiles), this.offset, this.yUp));
  }

  get dimension(): number {
    return this.tiles.size.length;
  }

  /** What a cell is called on screen. */
  get noun(): string {
    return this.dimension === 2 ? "tile" : "voxel";
  }

  get up(): Face {
    return this.yUp ? "+y" : "-y";
  }

  toGrid(point: Vec): Vec {
    return minus(point, this.offset);
  }

  toScene(point: Vec): Vec {
    return plus(point, this.offset);
  }

  /** The scene coordinate of a grid line. */
  line(axis: number, index: number): number {
    return index * this.tiles.tile_size[axis] + this.offset[axis];
  }

  /** A cell's lowest and highest corner. */
  corners(cell: Vec): [Vec, Vec] {
    return [cell.map((k, axis) => this.line(axis, k)), cell.map((k, axis) => this.line(axis, k + 1))];
  }

  /** The lowest and highest corner of all the tiles. */
  bounds(): [Vec, Vec] {
    const { first_cell, size } = this.tiles;
    return [this.corners(first_cell)[0], this.corners(plus(first_cell, size))[0]];
  }

  /** Throws for a point outside the core's domain. */
  cellAt(point: Vec): Vec {
    return cell_at(this.grid, this.toGrid(point));
  }

  /** A face's everyday name, by the way that is up on screen. */
  faceName(face: Face): string {
    if (face[1] === "y") return face === this.up ? "top" : "bottom";
    if (face[1] === "x") return face === "-x" ? "left" : "right";
    return face === "+z" ? "front" : "back";
  }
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

/**
 * Keeps one core grid in step with a changing scene. Each update edits or frees the grid of the
 * world before, so only the latest world may be queried.
 */
export class WorldKeeper {
  #latest: World | undefined;

  update(tiles: Tiles, offset: Vec, yUp: boolean): World {
    const latest = this.#latest;
    if (latest?.tiles === tiles && same(latest.offset, offset) && latest.yUp === yUp) return latest;
    const edits = latest && editedCells(latest.tiles, tiles);
    if (latest && edits) {
      for (const cell of edits.solid) latest.grid.set_solid(cell, true);
      for (const cell of edits.empty) latest.grid.set_solid(cell, false);
      const edit = { since: cellsKey(latest.tiles), cells: [...edits.solid, ...edits.empty] };
      return (this.#latest = new World(tiles, latest.grid, offset, yUp, edit));
    }
    const grid = createGrid(tiles);
    this.free();
    return (this.#latest = new World(tiles, grid, offset, yUp));
  }

  free(): void {
    this.#latest?.grid.free();
    this.#latest = undefined;
  }
}
