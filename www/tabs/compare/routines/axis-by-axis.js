/** @type {SweepRoutine} */
export function sweep(from, to, tile, isSolid) {
  // First the whole move in x.
  const x = Math.floor(to.x / tile.x);
  let y = Math.floor(from.y / tile.y);
  if (to.x !== from.x && isSolid(x, y)) {
    const right = to.x > from.x;
    return {
      point: { x: (right ? x : x + 1) * tile.x, y: from.y },
      cell: { x, y },
      normal: { x: right ? -1 : 1, y: 0 },
    };
  }
  // Then the whole move in y.
  y = Math.floor(to.y / tile.y);
  if (to.y !== from.y && isSolid(x, y)) {
    const onward = to.y > from.y;
    return {
      point: { x: to.x, y: (onward ? y : y + 1) * tile.y },
      cell: { x, y },
      normal: { x: 0, y: onward ? -1 : 1 },
    };
  }
  return null;
}
