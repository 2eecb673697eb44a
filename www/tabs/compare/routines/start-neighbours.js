/** @type {SweepRoutine} */
export function sweep(from, to, tile, isSolid) {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const stepX = Math.sign(dx);
  const stepY = Math.sign(dy);
  const x = Math.floor(from.x / tile.x);
  const y = Math.floor(from.y / tile.y);

  const lineX = (dx > 0 ? x + 1 : x) * tile.x;
  const lineY = (dy > 0 ? y + 1 : y) * tile.y;
  let tMaxX = dx ? (lineX - from.x) / dx : Infinity;
  let tMaxY = dy ? (lineY - from.y) / dy : Infinity;

  while (tMaxX < 1 || tMaxY < 1) {
    const t = Math.min(tMaxX, tMaxY);
    const normal = { x: 0, y: 0 };
    if (tMaxX < tMaxY) {
      tMaxX += tile.x / Math.abs(dx);
      normal.x = -stepX;
    } else {
      tMaxY += tile.y / Math.abs(dy);
      normal.y = -stepY;
    }
    // The slip: x and y never move on, so this is
    // always a neighbour of the first cell.
    const cell = { x: x - normal.x, y: y - normal.y };
    if (isSolid(cell.x, cell.y)) {
      const point = { x: from.x + t * dx, y: from.y + t * dy };
      return { point, cell, normal };
    }
  }
  return null;
}
