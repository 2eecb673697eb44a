/** The chosen layers as one grid of solid tiles. Nothing is resampled: a wall stays where the level has it. */

import { type InspectedLayer, solid_cells } from "../../../js/levels.js";
import { fillRun } from "../../model/cells.js";
import { cellCount, emptyTiles, MOST_CELLS, type Tiles } from "../../model/tiles.js";
import { boundsOf, minus, same, type Vec } from "../../model/vec.js";
import { type Choice, type LayerInfo, layerName, UNLISTED } from "./choice.js";

export interface Merged {
  tiles: Tiles;
  offset: Vec;
  solids: number;
  /** Whether some layers' tiles were split to fit a finer layer's grid. */
  split: boolean;
}

/** Where a layer lies on the common grid, in that grid's cells. */
interface Placing {
  first: Vec;
  /** The size of one of the layer's tiles. */
  scale: Vec;
}

const describeGrid = (layer: LayerInfo): string =>
  `“${layerName(layer)}” has ${layer.tile_size.join(" × ")} px tiles at offset (${layer.offset.join(", ")})`;

function placeOn(base: LayerInfo, layer: LayerInfo): Placing {
  const inTiles = (lengths: Vec): Vec => lengths.map((length, axis) => length / base.tile_size[axis]);
  const [scale, shift] = [inTiles(layer.tile_size), inTiles(minus(layer.offset, base.offset))];
  if (![...scale, ...shift].every(Number.isInteger)) {
    throw new Error(`These layers do not share a grid: ${describeGrid(base)}, and ${describeGrid(layer)}. Untick one.`);
  }
  return { first: layer.first_cell.map((k, axis) => k * scale[axis] + shift[axis]), scale };
}

/** Returns how many cells became solid. */
function stamp(tiles: Tiles, cells: Uint8Array, width: number, { first, scale }: Placing): number {
  const { size, first_cell } = tiles;
  const [left, top] = minus(first, first_cell);
  const [across, down] = scale;
  let added = 0;
  for (let y = 0; y < (cells.length / width) * down; y++) {
    const [source, target] = [Math.floor(y / down) * width, (top + y) * size[0] + left];
    for (let x = 0; x < width; x++) {
      if (cells[source + x] !== 0) added += fillRun(tiles, target + x * across, across);
    }
  }
  return added;
}

/** Throws, in words for the user, if the layers cannot be one grid. */
export function mergeLayers(all: readonly InspectedLayer[], choice: Choice): Merged {
  const layers = choice.layers.map((index) => all[index]);
  if (layers.length === 0) throw new Error("Tick the layers that hold the walls.");
  const base = layers.reduce((finest, layer) =>
    cellCount(layer.tile_size) < cellCount(finest.tile_size) ? layer : finest,
  );
  if (base.offset.some((x) => Math.abs(x) > 2 ** 40)) throw new RangeError(`${describeGrid(base)}, which is too far.`);
  const placings = layers.map((layer) => placeOn(base, layer));
  const [low, end] = boundsOf(
    placings.flatMap(({ first, scale }, at) => [
      first,
      first.map((k, axis) => k + layers[at].size[axis] * scale[axis]),
    ]),
  );
  const size = minus(end, low);
  if (cellCount(size) > MOST_CELLS) {
    throw new RangeError(`Together these layers span ${size.join(" × ")} tiles, past the limit of 2^26. Untick some.`);
  }
  const tiles = { ...emptyTiles(size, low), tile_size: choice.tile_size ?? base.tile_size };
  let solids = 0;
  layers.forEach((layer, at) => {
    const overruled = choice.solid.get(choice.layers[at]);
    const unlisted_solid = overruled?.get(UNLISTED) ?? layer.unlisted_solid;
    solids += stamp(tiles, solid_cells({ ...layer, unlisted_solid }, overruled), layer.size[0], placings[at]);
  });
  return { tiles, offset: base.offset, solids, split: placings.some(({ scale }) => !same(scale, [1, 1])) };
}
