import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { inWorld } from "../../model/query.js";
import { useAppearance } from "../../stage/appearance.js";
import type { Backdrop } from "../../stage/art.js";
import { Figure } from "../../stage/figure.js";
import { CanvasPen } from "../../stage/pen.js";
import { drawPicture } from "../../stage/picture.js";
import { fitting, SNUG_PADDING, View } from "../../stage/view.js";
import { useSize } from "../../ui/size.js";
import type { Merged } from "./merged.js";

/** The whole level as the stage would draw it, with rulers in its pixels. */
export function Preview({ merged, backdrop }: { merged?: Merged; backdrop?: Backdrop }): JSX.Element {
  const [frame, canvas] = [useRef<HTMLDivElement>(null), useRef<HTMLCanvasElement>(null)];
  const size = useSize(frame);
  const appearance = useAppearance(frame);
  useLayoutEffect(() => {
    if (!canvas.current || !appearance || size[0] === 0) return;
    const pen = new CanvasPen(canvas.current, size, appearance.ratio);
    if (!merged) return;
    inWorld({ ...merged, y_up: false }, (world) => {
      const camera = fitting(world.extent(), merged.tiles.tile_size, size, false, SNUG_PADDING);
      const draw = (figure: Figure): void => figure.boxes([world.bounds()], { stroke: "muted", dash: [4, 3] });
      drawPicture({ world, backdrop, handles: [], draw }, pen, new View(camera, size, false), appearance);
    });
  }, [canvas, merged, backdrop, size, appearance]);
  return (
    <div class="level-preview" ref={frame}>
      <canvas ref={canvas} role="img" aria-label="Preview of what collides" />
    </div>
  );
}
