/** The answer that a link from `gridsweep check --3d` brought, drawn beside the exact one. */

import type { Recording, TileCase } from "../../../common/judge/questions.js";
import { solidCells } from "../../../common/scene/cells.js";
import type { Scene } from "../../../common/scene/scene.js";
import { extentOf } from "../../../common/scene/shape.js";
import { lerp, plus, type Vec } from "../../../common/scene/vec.js";
import type { Subject } from "./subject.js";

type Voxels = NonNullable<Scene["voxels"]>;

function isCase({ from, to, body, tiles }: Voxels, given: TileCase): boolean {
  const { box, solids = [] } = given;
  const key = (points: readonly Vec[], cells: readonly Vec[]): string => String([points, cells.map(String).sort()]);
  return (
    key([from, to, tiles.tile_size, ...(body ? extentOf(body.shape) : [])], solidCells(tiles, 2 ** 14)) ===
    key([given.from, given.to, given.tile_size, ...(box ? [box.min, box.max] : [])], solids)
  );
}

/** A program may have printed anything, and may write a point as a list or with x, y and z. */
function asPoint(given: unknown): Vec | undefined {
  const { x, y, z } = Object(given) as Record<string, unknown>;
  const parts: unknown[] = Array.isArray(given) ? given : [x, y, z];
  const isCoordinate = (part: unknown): part is number => typeof part === "number" && Math.abs(part) <= 1e100;
  return parts.length === 3 && parts.every(isCoordinate) ? parts : undefined;
}

/** Where the program left the point, or the box in each frame. */
function stopsOf({ to, box, frames = 1 }: TileCase, { replies }: Recording): Vec[] {
  const answers = replies.slice(0, frames).map(({ answer = {} }) => answer);
  const stops = answers.map(({ position, hit, point }) => asPoint(box ? position : hit === false ? to : point));
  return stops.filter((stop) => stop !== undefined);
}

/** Adds the answer to the picture, for as long as the scene is its case. */
export function withRecorded(subject: Subject, voxels: Voxels, recording: Recording | undefined): Subject {
  const given = recording?.case;
  if (!given || "a0" in given || !isCase(voxels, given)) return subject;
  const { min, max } = given.box ?? { min: [0, 0, 0], max: [0, 0, 0] };
  const boxes = stopsOf(given, recording).map((stop) => [plus(stop, min), plus(stop, max)] as const);
  const last = boxes.at(-1);
  if (!last) return subject;
  return {
    ...subject,
    reach: [...(subject.reach ?? []), ...last],
    draw(sketch) {
      subject.draw(sketch);
      const middle = lerp(...last, 0.5);
      if (!given.box) sketch.marker(middle, "diamond", 13, { stroke: "z", width: 2.5 });
      else for (const box of boxes) sketch.outline(box, { stroke: "z", width: box === last ? 3 : 1 }, false);
      sketch.label(middle, "Your program", { colour: "z", strong: true, rank: 4 });
    },
  };
}
