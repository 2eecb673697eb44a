import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { attempt } from "../ui/notices.js";
import { lerp, plus, type Vec } from "../model/scene.js";
import { scene } from "../model/store.js";
import { formatPoint, fullPrecision } from "../model/numerals.js";
import { useSize } from "../ui/size.js";
import { arrowOf, HandleButton } from "./HandleButton.js";
import type { Box } from "./labels.js";
import { toggleCell } from "./painting.js";
import { CanvasPen } from "./pen.js";
import { drawPicture, latticeOf, onScreen, type Picture } from "./picture.js";
import { type PointerContext, Pointers, SMALLEST_PAINTABLE_TILE } from "./pointers.js";
import { pixelOf, takePointer, zoomByWheel } from "./surface.js";
import { pixelRatio, theme } from "./theme.js";
import { ViewTools } from "./ViewTools.js";
import type { Viewport } from "./viewport.js";

interface Props {
  picture: Picture;
  viewport: Viewport;
  /** The points that Fit brings into view. */
  focus: () => readonly Vec[];
  /** Laid over the picture. */
  children?: ComponentChildren;
}

/** A 2D picture that can be panned, zoomed and painted on, with its handles. It draws only when rendered. */
export function Stage({ picture: whole, viewport, focus, children }: Props): JSX.Element {
  const surface = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = useSize(surface);
  const panning = useSignal(false);
  /** The tile that the keyboard paints, while the canvas has the focus. */
  const cursor = useSignal<Vec | null>(null);

  const { world } = whole;
  const lattice = latticeOf(world);
  const view = viewport.update(size, scene.value.y_up, lattice.unit, focus, world?.bounds());
  const handles = whole.handles.filter(({ leastScale = 0 }) => view.camera.scale >= leastScale);
  const picture = { ...whole, handles };
  const paints = !!world && !panning.value && Math.min(...lattice.unit) * view.camera.scale >= SMALLEST_PAINTABLE_TILE;
  const context = useRef<PointerContext>({ picture, viewport, paints });
  context.current = { picture, viewport, paints };
  const pointers = useMemo(() => new Pointers(() => context.current), []);

  // Read here, so that a change to any of them renders, and so draws, again.
  const [colours, ratio, cursorCell] = [theme.value, pixelRatio.value, cursor.value, fullPrecision.value];
  // Drawn before this render's changes reach the DOM. After them, text on a canvas would force the
  // browser to work out styles an extra time.
  if (canvas.current && size[0] > 0) {
    const draw: Picture["draw"] = (figure) => {
      picture.draw(figure);
      if (world && cursorCell) figure.cells(world, [cursorCell], { stroke: "x", width: 3, dash: [6, 4] });
    };
    const tools: Box = [size[0] - 170, size[1] - 52, size[0], size[1]];
    drawPicture({ ...picture, draw }, new CanvasPen(canvas.current, size, ratio), view, colours, [tools]);
    onScreen.snapshot = () => ({ size, draw: (pen) => drawPicture(picture, pen, view, colours) });
  }
  useLayoutEffect(() => () => delete onScreen.snapshot, []);

  function onPointerDown(event: PointerEvent): void {
    takePointer(event);
    const handle = pointers.press(event, pixelOf(event));
    if (handle) surface.current?.querySelectorAll("button")[handles.indexOf(handle)]?.focus({ preventScroll: true });
  }

  function onPointerMove(event: PointerEvent): void {
    pointers.move(event, pixelOf(event));
    if (event.buttons !== 0 || !canvas.current) return;
    canvas.current.style.cursor = pointers.handleAt(pixelOf(event), event.pointerType) ? "grab" : "";
  }

  const middle = size.map((n) => n / 2);
  function onCanvasKey(event: KeyboardEvent): void {
    const arrow = arrowOf(event.key, view.yUp);
    if (world && cursorCell && arrow && !event.shiftKey) {
      cursor.value = cursorCell.with(arrow[0], cursorCell[arrow[0]] + arrow[1]);
      viewport.reveal(lerp(...world.corners(cursor.value), 0.5));
    } else if (arrow) {
      const shift = [0, 0].with(arrow[0], (arrow[1] * 60) / view.camera.scale);
      viewport.place(plus(view.toScene(middle), shift), middle);
    } else if (cursorCell && (event.key === "Enter" || event.key === " ")) {
      attempt(() => toggleCell(cursorCell));
    } else {
      return;
    }
    event.preventDefault();
  }

  return (
    <div class="stage">
      <div
        ref={surface}
        class={paints ? "surface paints" : "surface"}
        onPointerDown={onPointerDown}
        onPointerMove={onPointerMove}
        onPointerUp={(event) => pointers.release(event)}
        onPointerCancel={(event) => pointers.release(event)}
        onMouseDown={(event) => event.preventDefault()}
        onContextMenu={(event) => event.preventDefault()}
        onDblClick={(event) => pointers.handleAt(pixelOf(event), "mouse")?.remove?.()}
        onWheel={(event) => zoomByWheel(viewport, event)}
      >
        {handles.map((handle) => (
          <HandleButton key={handle.name} handle={handle} view={view} viewport={viewport} lattice={lattice} />
        ))}
        <canvas
          ref={canvas}
          role="application"
          tabIndex={0}
          aria-label={world ? "Tiles. Arrow keys choose one, Enter paints or erases it." : "Picture. Arrow keys pan."}
          onFocus={() => attempt(() => (cursor.value = world?.cellAt(view.toScene(middle)) ?? null))}
          onBlur={() => (cursor.value = null)}
          onKeyDown={onCanvasKey}
        />
      </div>
      <p class="unseen" aria-live="polite">
        {world &&
          cursorCell &&
          `Tile ${formatPoint(cursorCell)}, ${world.grid.is_solid(cursorCell) ? "solid" : "empty"}`}
      </p>
      {children}
      <ViewTools view={viewport} panning={world && panning} />
    </div>
  );
}
