/** Finds each label a place where it covers no other label and no important mark. */

import { lerp, type Vec } from "../../common/scene/vec.js";

/** Left, top, right, bottom, in pixels. */
export type Box = readonly [number, number, number, number];

const GAPS = [14, 20, 34, 54, 80];
const DIRECTIONS = [
  [0, -1],
  [0, 1],
  [1, 0],
  [-1, 0],
  [1, -1],
  [-1, 1],
  [-1, -1],
  [1, 1],
];

export const boxAround = ([x, y]: Vec, halfWidth: number, halfHeight = halfWidth): Box => [
  x - halfWidth,
  y - halfHeight,
  x + halfWidth,
  y + halfHeight,
];

function sharedArea(a: Box, b: Box): number {
  const width = Math.min(a[2], b[2]) - Math.max(a[0], b[0]);
  const height = Math.min(a[3], b[3]) - Math.max(a[1], b[1]);
  return width > 0 && height > 0 ? width * height : 0;
}

function touchesLine(box: Box, [a, b]: readonly Vec[]): boolean {
  const span = boxAround(lerp(a, b, 0.5), Math.abs(a[0] - b[0]) / 2 + 1, Math.abs(a[1] - b[1]) / 2 + 1);
  if (sharedArea(box, span) === 0) return false;
  const side = (x: number, y: number): number => Math.sign((b[0] - a[0]) * (y - a[1]) - (b[1] - a[1]) * (x - a[0]));
  return Math.abs(side(box[0], box[1]) + side(box[2], box[1]) + side(box[0], box[3]) + side(box[2], box[3])) < 4;
}

export class LabelLayout {
  readonly #taken: Box[] = [];
  readonly #lines: (readonly Vec[])[] = [];

  constructor(readonly room: Box) {}

  /** No label may cover this. */
  reserve(box: Box): void {
    this.#taken.push(box);
  }

  /** Labels keep off this line where they can. */
  avoid(line: readonly Vec[]): void {
    this.#lines.push(line);
  }

  /** Takes the nearest free box beside `anchor`, towards `lean` if there is a choice. */
  place(anchor: Vec, [width, height]: Vec, lean: Vec): Box | undefined {
    let best: { box: Box; cost: number } | undefined;
    for (const gap of GAPS) {
      if (best && best.cost <= gap) break;
      for (const [dx, dy] of DIRECTIONS) {
        const length = Math.hypot(dx, dy);
        const center = [anchor[0] + dx * (gap / length + width / 2), anchor[1] + dy * (gap / length + height / 2)];
        const box = boxAround(center, width / 2, height / 2);
        const padded = boxAround(center, width / 2 + 2, height / 2 + 2);
        if (sharedArea(box, this.room) < width * height - 1) continue;
        if (this.#taken.some((taken) => sharedArea(padded, taken) > 0)) continue;
        const crossed = this.#lines.filter((line) => touchesLine(padded, line)).length;
        const cost = gap + 60 * crossed + 6 * (1 - (dx * lean[0] + dy * lean[1]) / length);
        if (!best || cost < best.cost) best = { box, cost };
      }
    }
    if (best) this.reserve(best.box);
    return best?.box;
  }
}
