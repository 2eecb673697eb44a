import type { JSX } from "preact";
import type { Vec } from "../../../common/scene/vec.js";
import type { Store } from "../../model/store.js";
import { tileViewportOf } from "../../stage/viewport.js";
import { IconButton } from "../../ui/IconButton.js";
import { PointField } from "../../ui/NumberField.js";
import { useStore } from "../../ui/store-context.js";

interface Props {
  from: Vec;
  to: Vec;
  /** Throws to refuse the new ends. */
  onChange: (ends: { from?: Vec; to?: Vec }) => void;
}

/** From and To, in 2D or 3D, with a button that swaps them. */
export function PathFields({ from, to, onChange }: Props): JSX.Element {
  const setBoth = (first: Vec, second: Vec): void => onChange({ from: first, to: second });
  return (
    <div class="path-fields inline">
      <div class="stack spacer">
        <PointField label="From" value={from} onCommit={(point) => onChange({ from: point })} onBoth={setBoth} />
        <PointField label="To" value={to} onCommit={(point) => onChange({ to: point })} onBoth={setBoth} />
      </div>
      <IconButton icon="swap" label="Swap ends" onClick={() => setBoth(to, from)} />
    </div>
  );
}

/** Sets From or To of the 2D scene to given numbers, and lets the view follow. */
export function typeEnds(store: Store, ends: { from?: Vec; to?: Vec }): void {
  store.change(ends);
  tileViewportOf(store).follow(Object.values(ends));
}

export function ScenePathFields(): JSX.Element {
  const store = useStore();
  const { from, to } = store.scene.value;
  return <PathFields from={from} to={to} onChange={(ends) => typeEnds(store, ends)} />;
}
