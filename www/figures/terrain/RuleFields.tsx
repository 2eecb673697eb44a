import type { JSX } from "preact";
import { isOnSolidLayer, type TerrainRules, WATER_LAYER } from "../../../common/scene/terrain.js";
import { hasTerrain } from "../../../common/scene/tiles.js";
import { Checkbox } from "../../ui/choices.js";
import { NumberField } from "../../ui/NumberField.js";
import { useStore } from "../../ui/store-context.js";

/** The options of a query on terrain. They show only where there is something for them to act on. */
export function RuleFields({
  forBody = false,
  inPlay = false,
}: {
  forBody?: boolean;
  inPlay?: boolean;
}): JSX.Element | null {
  const { scene, change } = useStore();
  const { tiles, rules } = scene.value;
  if (!hasTerrain(tiles)) return null;
  const set = (patch: Partial<TerrainRules>): void => change({ rules: { ...rules, ...patch } });
  const shapes = [...(tiles.shaped?.kinds.flatMap((kind) => kind.shapes) ?? []), ...(tiles.walls ?? [])];
  const seesWater = (rules.mask & WATER_LAYER) !== 0;
  return (
    <div class="rule-fields" role="group" aria-label="On terrain">
      {forBody && !rules.top_down && (
        <div class="pair">
          <NumberField label="Max slope °" value={rules.max_slope} onCommit={(max_slope) => set({ max_slope })} />
          <NumberField label="Snap down" value={rules.snap ?? 0} onCommit={(snap) => set({ snap })} />
        </div>
      )}
      <div class="row">
        {forBody && (
          <Checkbox checked={rules.top_down} onChange={(top_down) => set({ top_down })}>
            Top-down: no floors
          </Checkbox>
        )}
        {!inPlay && (rules.drop || shapes.some(({ one_way }) => one_way)) && (
          <Checkbox checked={rules.drop} onChange={(drop) => set({ drop })}>
            Drop through platforms
          </Checkbox>
        )}
        {(seesWater || !shapes.every(isOnSolidLayer)) && (
          <Checkbox checked={seesWater} onChange={() => set({ mask: (rules.mask ^ WATER_LAYER) >>> 0 })}>
            Water stops it
          </Checkbox>
        )}
      </div>
    </div>
  );
}
