/** Which way a drawn one-way line looks. The core takes a way along an axis, and only edges that look that way stop. */

import type { Face } from "../../js/core.js";
import type { Wall } from "../../common/scene/terrain.js";
import { minus, type Vec } from "../../common/scene/vec.js";

/** The direction that a face looks in. */
export const normalOf = (face: Face): Vec => [0, 0].with(face[1] === "x" ? 0 : 1, face[0] === "+" ? 1 : -1);

/** Up for an edge of up to 45°. A steeper one looks sideways, from its upper side, or to the left if it is upright. */
function faceOf(start: Vec, end: Vec, up: Face): Face {
  const [across, along] = minus(end, start);
  if (Math.abs(across) >= Math.abs(along)) return up;
  return across * along * normalOf(up)[1] < 0 ? "+x" : "-x";
}

/** The one-way lines through `points`. A new one begins where the chain turns to look another way. */
export function oneWayLines(points: readonly Vec[], up: Face): Wall[] {
  const lines: { kind: "line"; points: Vec[]; one_way: Face }[] = [];
  points.slice(1).forEach((end, at) => {
    const [one_way, last] = [faceOf(points[at], end, up), lines.at(-1)];
    if (last?.one_way === one_way) last.points.push(end);
    else lines.push({ kind: "line", points: [points[at], end], one_way });
  });
  return lines;
}

export function flipped(wall: Wall): Wall {
  const { one_way } = wall;
  return one_way ? { ...wall, one_way: `${one_way[0] === "+" ? "-" : "+"}${one_way[1]}` as Face } : wall;
}

/** A one-way line that was turned to lie along its own way would stop nothing, so it takes another. */
export function stillStopping(wall: Wall, up: Face): Wall {
  const { kind, points, one_way } = wall;
  if (!one_way || kind !== "line") return wall;
  const across = one_way[1] === "x" ? 1 : 0;
  if (points.some((point) => point[across] !== points[0][across])) return wall;
  return { ...wall, one_way: across === 0 ? "-x" : up };
}
