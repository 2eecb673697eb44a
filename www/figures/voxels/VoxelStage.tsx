import { signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { attempt } from "../../ui/notices.js";
import { minus, plus, same, type Vec } from "../../model/scene.js";
import type { World } from "../../model/world.js";
import { arrowOf } from "../../stage/HandleButton.js";
import { CanvasPen, type Pen } from "../../stage/pen.js";
import { onScreen } from "../../stage/picture.js";
import { pixelOf, takePointer, zoomByWheel } from "../../stage/surface.js";
import { pixelRatio, theme } from "../../stage/theme.js";
import { ViewTools } from "../../stage/ViewTools.js";
import { formatPoint, fullPrecision } from "../../model/numerals.js";
import { Checkbox } from "../../ui/choices.js";
import { useSize } from "../../ui/size.js";
import { type Block, blockKeeper } from "./block.js";
import { cornersOf } from "../../stage/projection.js";
import { cutAway } from "./cutaway.js";
import { Gestures } from "./gestures.js";
import { GripElement } from "./GripElement.js";
import { drawArrows, drawEnds, drawPlumbLine, type Ends, gripsOf } from "./grips.js";
import { type Focus, Orbit } from "../../stage/orbit.js";
import { Picker } from "./pick.js";
import { Sketch } from "./sketch.js";
import { setVoxel } from "./state.js";
import type { Glass, Subject } from "./subject.js";
import { useRenderer } from "./useRenderer.js";

const KEY_TURN = Math.PI / 24;
const KEY_PAN = 60;
const LEAST_EXPORT_RATIO = 2;

/** These outlive the tab, so that coming back keeps the view. */
const orbit = new Orbit();
const cutsAway = signal(true);

interface Props {
  world: World;
  ends: Ends;
  subject: Subject;

  /** A cell to outline, while it is being typed. */
  cursor?: Vec;
}

/** The path with all the voxels, or with its surroundings when they are too many to draw. */
function focusOn({ world, ends, subject }: Props, whole: boolean): Focus {
  const margin = world.tiles.tile_size.map((side) => side * (whole ? 0.6 : 6));
  const around = [ends.from, ends.to].flatMap((end) => cornersOf([minus(end, margin), plus(end, margin)]));
  return {
    points: [...around, ...(subject.reach ?? []), ...(whole ? cornersOf(world.bounds()) : [])],
    facing: subject.facing,
    heading: minus(ends.to, ends.from),
  };
}

/** The sheet that the world stands on, which shows even an empty one. */
function ground(world: World, { first, size }: Block): Glass {
  const [low, high] = [first, plus(first, size.with(1, 0))].map((cell) => world.corners(cell)[0]);
  return { box: [low, high], colour: "grid", alpha: 0.08 };
}

function partNote({ first, size }: Block): string {
  const last = first.map((k, axis) => k + size[axis] - 1);
  return `Only the voxels from ${formatPoint(first)} to ${formatPoint(last)}, around this step, are drawn. The result covers them all.`;
}

/** The voxels in WebGL, under a 2D canvas with the path, the handles and the labels. It draws only when rendered. */
export function VoxelStage(props: Props): JSX.Element {
  const { world, ends, subject, cursor } = props;
  const { tile_size } = world.tiles;
  const [surface, holder] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = useSize(surface);
  const { renderer, excuse, restart } = useRenderer(holder);
  const [panning, removing] = [useSignal(false), useSignal(false)];
  const onTap = useRef<Gestures["onTap"]>(() => undefined);
  const [gestures, picker, keepBlock] = useMemo(
    () => [new Gestures(orbit, (...tap) => onTap.current(...tap)), new Picker(), blockKeeper()] as const,
    [],
  );

  const block = keepBlock(world.tiles, subject.cell, !!gestures.held.value);
  const whole = same(block.size, world.tiles.size);
  const view = orbit.update(size, tile_size, world.corners(subject.cell)[0], () => focusOn(props, whole));
  const { yaw, pitch, scale, center } = view.camera;
  const shown = useMemo(() => {
    const toward = view.toward.map((d, axis) => d / tile_size[axis]);
    return cutsAway.value && renderer ? cutAway(block, subject.seen, toward) : block;
  }, [block, subject, cutsAway.value, renderer, yaw, pitch]);

  /** The cell that a tap would fill or empty. */
  function targetAt(pixel: Vec, removes: boolean): Vec | undefined {
    const pick = renderer && picker.pick(shown, tile_size, view, pixel);
    return removes ? pick?.solid : pick?.before;
  }
  onTap.current = (pixel, opposite) => {
    const removes = removing.value !== opposite;
    const cell = targetAt(pixel, removes);
    if (cell) attempt(() => setVoxel(cell, !removes));
  };
  const hover = gestures.hover.value;
  const grip = gestures.held.value ?? (hover && gestures.gripAt(hover));
  const aimed = cursor ?? (hover && !grip && !panning.value ? targetAt(hover, removing.value) : undefined);

  // Read here, so that a change to any of them renders, and so draws, again.
  const [colours, ratio] = [theme.value, pixelRatio.value, fullPrecision.value];
  function drawVoxels(atRatio: number): void {
    const glass = [ground(world, block), ...subject.glass];
    if (size[0] > 0) renderer?.draw({ block, shown, tile_size, glass, view, theme: colours, ratio: atRatio });
  }
  function drawMarks(pen: Pen, live: boolean): void {
    const sketch = new Sketch(pen, view, colours);
    if (world.tiles.outside === "solid") sketch.outline(world.bounds(), { stroke: "grid", width: 2 });
    for (const end of [ends.from, ends.to]) drawPlumbLine(sketch, world, end);
    if (live) {
      sketch.flat.layout.reserve([size[0] - 170, size[1] - 52, size[0], size[1]]);
      sketch.flat.layout.reserve([size[0] - 270, 0, size[0], 52]);
      if (aimed) sketch.outline(world.corners(aimed), { stroke: "ink", width: 1.5, dash: [4, 3] });
      drawArrows(sketch, ends, grip);
    }
    subject.draw(sketch);
    drawEnds(sketch, ends);
    sketch.compass();
    sketch.flat.drawLabels();
  }
  function drawForExport(pen: Pen): void {
    pen.rectangles(colours.paper, (context) => context.fillRect(0, 0, size[0], size[1]));
    // WebGL's picture can be read only in the task that drew it.
    drawVoxels(Math.max(pen.ratio, LEAST_EXPORT_RATIO));
    if (renderer) pen.image(renderer.canvas, [0, 0], size);
    drawVoxels(ratio);
    drawMarks(pen, false);
  }
  useLayoutEffect(
    () => drawVoxels(ratio),
    [renderer, shown, subject, colours, ratio, size, yaw, pitch, scale, ...center],
  );
  useLayoutEffect(() => {
    if (!canvas.current || size[0] === 0) return;
    drawMarks(new CanvasPen(canvas.current, size, ratio), true);
    onScreen.snapshot = () => ({ size, draw: drawForExport });
  });
  useLayoutEffect(
    () => () => {
      delete onScreen.snapshot;
      picker.free();
    },
    [picker],
  );

  function onPointerDown(event: PointerEvent): void {
    takePointer(event);
    gestures.press(event, pixelOf(event), panning.value);
    const end = gestures.held.value?.end;
    if (end) surface.current?.querySelector<HTMLElement>(`[data-end=${end}]`)?.focus({ preventScroll: true });
  }

  function onCanvasKey(event: KeyboardEvent): void {
    const arrow = arrowOf(event.key, false);
    if (!arrow) return;
    event.preventDefault();
    const [right, down] = [0, 0].with(...arrow);
    if (event.shiftKey) orbit.slide([right * KEY_PAN, down * KEY_PAN], [0, 0]);
    else orbit.turn(right * KEY_TURN, down * KEY_TURN);
  }

  const notes = [excuse, renderer && !whole && partNote(block), renderer && subject.note].filter(Boolean);
  return (
    <div class="stage voxel-stage">
      <div
        ref={surface}
        class="surface"
        onPointerDown={onPointerDown}
        onPointerMove={(event) => gestures.move(event, pixelOf(event))}
        onPointerUp={(event) => gestures.release(event)}
        onPointerCancel={(event) => gestures.release(event)}
        onPointerLeave={() => (gestures.hover.value = undefined)}
        onMouseDown={(event) => event.preventDefault()}
        onContextMenu={(event) => event.preventDefault()}
        onWheel={(event) => zoomByWheel(orbit, event)}
      >
        <div ref={holder} class="voxel-layer" aria-hidden="true" />
        {gripsOf(ends, view).map((each) => (
          <GripElement key={`${each.end} ${each.axes.length === 1 ? each.axes[0] : "dot"}`} grip={each} orbit={orbit} />
        ))}
        <canvas
          ref={canvas}
          role="application"
          tabIndex={0}
          aria-label="Voxels. Arrow keys turn the view; with Shift they pan it."
          onKeyDown={onCanvasKey}
        />
      </div>
      <div class="voxel-note" aria-live="polite">
        {notes.length > 0 && <p>{notes.join(" ")}</p>}
        {restart && (
          <button type="button" onClick={restart}>
            Restart WebGL
          </button>
        )}
      </div>
      {renderer && (
        <div class="stage-tools voxel-tools" role="group" aria-label="Voxels">
          <Checkbox checked={cutsAway.value} onChange={(checked) => (cutsAway.value = checked)}>
            Cut-away
          </Checkbox>
          {[false, true].map((removes) => (
            <button
              type="button"
              class="quiet"
              title={removes ? "A click removes a voxel" : "A click adds a voxel"}
              aria-pressed={removing.value === removes}
              onClick={() => (removing.value = removes)}
            >
              {removes ? "Remove" : "Add"}
            </button>
          ))}
        </div>
      )}
      <ViewTools view={orbit} panning={panning} />
    </div>
  );
}
