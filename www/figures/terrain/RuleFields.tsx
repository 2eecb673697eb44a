import type { JSX } from "preact";
import { isRound } from "../../../common/scene/shape.js";
import { isOnSolidLayer, type TerrainRules, WATER_LAYER } from "../../../common/scene/terrain.js";
import { hasTerrain } from "../../../common/scene/tiles.js";
import { Checkbox } from "../../ui/choices.js";
import { NumberField } from "../../ui/NumberField.js";
import { useStore } from "../../ui/store-context.js";

/** In 2D or 3D. `null` is automatic. */
export function SnapDownField({
  snap,
  onChange,
}: {
  snap: number | null;
  onChange: (snap: number | null) => void;
}): JSX.Element {
  const automatic = { means: "follows the floor", choose: () => onChange(null) };
  return <NumberField label="Snap down" value={snap} onCommit={onChange} automatic={automatic} />;
}

/** The options of a 2D query. They show only where there is something for them to act on. */
export function RuleFields({ forBody, inPlay }: { forBody?: boolean; inPlay?: boolean }): JSX.Element | null {
  const { scene, change } = useStore();
  const { tiles, rules, body } = scene.value;
  const hasShapes = hasTerrain(tiles);
  const hasOneWayItem = !!tiles.items?.some(({ one_way }) => one_way);
  if (!forBody && !hasShapes && !hasOneWayItem) return null;
  const set = (patch: Partial<TerrainRules>): void => change({ rules: { ...rules, ...patch } });
  const shapes = [...(tiles.shaped?.kinds.flatMap((kind) => kind.shapes) ?? []), ...(tiles.walls ?? [])];
  const seesWater = (rules.mask & WATER_LAYER) !== 0;
  return (
    <div class="rule-fields stack" role="group" aria-label="Rules">
      {forBody && !rules.top_down && (
        <div class="option-fields stack">
          <SnapDownField snap={rules.snap} onChange={(snap) => set({ snap })} />
          {(hasShapes || isRound(body.shape)) && (
            <NumberField label="Max slope °" value={rules.max_slope} onCommit={(max_slope) => set({ max_slope })} />
          )}
        </div>
      )}
      <div class="row">
        {forBody && (
          <Checkbox checked={rules.top_down} onChange={(top_down) => set({ top_down })}>
            Top-down: no floors
          </Checkbox>
        )}
        {!inPlay && (hasOneWayItem || (hasShapes && (rules.drop || shapes.some(({ one_way }) => one_way)))) && (
          <Checkbox checked={rules.drop} onChange={(drop) => set({ drop })}>
            Drop through platforms
          </Checkbox>
        )}
        {hasShapes && (seesWater || !shapes.every(isOnSolidLayer)) && (
          <Checkbox checked={seesWater} onChange={() => set({ mask: (rules.mask ^ WATER_LAYER) >>> 0 })}>
            Water stops it
          </Checkbox>
        )}
      </div>
    </div>
  );
}
