import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { WorldKeeper } from "../../model/world-keeper.js";
import { useAppearance } from "../../stage/appearance.js";
import type { Backdrop } from "../../stage/art.js";
import { CanvasPen } from "../../stage/pen.js";
import { drawPicture } from "../../stage/picture.js";
import { fitting, View } from "../../stage/view.js";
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
    const keeper = new WorldKeeper();
    const world = keeper.update(merged.tiles, merged.offset, false);
    // The stage leaves room below for its buttons, which a preview does not have.
    const camera = fitting(world.extent(), merged.tiles.tile_size, [size[0] + 12, size[1] + 44], false);
    const view = new View(camera, size, false);
    const placed = view.placing(camera.center, [size[0] / 2 + 6, size[1] / 2 + 22]);
    drawPicture(
      {
        world,
        backdrop,
        handles: [],
        draw: (figure) => figure.boxes([world.bounds()], { stroke: "muted", dash: [4, 3] }),
      },
      pen,
      new View(placed, size, false),
      appearance,
    );
    keeper.free();
  }, [canvas, merged, backdrop, size, appearance]);
  return (
    <div class="level-preview" ref={frame}>
      <canvas ref={canvas} role="img" aria-label="Preview of what collides" />
    </div>
  );
}
