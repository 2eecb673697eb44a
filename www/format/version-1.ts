/** Version 1 of the scene file. It is released, so what this file accepts must never change. */

import type { Field } from "./json.js";
import { readSegments, readView, readWorld2d, readWorld3d, type World2d, type World3d } from "./parts.js";

export interface Version1 {
  view: ReturnType<typeof readView>;
  world_2d: World2d;
  segments: ReturnType<typeof readSegments>;
  compare: { subject: "grid" | "segments"; routines: string[] };
  world_3d: World3d | null;
}

export async function readVersion1(root: Field): Promise<Version1> {
  const fields = root.fields("format", "version", "view", "world_2d", "segments", "compare", "world_3d");
  const { ends, selected } = fields.segments.fields("ends", "selected");
  const { subject, routines } = fields.compare.fields("subject", "routines");
  return {
    view: readView(fields.view),
    world_2d: await readWorld2d(fields.world_2d),
    segments: readSegments(ends, selected),
    compare: { subject: subject.oneOf(["grid", "segments"]), routines: routines.items(0, 64).map((id) => id.text(64)) },
    world_3d: await fields.world_3d.orNull(readWorld3d),
  };
}
