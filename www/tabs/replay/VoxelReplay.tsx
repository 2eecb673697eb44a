import type { JSX } from "preact";
import { Sketch } from "../../figures/voxels/sketch.js";
import type { Glass, Subject } from "../../figures/voxels/subject.js";
import { VoxelStage } from "../../figures/voxels/VoxelStage.js";
import { extentAt } from "../../../common/scene/shape.js";
import { lerp } from "../../../common/scene/vec.js";
import { cornersOf } from "../../stage/projection.js";
import { drawReplay, type Replayed, type Sheet } from "./draw.js";
import { focusOf } from "./focus.js";
import { isFault } from "./marks.js";

function subjectOf(replayed: Replayed): Subject {
  const { world, shown } = replayed;
  const { start, end, cell, shape, mark, isInRange } = shown;
  const [low, high] = extentAt(shape, end);
  // The cut-away keeps the move and the body in sight.
  const points = [0, 0.25, 0.5, 0.75, 1].flatMap((t) => [lerp(start, end, t), lerp(low, high, 0.1 + 0.8 * t)]);
  const seen = isInRange ? points.map((point) => world.cellAt(point)) : [world.tiles.first_cell];
  const glass: Glass[] = cell ? [{ box: world.corners(cell), colour: "hit", alpha: 0.25 }] : [];
  if (shape.kind === "box") glass.push({ box: [low, high], colour: isFault(mark) ? "hit" : "body", alpha: 0.25 });
  const sheetOf = (sketch: Sketch): Sheet => ({
    figure: sketch.flat,
    flatten: (point) => sketch.view.toScreen(point),
    outline: (box, style) => sketch.outline(box, style),
  });
  return {
    seen: cell ? [...seen, cell] : seen,
    glass,
    draw: (sketch) => drawReplay(sheetOf(sketch), replayed),
    cell: seen[seen.length - 1],
    get reach() {
      return cornersOf(focusOf(replayed));
    },
  };
}

export function VoxelReplay({ replayed }: { replayed: Replayed }): JSX.Element {
  const { world, shown } = replayed;
  const [from, to] = shown.isInRange ? [shown.start, shown.end] : world.bounds();
  return <VoxelStage world={world} ends={{ from, to }} isFixed subject={subjectOf(replayed)} />;
}
