/** @type {SweepRoutine} */
export function sweep(from, to, tile, isSolid) {
  // In tiles, not pixels.
  let u = from.x / tile.x;
  let v = from.y / tile.y;
  const du = to.x / tile.x - u;
  const dv = to.y / tile.y - v;
  // One step for each tile on the longer axis.
  const longer = Math.max(Math.abs(du), Math.abs(dv));
  const steps = Math.ceil(longer);
  for (let step = 0; step < steps; step++) {
    u += du / steps;
    v += dv / steps;
    const cell = { x: Math.floor(u), y: Math.floor(v) };
    if (isSolid(cell.x, cell.y)) return { cell };
  }
  return null;
}
