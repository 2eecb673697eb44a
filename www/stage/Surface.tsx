import type { ComponentChildren, JSX, RefObject } from "preact";
import { useMemo } from "preact/hooks";
import { clamp, type Vec } from "../../common/scene/vec.js";
import { attempt } from "../ui/notices.js";
import { focusedNear } from "../ui/shortcuts.js";
import { useStore } from "../ui/store-context.js";
import type { AnyCamera } from "./camera.js";
import { type Drag, PointerTracker } from "./pointers.js";

interface Props {
  element: RefObject<HTMLDivElement | null>;
  camera: AnyCamera;
  class?: string;
  /** Chooses what a press does. Pixels count from the surface's top left. */
  onPress: (event: PointerEvent, pixel: Vec) => Drag;
  /** Hears where a mouse rests with no button down, and `undefined` when it no longer does. */
  onHover?: (pixel: Vec | undefined) => void;
  onDoubleClick?: (pixel: Vec) => void;
  children: ComponentChildren;
}

const surfaceOf = (event: Event): HTMLElement => event.currentTarget as HTMLElement;

function pixelOf(event: MouseEvent): Vec {
  const { left, top } = surfaceOf(event).getBoundingClientRect();
  return [event.clientX - left, event.clientY - top];
}

/** A handle that is raised over one of the view's buttons can be dragged away, but a tap is meant for the button. */
function tappingThrough(event: PointerEvent, drag: Drag): Drag {
  const under = (surfaceOf(event).getRootNode() as Document).elementsFromPoint(event.clientX, event.clientY);
  const button = under.find((element) => element.matches(".stage-tools button"));
  return button instanceof HTMLElement ? { ...drag, slop: undefined, tap: () => button.click() } : drag;
}

/** The part of a stage that takes pointers and the wheel, in 2D or 3D. */
export function Surface({ element, camera, onPress, onHover, onDoubleClick, children, ...rest }: Props): JSX.Element {
  const store = useStore();
  const tracker = useMemo(() => new PointerTracker(camera), [camera]);

  function onPointerDown(event: PointerEvent): void {
    const surface = surfaceOf(event);
    // This commits a number that is still being typed, and gives the keys to the figure and not to a handle.
    (focusedNear(surface) as HTMLElement | null)?.blur();
    surface.closest<HTMLElement>("[data-figure]")?.focus({ preventScroll: true });
    surface.setPointerCapture(event.pointerId);
    onHover?.(undefined);
    // The style sheet lets swipes through wherever the page around the stage scrolls.
    const pageScrolls = event.pointerType === "touch" && getComputedStyle(surface).touchAction !== "none";
    const pixel = pixelOf(event);
    attempt(store, () => tracker.press(event, pixel, pageScrolls, () => tappingThrough(event, onPress(event, pixel))));
  }

  function onPointerMove(event: PointerEvent): void {
    attempt(store, () => tracker.move(event, pixelOf(event)));
    if (event.buttons === 0 && event.pointerType !== "touch") onHover?.(pixelOf(event));
  }

  function onWheel(event: WheelEvent): void {
    // A trackpad's pinch arrives as small turns of the wheel with Ctrl held.
    if (store.embedded && !event.ctrlKey) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === 0 ? 1 : 30) * (event.ctrlKey ? 5 : 1);
    camera.zoom(Math.exp(-clamp(pixels, -200, 200) / 500), pixelOf(event));
  }

  const release = (event: PointerEvent): void => attempt(store, () => tracker.release(event));
  return (
    <div
      ref={element}
      class={["surface", store.embedded && "embedded", rest.class].filter(Boolean).join(" ")}
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
      onPointerUp={release}
      onPointerCancel={release}
      onPointerLeave={() => onHover?.(undefined)}
      onTouchMove={(event) => tracker.holdsTouch && event.cancelable && event.preventDefault()}
      onMouseDown={(event) => event.preventDefault()}
      onContextMenu={(event) => event.preventDefault()}
      onDblClick={(event) => attempt(store, () => onDoubleClick?.(pixelOf(event)))}
      onWheel={onWheel}
    >
      {children}
    </div>
  );
}
