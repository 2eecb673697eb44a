// Rounds every result to 32 bits, as a float does.
const f = Math.fround;

/** @type {SweepRoutine} */
export function sweep(from, to, tile, isSolid) {
  const dx = f(to.x - from.x);
  const dy = f(to.y - from.y);
  const stepX = Math.sign(dx);
  const stepY = Math.sign(dy);
  let x = Math.floor(f(from.x / tile.x));
  let y = Math.floor(f(from.y / tile.y));
  if (isSolid(x, y)) return { point: from, cell: { x, y } };

  // When the path meets the next grid line on each axis,
  const lineX = f((dx > 0 ? x + 1 : x) * tile.x);
  const lineY = f((dy > 0 ? y + 1 : y) * tile.y);
  let tMaxX = dx ? f(f(lineX - from.x) / dx) : Infinity;
  let tMaxY = dy ? f(f(lineY - from.y) / dy) : Infinity;
  // and how long it takes to cross a whole tile.
  const tDeltaX = f(tile.x / Math.abs(dx));
  const tDeltaY = f(tile.y / Math.abs(dy));

  while (tMaxX < 1 || tMaxY < 1) {
    const t = Math.min(tMaxX, tMaxY);
    const normal = { x: 0, y: 0 };
    if (tMaxX < tMaxY) {
      x += stepX;
      tMaxX = f(tMaxX + tDeltaX);
      normal.x = -stepX;
    } else {
      y += stepY;
      tMaxY = f(tMaxY + tDeltaY);
      normal.y = -stepY;
    }
    if (isSolid(x, y)) {
      const point = {
        x: f(from.x + f(t * dx)),
        y: f(from.y + f(t * dy)),
      };
      return { point, cell: { x, y }, normal };
    }
  }
  return null;
}
