// Put your routine in the function below, and check it with:
//   npx gridsweep check --query QUERY -- node check_QUERY.mjs
import { createInterface } from "node:readline";

// only: point
/** Points are { x, y }. Returns null if the way is clear, or else any of { point, cell, normal }. */
function sweep(from, to, tile, isSolid) {
  // Replace this. It looks only at where the move ends.
  const cell = { x: Math.floor(to.x / tile.x), y: Math.floor(to.y / tile.y) };
  return isSolid(cell.x, cell.y) ? { point: from, cell } : null;
}
// end only
// only: box
/** Points are { x, y }, and y points down. Returns where the box ends, and whether it stands on a floor. */
function move(from, to, box, tile, isSolid) {
  // Replace this. It looks only at where the middle of the box ends.
  const x = Math.floor((to.x + (box.min.x + box.max.x) / 2) / tile.x);
  const y = Math.floor((to.y + (box.min.y + box.max.y) / 2) / tile.y);
  return { position: isSolid(x, y) ? from : to, grounded: false };
}
// end only
// only: segments
/** Points are { x, y }. Returns null if the segments do not meet, or else a point on both. */
function intersect(a0, a1, b0, b1) {
  // Replace this. It sees only segments that start or end at the same place.
  if (a0.x === b0.x && a0.y === b0.y) return a0;
  return a1.x === b1.x && a1.y === b1.y ? a1 : null;
}
// end only

const vector = ([x, y]) => ({ x, y });

for await (const line of createInterface({ input: process.stdin })) {
  const given = JSON.parse(line);
  // only: point box
  const [from, to, tile] = [given.from, given.to, given.tile_size].map(vector);
  const isSolid = (x, y) => given.solids.some((cell) => cell[0] === x && cell[1] === y);
  // end only
  // only: point
  const hit = sweep(from, to, tile, isSolid);
  console.log(JSON.stringify({ hit: Boolean(hit), ...hit }));
  // end only
  // only: box
  const box = { min: vector(given.box.min), max: vector(given.box.max) };
  console.log(JSON.stringify(move(from, to, box, tile, isSolid)));
  // end only
  // only: segments
  const point = intersect(...[given.a0, given.a1, given.b0, given.b1].map(vector));
  console.log(JSON.stringify({ hit: Boolean(point), point }));
  // end only
}
