/** The types of the movers beside this file. The lesson prints the movers without their annotations. */

interface BoxOffsets {
  min: Vector;
  max: Vector;
}

interface TileShape {
  left: number;
  right: number;
  oneWay?: boolean;
}

interface TileLevel {
  tile: Vector;
  shapeAt: (column: number, row: number) => TileShape | null;
}

interface TileSide {
  normal: Vector;
  gap: number;
}
