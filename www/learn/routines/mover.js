export const STEEPEST = 1.2; // Rise for each unit across: 50°.
const MOST_HITS = 4; // In one slide. A wedge would never end.

/** @param {Vector} a @param {Vector} b */
const dot = (a, b) => a.x * b.x + a.y * b.y;
/** @param {TileLevel} level */
const skinOf = ({ tile }) => Math.min(tile.x, tile.y) / 1000;

/** @param {Vector} p @param {Vector} d @param {number} t */
function along(p, d, t) {
  return { x: p.x + t * d.x, y: p.y + t * d.y };
}

/** @param {Vector} normal */
export function isFloor(normal) {
  const up = -normal.y;
  return Math.abs(normal.x) <= STEEPEST * up;
}

// A tile's sides, each with how far the box is in front of it.
/** @param {TileShape} shape @param {number} column @param {number} row @param {Vector} tile @param {Vector} low @param {Vector} high @returns {TileSide[]} */
export function sidesOf(shape, column, row, tile, low, high) {
  const left = column * tile.x;
  const bottom = (row + 1) * tile.y;
  const leftY = bottom - shape.left * tile.y;
  const rightY = bottom - shape.right * tile.y;
  const top = Math.min(leftY, rightY);
  const sides = [
    { normal: { x: 0, y: -1 }, gap: top - high.y },
    { normal: { x: 0, y: 1 }, gap: low.y - bottom },
    { normal: { x: -1, y: 0 }, gap: left - high.x },
    { normal: { x: 1, y: 0 }, gap: low.x - (left + tile.x) },
  ];
  if (leftY !== rightY) {
    const drop = rightY - leftY;
    const length = Math.hypot(tile.x, drop);
    const normal = { x: drop / length, y: -tile.x / length };
    // The bottom corner on the uphill side touches first.
    const cornerX = normal.x < 0 ? high.x : low.x;
    const corner = { x: cornerX - left, y: high.y - leftY };
    sides.push({ normal, gap: dot(normal, corner) });
  }
  return sides;
}

// The side by which the move d enters a tile, or null.
/** @param {TileSide[]} sides @param {Vector} d @param {number} skin */
function enterTile(sides, d, skin) {
  let entry = null;
  let leave = 1;
  for (const { normal, gap } of sides) {
    const closing = -dot(normal, d);
    const lean = Math.abs(normal.x) + Math.abs(normal.y);
    // Test a box that is smaller by the skin.
    const room = gap + skin * lean;
    if (closing === 0 && room >= 0) return null;
    if (closing === 0) continue;
    const time = room / closing;
    if (closing < 0) leave = Math.min(leave, time);
    if (closing > 0 && (!entry || time > entry.time))
      entry = { time, normal, gap, closing };
  }
  return entry && Math.max(entry.time, 0) < leave ? entry : null;
}

// The first hit of the box on the move d, or null.
/** @param {Vector} at @param {Vector} d @param {BoxOffsets} box @param {TileLevel} level */
function sweep(at, d, box, level) {
  const { tile } = level;
  const skin = skinOf(level);
  const low = along(at, box.min, 1);
  const high = along(at, box.max, 1);
  const left = Math.floor((low.x + Math.min(d.x, 0)) / tile.x);
  const right = Math.ceil((high.x + Math.max(d.x, 0)) / tile.x);
  const top = Math.floor((low.y + Math.min(d.y, 0)) / tile.y);
  const bottom = Math.ceil((high.y + Math.max(d.y, 0)) / tile.y);

  let first = null;
  for (let row = top; row < bottom; row++) {
    for (let column = left; column < right; column++) {
      const shape = level.shapeAt(column, row);
      if (!shape) continue;
      const sides = sidesOf(shape, column, row, tile, low, high);
      const entry = enterTile(sides, d, skin);
      if (!entry) continue;
      // Only a platform's top can stop the box,
      if (shape.oneWay && entry.normal.y >= 0) continue;
      // and no side can once the box is behind it.
      if (entry.gap < -3 * skin) continue;
      if (!first || entry.time < first.time) first = entry;
    }
  }
  if (!first) return null;

  // Stop where the whole box touches. If it had sunk in, lift it.
  const { normal, gap, closing } = first;
  const t = Math.max(gap, 0) / closing;
  const sunk = Math.max(-gap, 0);
  const position = along(along(at, d, t), normal, sunk);
  return { t, normal, position };
}

// What becomes of the rest of a move, after a hit.
/** @param {Vector} rest @param {Vector} normal */
function deflect(rest, normal) {
  // On a floor, keep x. The floor sets y.
  if (isFloor(normal)) {
    const y = (-rest.x * normal.x) / normal.y;
    return { x: rest.x, y };
  }
  // Walking into anything steeper stops the box.
  if (rest.x * normal.x < 0) return { x: 0, y: 0 };
  return along(rest, normal, -dot(rest, normal));
}

/** @param {Vector} at @param {Vector} d @param {BoxOffsets} box @param {TileLevel} level */
function slide(at, d, box, level) {
  for (let hits = 0; hits < MOST_HITS; hits++) {
    const hit = sweep(at, d, box, level);
    if (!hit) return along(at, d, 1);
    at = hit.position;
    d = deflect(along(d, d, -hit.t), hit.normal);
  }
  return at;
}

// Where the box would stand on a floor within reach, or null.
/** @param {Vector} at @param {number} reach @param {BoxOffsets} box @param {TileLevel} level */
function findFloor(at, reach, box, level) {
  const down = { x: 0, y: reach + 3 * skinOf(level) };
  const hit = sweep(at, down, box, level);
  return hit && isFloor(hit.normal) ? hit.position : null;
}

/** @param {Vector} from @param {Vector} to @param {BoxOffsets} box @param {TileLevel} level */
export function move(from, to, box, level) {
  const longest = Math.min(level.tile.x, level.tile.y) / 4;
  const pieces = Math.ceil(Math.abs(to.x - from.x) / longest) || 1;
  const dx = (to.x - from.x) / pieces;
  const dy = (to.y - from.y) / pieces;
  const rising = dy < 0;

  let at = from;
  for (let piece = 0; piece < pieces; piece++) {
    const stood = !rising && findFloor(at, 0, box, level);
    at = slide(at, { x: dx, y: 0 }, box, level);
    // Follow the floor downhill.
    const reach = 2 * STEEPEST * Math.abs(dx);
    if (stood) at = findFloor(at, reach, box, level) ?? at;
    at = slide(at, { x: 0, y: dy }, box, level);
  }

  // Look for a floor just below.
  const grounded = !rising && !!findFloor(at, 0, box, level);
  const up = { x: 0, y: -3 * skinOf(level) };
  const bumped = rising && !!sweep(at, up, box, level);
  return { position: at, grounded, bumped };
}
