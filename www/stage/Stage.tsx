import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { latticeOf } from "../model/lattice.js";
import { formatCell } from "../../common/numerals.js";
import { type Filling, fillingAt } from "../../common/scene/tiles.js";
import { lerp, plus, type Vec } from "../../common/scene/vec.js";
import { attempt } from "../ui/notices.js";
import { useSize } from "../ui/size.js";
import { useStore } from "../ui/store-context.js";
import { useAppearance } from "./appearance.js";
import { backdropFor } from "./art.js";
import { beginDrag, SMALLEST_PAINTABLE_TILE } from "./drags.js";
import { arrowOf, HandleButton } from "./HandleButton.js";
import { handleAt } from "./handles.js";
import { toggleCell } from "./painting.js";
import { CanvasPen } from "./pen.js";
import { drawPicture, onScreenOf, type Picture } from "./picture.js";
import { Surface } from "./Surface.js";
import { tileViewportOf, type Viewport } from "./viewport.js";
import { ViewTools, viewToolsBox } from "./ViewTools.js";

interface Props {
  picture: Picture;
  /** By default it is that of the scene's tiles. */
  viewport?: Viewport;
  /** Whether it has buttons and keys to zoom. */
  tools?: boolean;
  /** Put before those buttons. */
  moreTools?: ComponentChildren;
  /** Laid over the picture. */
  children?: ComponentChildren;
}

const describeFilling = (filling: Filling): string =>
  typeof filling !== "boolean" ? filling.name : filling ? "solid" : "empty";

/** A 2D picture that can be panned, zoomed and painted on, with its handles. It draws only when rendered. */
export function Stage({ picture: whole, tools = true, moreTools, children, ...props }: Props): JSX.Element {
  const store = useStore();
  const viewport = props.viewport ?? tileViewportOf(store);
  const surface = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const [size, appearance] = [useSize(surface), useAppearance(surface)];
  const panning = useSignal(false);
  /** The tile that the keyboard paints, while the canvas has the focus. */
  const cursor = useSignal<Vec | null>(null);

  const { world, background: wanted = "paint", onTap } = whole;
  const lattice = latticeOf(world);
  const yUp = world?.yUp ?? store.scene.value.y_up;
  const view = viewport.update(size, yUp, lattice.unit, whole.focus, world?.extent() ?? [], !tools);
  const handles = [...whole.handles, ...(whole.handlesIn?.(view) ?? [])].filter(
    ({ leastScale = 0 }) => view.camera.scale >= leastScale,
  );
  const picture = { ...whole, handles, backdrop: backdropFor(store, world) };
  const latest = useRef(picture);
  latest.current = picture;
  const canAim = !!world && Math.min(...lattice.unit) * view.camera.scale >= SMALLEST_PAINTABLE_TILE;
  const background = panning.value ? "pan tool" : wanted === "paint" && !canAim && !whole.tool ? "pan" : wanted;
  const paintsByKey = wanted === "paint" && !whole.tool;
  const hasCursor = !!world && (wanted === "paint" || !!onTap);

  const [cursorCell, onScreen, covered] = [cursor.value, onScreenOf(store), tools ? [viewToolsBox(size)] : []];
  // Drawn before this render's changes reach the DOM. After them, text on a canvas would force the
  // browser to work out styles an extra time.
  if (canvas.current && appearance && size[0] > 0) {
    const draw: Picture["draw"] = (figure) => {
      picture.draw(figure);
      if (world && cursorCell) figure.cells(world, [cursorCell], { stroke: "x", width: 3, dash: [6, 4] });
    };
    drawPicture({ ...picture, draw }, new CanvasPen(canvas.current, size, appearance.ratio), view, appearance, covered);
    onScreen.snapshot = () => ({ size, draw: (pen) => drawPicture(picture, pen, view, appearance) });
  }
  useLayoutEffect(() => () => delete onScreen.snapshot, [onScreen]);

  function onHover(pixel: Vec | undefined): void {
    if (canvas.current && pixel) canvas.current.style.cursor = handleAt(handles, view, pixel, "mouse") ? "grab" : "";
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
    } else if (world && cursorCell && (event.key === "Enter" || event.key === " ")) {
      attempt(store, () =>
        paintsByKey ? toggleCell(store, cursorCell, whole.brush) : onTap?.(lerp(...world.corners(cursorCell), 0.5)),
      );
    } else {
      return;
    }
    event.preventDefault();
  }

  const enterDoes = paintsByKey ? "paints or erases" : "picks";
  return (
    <div class="stage">
      <Surface
        element={surface}
        camera={viewport}
        class={{ paint: "paints", none: "still", pan: "", "pan tool": "" }[background]}
        onPress={(event, pixel) =>
          beginDrag({ store, viewport, picture: () => latest.current, background }, event, pixel)
        }
        onHover={onHover}
        onDoubleClick={whole.onDoubleClick ?? ((pixel) => handleAt(handles, view, pixel, "mouse")?.remove?.())}
      >
        {handles.map((handle) => (
          <HandleButton
            key={handle.name}
            handle={handle}
            camera={viewport}
            pixel={view.toScreen(handle.at)}
            lattice={lattice}
            yUp={view.yUp}
            covered={covered}
          />
        ))}
        <canvas
          ref={canvas}
          role="application"
          tabIndex={0}
          aria-label={hasCursor ? `Tiles. Arrow keys choose one, Enter ${enterDoes} it.` : "Picture. Arrow keys pan."}
          onFocus={() => attempt(store, () => (cursor.value = hasCursor ? world.cellAt(view.toScene(middle)) : null))}
          onBlur={() => (cursor.value = null)}
          onKeyDown={onCanvasKey}
        />
      </Surface>
      <p class="unseen" aria-live="polite">
        {world &&
          cursorCell &&
          `Tile ${formatCell(cursorCell)}, ${describeFilling(fillingAt(world.tiles, cursorCell))}`}
      </p>
      {children}
      {tools && (
        <ViewTools camera={viewport} panning={world && wanted === "paint" ? panning : undefined}>
          {moreTools}
        </ViewTools>
      )}
    </div>
  );
}
