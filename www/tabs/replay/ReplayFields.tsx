/** What a log is judged with: the mover, the tiles, and how exact its numbers are. */

import type { JSX } from "preact";
import { BodyFields } from "../../figures/fields/BodyFields.js";
import { Settings, TileSettings, TileSizeFields } from "../../figures/fields/settings.js";
import { changeVoxels, setVoxelSize, voxelsMoving } from "../../model/edits.js";
import type { BodySetup } from "../../../common/scene/scene.js";
import { NO_TRAIL } from "../../../common/scene/trail.js";
import { Checkbox, Select } from "../../ui/choices.js";
import { attempt } from "../../ui/notices.js";
import { NumberField } from "../../ui/NumberField.js";
import { useStore } from "../../ui/store-context.js";
import type { Replayed } from "./draw.js";
import { heldOf } from "./marks.js";
import { PlacingFields } from "./PlacingFields.js";
import { bodyOf } from "./setting.js";

const MOVERS = { point: "A point", body: "The body" };

function Allowance({ replayed: { trail } }: { replayed: Replayed }): JSX.Element {
  const store = useStore();
  const printed = heldOf(store, trail).error;
  const allow = (allowance: number | undefined): void => store.change({ trail: { ...trail, allowance } });
  function commit(typed: number): void {
    if (!(typed >= 0 && typed <= 1e100)) throw new RangeError("Use a distance of 0 or more.");
    allow(typed === printed ? undefined : typed);
  }
  return (
    <>
      <NumberField label="Allow an error of" value={trail.allowance ?? printed} onCommit={commit} />
      <p class="aside">
        The log's digits leave {printed} open. Allow more if your game lets a body sink in a little, or 0 if its numbers
        are exact.
      </p>
    </>
  );
}

/** `placesTrail` is false while the flip and the shift are offered beside the verdict.  */
export function ReplayFields({ replayed, placesTrail }: { replayed: Replayed; placesTrail: boolean }): JSX.Element {
  const store = useStore();
  const { world, trail } = replayed;
  const [body, isFlat] = [bodyOf(store), world.dimension === 2];
  const { from } = (isFlat ? store.scene : store.voxels).value;

  function choose(mover: "point" | "body"): void {
    if (isFlat) store.show({ tab: mover === "body" ? "body" : "sweep" });
    else attempt(store, () => store.change({ voxels: voxelsMoving(store.voxels.value, mover === "body") }));
  }
  const changeBody = (changed: BodySetup): void =>
    isFlat ? store.change({ body: changed }) : changeVoxels(store, { body: changed });
  return (
    <section>
      <Select label="What moves" value={body ? "body" : "point"} options={MOVERS} onChange={choose} />
      {body && <BodyFields world={world} from={from} body={body} onChange={changeBody} />}
      {world.hasEdges && (
        <Checkbox
          checked={!!trail.platformsHold}
          onChange={(platformsHold) => store.change({ trail: { ...trail, platformsHold } })}
        >
          Mark a fall through a one-way platform
        </Checkbox>
      )}
      {world.hasEdges && body?.shape.kind === "box" && (
        <Checkbox checked={!!trail.byFeet} onChange={(byFeet) => store.change({ trail: { ...trail, byFeet } })}>
          It stands on slopes by the middle of its feet
        </Checkbox>
      )}
      <Settings title="Rounding and settings">
        <Allowance replayed={replayed} />
        {placesTrail && <PlacingFields replayed={replayed} />}
        {isFlat ? (
          <TileSettings />
        ) : (
          <TileSizeFields label="Voxel" size={world.tiles.tile_size} onCommit={(size) => setVoxelSize(store, size)} />
        )}
        <button onClick={() => store.change(NO_TRAIL, { reframe: true })}>Remove the log</button>
      </Settings>
    </section>
  );
}
