/** A scene's tiles as the core takes them. Queries are in the scene's coordinates, since the core has the offset. */

import {
  type Face,
  type Filter,
  type Grid,
  type Space,
  type Sweep,
  sweep_body,
  type Terrain,
  type TerrainSweep,
} from "../../js/core.js";
import { cell_at } from "../../js/internals.js";
import { silhouetteOf } from "../../common/scene/cells.js";
import { cornersOfItem, type Item, itemName } from "../../common/scene/items.js";
import { isRound, type Shape } from "../../common/scene/shape.js";
import { byIndex, inSpace } from "../../common/scene/space.js";
import { type TerrainRules, USUAL_RULES } from "../../common/scene/terrain.js";
import { createGrid, type Tiles } from "../../common/scene/tiles.js";
import { boundsOf, minus, plus, type Vec } from "../../common/scene/vec.js";
import { cornersOfWalls } from "./wall-bounds.js";

/** A tile, a free wall or an item, as a result names it. `item` is an index into the world's items. */
export interface Part {
  cell: Vec | null;
  shape?: number | null;
  item?: number | null;
}

/** Where `hasItem`, it has no `cell`, also on a grid. */
export type WorldSweep = Sweep | TerrainSweep;

export const hasItem = <Named extends object>(named: Named): named is Named & { item: number } =>
  "item" in named && typeof named.item === "number";

export class World {
  #silhouette: World | undefined;
  #fullTilesOnly: World | undefined;
  #extent: [Vec, Vec] | undefined;
  #items: readonly Item[] = [];
  #withOwnItems: World | undefined;

  constructor(
    readonly tiles: Tiles,
    /** Only the full tiles. */
    readonly grid: Grid,
    readonly offset: Vec,
    readonly yUp: boolean,
    /** When the grid was edited in place: the `cellsKey` of the tiles before, and the cells that differ from them. */
    readonly edit?: { since: object; cells: readonly Vec[] },
    /** All of the tiles and walls, if there is more than full tiles. Queries then go to this. */
    readonly terrain?: Terrain,
    readonly rules: TerrainRules = USUAL_RULES,
  ) {}

  /** The items that its queries see. There are none until `withItems`, whatever the tiles hold. */
  get items(): readonly Item[] {
    return this.#items;
  }

  withItems(items: readonly Item[], rules = this.rules): World {
    const world = new World(this.tiles, this.grid, this.offset, this.yUp, this.edit, this.terrain, rules);
    [world.#items, world.#extent] = [items, this.#extent];
    return world;
  }

  /** With the items of its tiles, as the scene's frame begins. */
  get withOwnItems(): World {
    return this.tiles.items ? (this.#withOwnItems ??= this.withItems(this.tiles.items)) : this;
  }

  withPlaces(places: readonly Vec[]): World {
    return this.withItems(this.items.map((item, index) => ({ ...item, from: places[index] })));
  }

  /** "crate 2". The index after the last item's is the body's. */
  nameOf(index: number): string {
    return index < this.items.length ? itemName(this.items, index) : "the body";
  }

  isRoundItem(part: object | null): boolean {
    const item = part && hasItem(part) && this.items.at(part.item);
    return !!item && isRound(item.shape);
  }

  /** Makes a query of the solids and the items. `ids` has the id of each item. */
  ask<Result>(query: (solids: Grid | Terrain | Space, ids: readonly number[]) => Result): Result {
    return this.items.length > 0 ? inSpace(this.solids, this.items, {}, query) : query(this.solids, []);
  }

  /** All that does not move. */
  get solids(): Grid | Terrain {
    return this.terrain ?? this.grid;
  }

  /** Whether it has slopes, walls or platforms, and so hits that name an edge. A 3D terrain has only boxes. */
  get hasEdges(): boolean {
    return !!this.terrain && this.dimension === 2;
  }

  /** Which shapes a query sees. Without any shapes, there is nothing to choose from. */
  get filter(): Filter {
    return this.terrain || this.items.length > 0 ? { mask: this.rules.mask, drop: this.rules.drop } : {};
  }

  /** The same world for a query that drops through platforms, or does not. */
  dropping(drop: boolean): World {
    return drop === this.rules.drop ? this : this.withItems(this.items, { ...this.rules, drop });
  }

  /** The same world for queries that know only full tiles, and none of the rules. */
  get fullTilesOnly(): World {
    if (!this.terrain && this.rules === USUAL_RULES) return this;
    return (this.#fullTilesOnly ??= new World(this.tiles, this.grid, this.offset, this.yUp, this.edit));
  }

  sweepBody(shape: Shape, from: Vec, to: Vec): WorldSweep {
    return this.ask((solids, ids) => byIndex(sweep_body(solids, shape, from, to, this.filter), ids) as WorldSweep);
  }

  /** The lowest and highest corner of all the tiles, walls and items. */
  extent(): [Vec, Vec] {
    const walls = (): Vec[] => cornersOfWalls(this.tiles.walls ?? []).map((corner) => this.toScene(corner));
    const items = (): Vec[] => this.tiles.items?.flatMap(cornersOfItem) ?? [];
    return (this.#extent ??= boundsOf([...this.bounds(), ...walls(), ...items()]));
  }

  /** The world as it looks from afar, where each shaped tile is a full one. */
  get silhouette(): World {
    if (!this.tiles.shaped) return this;
    const tiles = this.#silhouette?.tiles ?? silhouetteOf(this.tiles);
    return (this.#silhouette ??= new World(tiles, createGrid(tiles, this.offset), this.offset, this.yUp));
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

  /** Walls, art and cell numbers count from the offset. */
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
    return cell_at(this.grid, point);
  }

  /** A face's everyday name, by the way that is up on screen. */
  faceName(face: Face): string {
    if (face[1] === "y") return face === this.up ? "top" : "bottom";
    if (face[1] === "x") return face === "-x" ? "left" : "right";
    return face === "+z" ? "front" : "back";
  }
}
