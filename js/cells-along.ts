import * as wasm from "../wasm/core/pkg/core.js";
import { putPath, putPoint } from "./arguments.js";
import { checkKeys, type Coordinates, dimensionOf, pointOf, tileSizeOf } from "./checks.js";
import { readCrossings } from "./results.js";
import type { CellsAlongOptions, Crossing, PointLike } from "./types.js";

/** Steps are fetched in pieces, which start small because many callers stop early. */
const FIRST_PIECE = 8;
const LARGEST_PIECE = 512;

/** The steps that `trace_point` takes through empty space, lazily and without a limit on their number. */
export function cells_along(
  from: PointLike,
  to: PointLike,
  options: CellsAlongOptions = {},
): IterableIterator<Crossing> {
  const dimension = dimensionOf("from", from);
  const ends = [pointOf("from", from, dimension), pointOf("to", to, dimension)];
  checkKeys("options", options, ["tile_size"]);
  const path = [...ends, tileSizeOf(options.tile_size, dimension)];
  // The first piece is fetched now, so that bad input is refused by this call.
  return piecesFrom(nextPiece(path, dimension, FIRST_PIECE), path, dimension);
}

function* piecesFrom(piece: Crossing[], path: Coordinates[], dimension: number): IterableIterator<Crossing> {
  for (let wanted = FIRST_PIECE; piece.length === wanted;) {
    // Copied, because the caller may change the steps that it is given.
    const last = { ...piece[wanted - 1], cell: [...piece[wanted - 1].cell] };
    yield* piece;
    wanted = Math.min(2 * wanted, LARGEST_PIECE);
    piece = nextPiece(path, dimension, wanted, last);
  }
  yield* piece;
}

function nextPiece(
  [from, to, tile_size]: Coordinates[],
  dimension: number,
  wanted: number,
  last?: Crossing,
): Crossing[] {
  putPath(from, to, dimension);
  putPoint(wasm.Input.TileSize, tile_size);
  if (last) putPoint(wasm.Input.LastCell, last.cell);
  return readCrossings(wasm.cells_along(dimension, wanted, last?.t ?? -1), dimension);
}
