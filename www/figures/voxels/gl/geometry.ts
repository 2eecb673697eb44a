/** Buffers of quads. The shaders tell a quad's four corners apart by their order. */

import { BufferAttribute, BufferGeometry } from "three";
import { BLOCK_BOXES, type PlacedBlock } from "../../../../common/scene/blocks.js";
import { plus, type Vec } from "../../../../common/scene/vec.js";

const TRIANGLES = [0, 1, 2, 2, 1, 3];

function quads(count: number, attributes: Record<string, BufferAttribute>): BufferGeometry {
  const indices = new Uint32Array(6 * count);
  for (let at = 0; at < indices.length; at++) indices[at] = 4 * Math.floor(at / 6) + TRIANGLES[at % 6];
  const geometry = new BufferGeometry().setIndex(new BufferAttribute(indices, 1));
  for (const [name, attribute] of Object.entries(attributes)) geometry.setAttribute(name, attribute);
  return geometry;
}

/** From a list of `faces.ts`. */
export function faceGeometry(faces: readonly number[]): BufferGeometry {
  const vertices = new Uint8Array(4 * faces.length);
  for (let at = 0; at < vertices.length; at++) vertices[at] = faces[(at >> 4) * 4 + (at & 3)];
  return quads(faces.length / 4, { face: new BufferAttribute(vertices, 4) });
}

/** The sides of the blocks' boxes that look at the eye. */
export function blockGeometry(blocks: readonly PlacedBlock[], toward: Vec): BufferGeometry {
  const boxes = blocks.flatMap(({ cell, name }) =>
    BLOCK_BOXES[name].map((box) => box.map((corner) => plus(cell, corner))),
  );
  const [positions, sides]: number[][] = [[], []];
  for (const [low, high] of boxes) {
    for (const axis of [0, 1, 2]) {
      positions.push(...cornersOfSide(low, high, axis, toward));
      sides.push(...Array<number>(4).fill(2 * axis + Number(toward[axis] > 0)));
    }
  }
  return quads(sides.length / 4, {
    position: new BufferAttribute(Float32Array.from(positions), 3),
    side: new BufferAttribute(Float32Array.from(sides), 1),
  });
}

/** The four corners of the side of a box on `axis` that looks at the eye, one after the other. */
function cornersOfSide(low: Vec, high: Vec, axis: number, toward: Vec): number[] {
  const [u, v, corner] = [(axis + 1) % 3, (axis + 2) % 3, toward[axis] > 0 ? high : low];
  return [0, 1, 2, 3].flatMap((index) =>
    corner.with(u, (index & 1 ? high : low)[u]).with(v, (index & 2 ? high : low)[v]),
  );
}

export interface TintedBox {
  low: Vec;
  high: Vec;
  rgba: Vec;
  edgeRgb: Vec;
}

/** The sides of each box that look at the eye. A flat box has just one. */
export function glassGeometry(boxes: readonly TintedBox[], toward: Vec): BufferGeometry {
  const [positions, tints, edgeTints]: number[][] = [[], [], []];
  for (const { low, high, rgba, edgeRgb } of boxes) {
    for (const axis of [0, 1, 2]) {
      const [u, v] = [(axis + 1) % 3, (axis + 2) % 3];
      if (low[u] === high[u] || low[v] === high[v]) continue;
      positions.push(...cornersOfSide(low, high, axis, toward));
      for (let index = 0; index < 4; index++) {
        tints.push(...rgba);
        edgeTints.push(...edgeRgb);
      }
    }
  }
  return quads(positions.length / 12, {
    position: new BufferAttribute(Float32Array.from(positions), 3),
    tint: new BufferAttribute(Float32Array.from(tints), 4),
    edgeTint: new BufferAttribute(Float32Array.from(edgeTints), 3),
  });
}
