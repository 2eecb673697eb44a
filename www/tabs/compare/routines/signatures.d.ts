// Global, so that a routine's source can name its type without an import.

interface Vector {
  x: number;
  y: number;
}

type SweepRoutine = (
  from: Vector,
  to: Vector,
  tile: Vector,
  isSolid: (column: number, row: number) => boolean,
) => { point?: Vector; cell?: Vector; normal?: Vector } | boolean | null;

type IntersectRoutine = (a0: Vector, a1: Vector, b0: Vector, b1: Vector) => Vector | boolean | null;

type Axis = "x" | "y";

type TileTest = (column: number, row: number) => boolean;

type RowTest = (row: number, x: number, test: TileTest) => boolean;

type MoveRoutine = (
  from: Vector,
  to: Vector,
  box: { min: Vector; max: Vector },
  tile: Vector,
  isSolid: TileTest,
  isPlatform: TileTest,
  slopeAt: (column: number, row: number) => { left: number; right: number } | null,
) => Vector & { grounded?: boolean };
