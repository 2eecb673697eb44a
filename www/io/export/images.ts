/** The picture on screen as a PNG or an SVG file. */

import type { Store } from "../../model/store.js";
import type { Vec } from "../../../common/scene/vec.js";
import { CanvasPen, FONT_FAMILY, type Ink, type Lettering, type Pen } from "../../stage/pen.js";
import { onScreenOf, type Snapshot } from "../../stage/picture.js";

/** Image pixels for one on screen. An SVG is as finely placed. */
const RATIO = 2;
const ANCHORS = { left: "start", center: "middle", right: "end" };
/** From the middle of a line to its baseline, in font sizes. Slide programs ignore `dominant-baseline`. */
const BASELINE_DROP = 0.35;

export function snapshotOf(store: Store): Snapshot {
  const take = onScreenOf(store).snapshot;
  if (!take) throw new Error("There is no picture on screen to export.");
  return take();
}

export async function asPng({ size, draw }: Snapshot): Promise<Blob> {
  const canvas = document.createElement("canvas");
  draw(new CanvasPen(canvas, size, RATIO));
  const png = await new Promise<Blob | null>((done) => canvas.toBlob(done));
  if (!png) throw new Error("The browser could not make the image.");
  return png;
}

/** XML has no way to write control characters, lone surrogates or the last two of the first plane. */
const escaped = (text: string): string =>
  text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ").replace(/[<>&"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

const short = (x: number): number => Math.round(x * 100) / 100;

function element(name: string, attributes: Record<string, string | number | undefined>, content?: string): string {
  const written = Object.entries(attributes)
    .flatMap(([key, value]) =>
      value === undefined ? [] : ` ${key}="${typeof value === "number" ? short(value) : escaped(value)}"`,
    )
    .join("");
  return content === undefined ? `<${name}${written}/>` : `<${name}${written}>${content}</${name}>`;
}

const paintOf = ({ fill = "none", stroke, width, dash, alpha }: Ink) => ({
  fill,
  stroke,
  "stroke-width": width,
  "stroke-dasharray": dash?.join(" ") || undefined,
  opacity: alpha,
});

class SvgPen implements Pen {
  readonly ratio = RATIO;
  readonly marks: string[] = [];

  paths(paths: readonly (readonly Vec[])[], closed: boolean, ink: Ink): void {
    const d = paths.map((path) => `M${path.map((point) => point.map(short).join(" ")).join("L")}${closed ? "Z" : ""}`);
    if (d.length > 0) this.marks.push(element("path", { d: d.join(""), ...paintOf(ink) }));
  }

  circle([cx, cy]: Vec, r: number, ink: Ink): void {
    this.marks.push(element("circle", { cx, cy, r, ...paintOf(ink) }));
  }

  text(text: string, [x, y]: Vec, { colour, size, bold, align = "center" }: Lettering): void {
    const font = { "font-size": size, "font-weight": bold ? 600 : undefined, "text-anchor": ANCHORS[align] };
    this.marks.push(element("text", { x, y: y + BASELINE_DROP * size, fill: colour, ...font }, escaped(text)));
  }

  image(source: HTMLCanvasElement, [x, y]: Vec, [width, height]: Vec): void {
    const transform = `matrix(${width / source.width} 0 0 ${height / source.height} ${x} ${y})`;
    const picture = { width: source.width, height: source.height, "xlink:href": source.toDataURL() };
    this.marks.push(element("image", { transform, style: "image-rendering:pixelated", ...picture }));
  }

  rectangles(colour: string, paint: (context: CanvasRenderingContext2D) => void): void {
    let d = "";
    const fillRect = (...box: number[]): void => {
      const [x, y, width, height] = box.map(short);
      d += `M${x} ${y}h${width}v${height}h${-width}Z`;
    };
    paint({ fillRect } as unknown as CanvasRenderingContext2D);
    if (d) this.marks.push(element("path", { d, fill: colour }));
  }
}

export function asSvg({ size: [width, height], draw }: Snapshot, caption: string): string {
  const pen = new SvgPen();
  draw(pen);
  const attributes = {
    xmlns: "http://www.w3.org/2000/svg",
    "xmlns:xlink": "http://www.w3.org/1999/xlink",
    width,
    height,
    viewBox: `0 0 ${short(width)} ${short(height)}`,
    "font-family": FONT_FAMILY,
    "stroke-linejoin": "round",
  };
  const title = element("title", {}, escaped(caption || "gridsweep"));
  return `${element("svg", attributes, ["", title, ...pen.marks, ""].join("\n"))}\n`;
}
