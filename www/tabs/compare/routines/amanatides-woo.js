/** @type {SweepRoutine} */
export function sweep(from, to, tile, isSolid) {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const stepX = Math.sign(dx);
  const stepY = Math.sign(dy);
  let x = Math.floor(from.x / tile.x);
  let y = Math.floor(from.y / tile.y);
  if (isSolid(x, y)) return { point: from, cell: { x, y } };

  // When the path meets the next grid line on each axis,
  const lineX = (dx > 0 ? x + 1 : x) * tile.x;
  const lineY = (dy > 0 ? y + 1 : y) * tile.y;
  let tMaxX = dx ? (lineX - from.x) / dx : Infinity;
  let tMaxY = dy ? (lineY - from.y) / dy : Infinity;
  // and how long it takes to cross a whole tile.
  const tDeltaX = tile.x / Math.abs(dx);
  const tDeltaY = tile.y / Math.abs(dy);

  while (tMaxX < 1 || tMaxY < 1) {
    const t = Math.min(tMaxX, tMaxY);
    const normal = { x: 0, y: 0 };
    if (tMaxX < tMaxY) {
      x += stepX;
      tMaxX += tDeltaX;
      normal.x = -stepX;
    } else {
      y += stepY;
      tMaxY += tDeltaY;
      normal.y = -stepY;
    }
    if (isSolid(x, y)) {
      const point = { x: from.x + t * dx, y: from.y + t * dy };
      return { point, cell: { x, y }, normal };
    }
  }
  return null;
}
