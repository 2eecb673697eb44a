/** @type {SweepRoutine} */
export function sweep(from, to, tile, isSolid) {
  const x = Math.floor(to.x / tile.x);
  const y = Math.floor(to.y / tile.y);
  // Refuse the whole move if it ends in a wall.
  if (isSolid(x, y)) return { point: from, cell: { x, y } };
  return null;
}
