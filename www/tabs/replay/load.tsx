/** What the page fetches when a trail is first shown. */

import type { ComponentType } from "preact";
import { loadJudge } from "../../model/load-judge.js";
import { FlatReplay } from "./FlatReplay.js";
import { Replay } from "./Replay.js";

export async function load(dimension: 2 | 3): Promise<ComponentType> {
  const picture = dimension === 2 ? FlatReplay : import("./VoxelReplay.js").then(({ VoxelReplay }) => VoxelReplay);
  const [Picture] = await Promise.all([picture, loadJudge()]);
  return () => <Replay Picture={Picture} />;
}
