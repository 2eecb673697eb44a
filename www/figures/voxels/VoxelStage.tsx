import { signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Box } from "../../../common/scene/blocks.js";
import { changeVoxels, setVoxel } from "../../model/edits.js";
import { AXES, formatCell } from "../../../common/numerals.js";
import { latticeOf } from "../../model/lattice.js";
import { perFigure } from "../../model/store.js";
import { around, minus, plus, same, type Vec } from "../../../common/scene/vec.js";
import type { World } from "../../model/world.js";
import { useAppearance } from "../../stage/appearance.js";
import { arrowOf, HandleButton, placedAt } from "../../stage/HandleButton.js";
import { type Focus, orbitOf } from "../../stage/orbit.js";
import { CanvasPen, type Pen } from "../../stage/pen.js";
import { onScreenOf } from "../../stage/picture.js";
import { cornersOf } from "../../stage/projection.js";
import { Surface } from "../../stage/Surface.js";
import { ViewTools, viewToolsBox } from "../../stage/ViewTools.js";
import { Checkbox } from "../../ui/choices.js";
import { useSize } from "../../ui/size.js";
import { useStore } from "../../ui/store-context.js";
import { type Block, blockKeeper } from "./block.js";
import { boxesIn, drawnBlocks } from "./block-boxes.js";
import { voxelBrushOf, VoxelBrushPicker } from "./brush.js";
import { cutAway } from "./cutaway.js";
import { beginVoxelDrag, gripUnder } from "./drags.js";
import { drawArrows, drawEnds, drawPlumbLine, END_NAMES, type Ends, type Grip, gripsOf } from "./grips.js";
import { Picker } from "./pick.js";
import { Sketch } from "./sketch.js";
import type { Glass, Subject } from "./subject.js";
import { useRenderer } from "./useRenderer.js";

const KEY_TURN = Math.PI / 24;
const KEY_PAN = 60;
const LEAST_EXPORT_RATIO = 2;

const cutsAwayOf = perFigure(() => signal(true));

interface Props {
  world: World;
  ends: Ends;
  /** Whether the ends are not the scene's, and so have no handles. */
  isFixed?: boolean;
  subject: Subject;
  /** A cell to outline, while it is being typed. */
  cursor?: Vec;
  /** Whether it has buttons to zoom, and voxels can be edited. */
  tools?: boolean;
}

/** The path with all the voxels, or with its surroundings when they are too many to draw. */
function focusOn({ world, ends, subject }: Props, whole: boolean): Focus {
  const margin = world.tiles.tile_size.map((side) => side * (whole ? 0.6 : 6));
  const nearEnds = [ends.from, ends.to].flatMap((end) => cornersOf(around(end, margin)));
  return {
    points: [...nearEnds, ...(subject.reach ?? []), ...(whole ? cornersOf(world.bounds()) : [])],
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
  return `Only the voxels from ${formatCell(first)} to ${formatCell(last)}, around this step, are drawn. The result covers them all.`;
}

/** The voxels in WebGL, under a 2D canvas with the path, the handles and the labels. It draws only when rendered. */
export function VoxelStage(props: Props): JSX.Element {
  const store = useStore();
  const [orbit, cutsAway, onScreen] = [orbitOf(store), cutsAwayOf(store), onScreenOf(store)];
  const { world, ends, isFixed = false, subject, cursor, tools = true } = props;
  const { tile_size } = world.tiles;
  const [surface, holder] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  const canvas = useRef<HTMLCanvasElement>(null);
  const [size, appearance] = [useSize(surface), useAppearance(surface)];
  const { renderer, excuse, restart } = useRenderer(holder);
  const [panning, removing] = [useSignal(false), useSignal(false)];
  const [held, hovered] = [useSignal<Grip | undefined>(undefined), useSignal<Vec | undefined>(undefined)];
  const [picker, keepBlock] = useMemo(() => [new Picker(), blockKeeper()] as const, []);

  const block = keepBlock(world.tiles, subject.cell, !!held.value);
  const whole = same(block.size, world.tiles.size);
  const view = orbit.update(
    size,
    tile_size,
    world.corners(subject.cell)[0],
    isFixed ? [] : [ends.from, ends.to],
    () => focusOn(props, whole),
    cornersOf(world.bounds()),
  );
  const { yaw, pitch, scale, center } = view.camera;
  const shown = useMemo(() => {
    const toward = view.toward.map((d, axis) => d / tile_size[axis]);
    return cutsAway.value && renderer ? cutAway(block, subject.seen, toward) : block;
  }, [block, subject, cutsAway.value, renderer, yaw, pitch]);
  const blocks = useMemo(() => drawnBlocks(world.tiles, shown), [world.tiles.blocks, shown]);
  const brush = voxelBrushOf(store).value;

  /** The cell that a tap would fill or empty. */
  function targetAt(pixel: Vec, removes: boolean): Vec | undefined {
    const pick = renderer && tools ? picker.pick(shown, blocks.solid, tile_size, view, pixel) : undefined;
    return removes ? pick?.solid : pick?.before;
  }
  function onTap(pixel: Vec, opposite: boolean): void {
    const removes = removing.value !== opposite;
    const cell = targetAt(pixel, removes);
    if (cell) setVoxel(store, cell, !removes && brush);
  }
  const hover = hovered.value;
  const grip = held.value ?? (hover && !isFixed ? gripUnder(store, hover) : undefined);
  const aimed = cursor ?? (hover && !grip && !panning.value ? targetAt(hover, removing.value) : undefined);

  /** What a tap would add or remove there. */
  const aimedBoxes = (cell: Vec): Box[] => boxesIn(world, cell, removing.value && !cursor ? undefined : brush);

  const [colours, ratio] = [appearance?.theme, appearance?.ratio ?? 1];
  const covered = tools ? [viewToolsBox(size), [size[0] - 310, 0, size[0], 54] as const] : [];
  function drawVoxels(atRatio: number): void {
    const glass = [ground(world, block), ...subject.glass];
    if (colours && size[0] > 0)
      renderer?.draw({ block, shown, blocks, tile_size, glass, view, theme: colours, ratio: atRatio });
  }
  function drawMarks(pen: Pen, live: boolean): void {
    if (!appearance) return;
    const sketch = new Sketch(pen, view, appearance);
    if (world.tiles.outside === "solid") sketch.outline(world.bounds(), { stroke: "grid", width: 2 });
    for (const end of [ends.from, ends.to]) drawPlumbLine(sketch, world, end);
    if (live) {
      for (const box of covered) sketch.flat.layout.reserve(box);
      for (const box of aimed ? aimedBoxes(aimed) : [])
        sketch.outline(box, { stroke: "ink", width: 1.5, dash: [4, 3] });
      if (!isFixed) drawArrows(sketch, ends, grip);
    }
    subject.draw(sketch);
    if (!isFixed) drawEnds(sketch, ends);
    sketch.compass();
    sketch.flat.drawLabels();
  }
  function drawForExport(pen: Pen): void {
    if (colours) pen.rectangles(colours.paper, (context) => context.fillRect(0, 0, size[0], size[1]));
    // WebGL's picture can be read only in the task that drew it.
    drawVoxels(Math.max(pen.ratio, LEAST_EXPORT_RATIO));
    if (renderer) pen.image(renderer.canvas, [0, 0], size);
    drawVoxels(ratio);
    drawMarks(pen, false);
  }
  useLayoutEffect(
    () => drawVoxels(ratio),
    [renderer, shown, blocks, subject, colours, ratio, size, yaw, pitch, scale, ...center],
  );
  useLayoutEffect(() => {
    if (!canvas.current || size[0] === 0) return;
    drawMarks(new CanvasPen(canvas.current, size, ratio), true);
    onScreen.snapshot = () => ({ size, draw: drawForExport });
  });
  useLayoutEffect(() => () => delete onScreen.snapshot, [onScreen]);
  useLayoutEffect(() => () => picker.free(), [picker]);

  function onCanvasKey(event: KeyboardEvent): void {
    const arrow = arrowOf(event.key, false);
    if (!arrow) return;
    event.preventDefault();
    const [right, down] = [0, 0].with(...arrow);
    if (event.shiftKey) orbit.slide([right * KEY_PAN, down * KEY_PAN], [0, 0]);
    else orbit.turn(right * KEY_TURN, down * KEY_TURN);
  }

  /** A tooltip over an arrow, or a focusable element over a dot. The stage drags both. */
  function elementOver({ end, axes, pixel }: Grip): JSX.Element {
    if (axes.length === 1) {
      const title = `${END_NAMES[end]} along ${AXES[axes[0]]}`;
      return <span key={title} class="axis-grip" title={title} style={placedAt(pixel, size)} />;
    }
    const move = (point: Vec, gesture: unknown): void => changeVoxels(store, { [end]: point }, { gesture });
    const handle = { name: `${END_NAMES[end]} handle`, at: ends[end], move };
    const lattice = latticeOf(world);
    return <HandleButton key={end} camera={orbit} yUp {...{ handle, pixel, lattice, covered }} />;
  }

  const notes = [excuse, renderer && !whole && partNote(block), renderer && subject.note].filter(Boolean);
  return (
    <div class="stage voxel-stage">
      <Surface
        element={surface}
        camera={orbit}
        onPress={(event, pixel) =>
          beginVoxelDrag({ store, held, isFixed, panning: panning.value, onTap }, event, pixel)
        }
        onHover={(pixel) => (hovered.value = pixel)}
      >
        <div ref={holder} class="voxel-layer" aria-hidden="true" />
        {!isFixed && gripsOf(ends, view).map(elementOver)}
        <canvas
          ref={canvas}
          role="application"
          tabIndex={0}
          aria-label="Voxels. Arrow keys turn the view; with Shift they pan it."
          onKeyDown={onCanvasKey}
        />
      </Surface>
      <div class="voxel-note card" aria-live="polite">
        {notes.length > 0 && <p>{notes.join(" ")}</p>}
        {restart && <button onClick={restart}>Restart WebGL</button>}
      </div>
      {renderer && tools && (
        <div class="stage-tools voxel-tools card" role="group" aria-label="Voxels">
          <Checkbox checked={cutsAway.value} onChange={(checked) => (cutsAway.value = checked)}>
            Cut-away
          </Checkbox>
          <VoxelBrushPicker
            heading={(way) => view.heading(way)}
            toward={view.toward}
            onChoose={() => (removing.value = false)}
          />
          {[false, true].map((removes) => (
            <button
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
      {tools && <ViewTools camera={orbit} panning={panning} />}
    </div>
  );
}
