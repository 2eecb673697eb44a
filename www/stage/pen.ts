/** The few marks that every figure is made of, in CSS pixels. A pen puts them on a canvas or in a file. */

import type { Vec } from "../../common/scene/vec.js";

export const FONT_FAMILY = 'system-ui, -apple-system, "Segoe UI", Roboto, "Helvetica Neue", Arial, sans-serif';

export interface Ink {
  fill?: string;
  stroke?: string;
  width?: number;
  dash?: number[];
  alpha?: number;
}

export interface Lettering {
  colour: string;
  size: number;
  bold?: boolean;
  align?: "left" | "center" | "right";
}

export interface Pen {
  /** Device pixels for one CSS pixel. */
  readonly ratio: number;
  /** Lines with round joins, or closed shapes filled by the non-zero rule. */
  paths(paths: readonly (readonly Vec[])[], closed: boolean, ink: Ink): void;
  circle(center: Vec, radius: number, ink: Ink): void;
  /** Centred vertically on `at`. */
  text(text: string, at: Vec, lettering: Lettering): void;
  /** Stretched without smoothing from its top left `corner`; a negative size mirrors it. */
  image(source: HTMLCanvasElement, corner: Vec, size: Vec): void;
  /** Lets `paint` call `fillRect`, the only method that it may use. */
  rectangles(colour: string, paint: (context: CanvasRenderingContext2D) => void): void;
}

const fontOf = ({ size, bold }: Lettering): string => `${bold ? 600 : 400} ${size}px ${FONT_FAMILY}`;

export function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext("2d");
  if (!context) throw new Error("This browser gives no 2D canvas.");
  return context;
}

let ruler: CanvasRenderingContext2D | undefined;

export function textWidth(text: string, lettering: Lettering): number {
  ruler ??= contextOf(document.createElement("canvas"));
  ruler.font = fontOf(lettering);
  return ruler.measureText(text).width;
}

export class CanvasPen implements Pen {
  readonly #context: CanvasRenderingContext2D;
  #font = "";

  /** Sizes the canvas for a figure of `size` CSS pixels. */
  constructor(
    canvas: HTMLCanvasElement,
    size: Vec,
    readonly ratio: number,
  ) {
    const [width, height] = size.map((n) => Math.round(n * ratio));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    this.#context = contextOf(canvas);
    this.#context.setTransform(ratio, 0, 0, ratio, 0, 0);
    this.#context.clearRect(0, 0, size[0], size[1]);
    Object.assign(this.#context, { lineJoin: "round", textBaseline: "middle", imageSmoothingEnabled: false });
  }

  paths(paths: readonly (readonly Vec[])[], closed: boolean, ink: Ink): void {
    const context = this.#context;
    context.beginPath();
    for (const path of paths) {
      context.moveTo(path[0][0], path[0][1]);
      for (let index = 1; index < path.length; index++) context.lineTo(path[index][0], path[index][1]);
      // Closing is slow with many paths, and a fill does not need it.
      if (closed && ink.stroke) context.closePath();
    }
    this.#apply(ink);
  }

  circle([x, y]: Vec, radius: number, ink: Ink): void {
    this.#context.beginPath();
    this.#context.arc(x, y, radius, 0, 2 * Math.PI);
    this.#apply(ink);
  }

  text(text: string, [x, y]: Vec, lettering: Lettering): void {
    const context = this.#context;
    if (this.#font !== fontOf(lettering)) context.font = this.#font = fontOf(lettering);
    context.textAlign = lettering.align ?? "center";
    context.fillStyle = lettering.colour;
    context.fillText(text, x, y);
  }

  image(source: HTMLCanvasElement, [x, y]: Vec, [width, height]: Vec): void {
    this.#context.save();
    this.#context.transform(width, 0, 0, height, x, y);
    this.#context.drawImage(source, 0, 0, 1, 1);
    this.#context.restore();
  }

  rectangles(colour: string, paint: (context: CanvasRenderingContext2D) => void): void {
    this.#context.fillStyle = colour;
    paint(this.#context);
  }

  #apply({ fill, stroke, width = 1, dash = [], alpha = 1 }: Ink): void {
    const context = this.#context;
    context.globalAlpha = alpha;
    if (fill) {
      context.fillStyle = fill;
      context.fill();
    }
    if (stroke) {
      context.strokeStyle = stroke;
      context.lineWidth = width;
      context.setLineDash(dash);
      context.stroke();
    }
    context.globalAlpha = 1;
  }
}
