/** The marks over the voxels: the 2D tabs' figure, in pixels, behind a projection. */

import { AXES } from "../../../common/numerals.js";
import type { Box } from "../../../common/scene/blocks.js";
import { along, dot, lerp, type Vec } from "../../../common/scene/vec.js";
import type { World } from "../../model/world.js";
import type { Appearance } from "../../stage/appearance.js";
import { Figure, type LabelOptions, type Marker, type Style } from "../../stage/figure.js";
import { boxAround } from "../../stage/labels.js";
import type { Pen } from "../../stage/pen.js";
import { cornersOf, type Projection, unitVector } from "../../stage/projection.js";
import { View } from "../../stage/view.js";

const NORMAL_LENGTH = 58;

export class Sketch {
  /** Its coordinates are CSS pixels. */
  readonly flat: Figure;

  constructor(
    pen: Pen,
    readonly view: Projection,
    appearance: Appearance,
  ) {
    const center = view.size.map((pixels) => pixels / 2);
    this.flat = new Figure(pen, new View({ center, scale: 1 }, view.size, false), appearance);
  }

  line(from: Vec, to: Vec, style: Style, faint = false): void {
    this.flat.line(this.view.toScreen(from), this.view.toScreen(to), style, faint);
  }

  marker(at: Vec, shape: Marker, radius: number, style: Style): void {
    this.flat.marker(this.view.toScreen(at), shape, radius, style);
  }

  label(at: Vec, text: string, { lean, ...options }: LabelOptions): void {
    this.flat.label(this.view.toScreen(at), text, { ...options, lean: lean && this.view.heading(lean) });
  }

  /** A box's edges, with those at its back faint. */
  outline(box: Box, style: Style, faint = true): void {
    const corners = cornersOf(box);
    const spanned = [0, 1, 2].filter((axis) => box[0][axis] !== box[1][axis]);
    const farthest = this.view.toward.reduce((index, d, axis) => index | (Number(d < 0) << axis), 0);
    corners.forEach((corner, index) => {
      if ([0, 1, 2].some((axis) => (index >> axis) & 1 && !spanned.includes(axis))) return;
      for (const other of spanned.map((axis) => index | (1 << axis)).filter((end) => end !== index)) {
        const behind = spanned.length === 3 && [index, other].includes(farthest);
        this.line(corner, corners[other], behind ? { ...style, width: 1, alpha: 0.35 } : style, faint);
      }
    });
  }

  /** An arrow of a fixed size in pixels, with a head that suits a short one. Returns its tip. */
  pointer(tail: Vec, direction: Vec, [start, end]: Vec, style: Style): Vec {
    const heading = this.view.heading(direction);
    const tip = along(tail, heading, end);
    const length = Math.hypot(...heading);
    if (length * end < start + 8 || !this.flat.view.shows(tail)) return tip;
    const [dx, dy] = heading.map((d) => d / length);
    const size = 5 + 2 * (style.width ?? 1);
    const neck = along(tip, [dx, dy], -size);
    this.flat.line(along(tail, [dx, dy], start), neck, style);
    const wings = [0.45, -0.45].map((side) => along(neck, [-dy, dx], side * size));
    this.flat.polygon([tip, ...wings], { fill: style.stroke, alpha: style.alpha });
    this.flat.layout.reserve(boxAround(lerp(neck, tip, 0.5), size / 2));
    return tip;
  }

  /** The outline of a face that is hit, which may be only a point, and its normal, from `at` or else from its middle. */
  contact(world: World, box: Box, normal: Vec, at?: Vec): void {
    const middle = lerp(...box, 0.5);
    const seenFromBehind = dot(normal, this.view.toward) < 0;
    this.outline(box, { stroke: "hit", width: 2.5, dash: seenFromBehind ? [5, 4] : [] }, false);
    const tail = this.view.toScreen(at ?? middle);
    this.pointer(tail, normal, [0, NORMAL_LENGTH], { stroke: "hit", width: 3 });
    const half = Math.min(...world.tiles.tile_size) * this.view.camera.scale * 0.35;
    this.flat.layout.reserve(boxAround(this.view.toScreen(middle), Math.min(half, 40)));
  }

  /** Which way the axes point, in the lower left corner. */
  compass(): void {
    const length = this.view.isSmall ? 22 : 30;
    const origin = [length + 20, this.view.size[1] - length - 20];
    const { flat } = this;
    flat.marker(origin, "circle", length + 16, { fill: "paper", alpha: 0.85 });
    AXES.forEach((name, axis) => {
      const heading = this.view.heading(unitVector(axis));
      const tip = this.pointer(origin, unitVector(axis), [0, length], { stroke: name, width: 1.5 });
      const at = along(tip, heading, 8 / Math.max(Math.hypot(...heading), 0.3));
      flat.pen.text(name, at, { colour: flat.theme[name], size: 13, bold: true });
    });
  }
}
