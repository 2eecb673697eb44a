/** A scene's tiles as the core takes them. Queries are in the scene's coordinates, since the core has the offset. */

import {
  type Face,
  type Filter,
  type Grid,
  type Sweep,
  sweep_body,
  type Terrain,
  type TerrainSweep,
} from "../../js/core.js";
import { cell_at } from "../../js/internals.js";
import { silhouetteOf } from "../../common/scene/cells.js";
import type { Shape } from "../../common/scene/shape.js";
import { type TerrainRules, USUAL_RULES } from "../../common/scene/terrain.js";
import { createGrid, type Tiles } from "../../common/scene/tiles.js";
import { boundsOf, minus, plus, type Vec } from "../../common/scene/vec.js";
import { cornersOfWalls } from "./wall-bounds.js";

export class World {
  #silhouette: World | undefined;
  #fullTilesOnly: World | undefined;
  #extent: [Vec, Vec] | undefined;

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

  /** What queries are asked of. */
  get solids(): Grid | Terrain {
    return this.terrain ?? this.grid;
  }

  /** Which shapes a query sees. Without any shapes, there is nothing to choose from. */
  get filter(): Filter {
    return this.terrain ? { mask: this.rules.mask, drop: this.rules.drop } : {};
  }

  /** The same world for a query that drops through platforms, or does not. */
  dropping(drop: boolean): World {
    if (drop === this.rules.drop) return this;
    return new World(this.tiles, this.grid, this.offset, this.yUp, this.edit, this.terrain, { ...this.rules, drop });
  }

  /** The same world for queries that know only full tiles, and none of the rules. */
  get fullTilesOnly(): World {
    if (!this.terrain && this.rules === USUAL_RULES) return this;
    return (this.#fullTilesOnly ??= new World(this.tiles, this.grid, this.offset, this.yUp, this.edit));
  }

  sweepBody(shape: Shape, from: Vec, to: Vec): Sweep | TerrainSweep {
    return sweep_body(this.solids, shape, from, to, this.filter);
  }

  /** The lowest and highest corner of all the tiles and walls. */
  extent(): [Vec, Vec] {
    const walls = (): Vec[] => cornersOfWalls(this.tiles.walls ?? []).map((corner) => this.toScene(corner));
    return (this.#extent ??= boundsOf([...this.bounds(), ...walls()]));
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
