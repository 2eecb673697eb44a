import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { addPoint, MOST_EDITED_POINTS, removePoint, setShape, switchShape } from "../../figures/body/edits.js";
import { BodyFields } from "../../figures/fields/BodyFields.js";
import { formatCount } from "../../../common/numerals.js";
import { pointsShape } from "../../../common/scene/shape.js";
import type { Vec } from "../../../common/scene/vec.js";
import { IconButton } from "../../ui/IconButton.js";
import { attempt } from "../../ui/notices.js";
import { PointField } from "../../ui/NumberField.js";
import { useStore } from "../../ui/store-context.js";

function PointList({ points }: { points: readonly Vec[] }): JSX.Element {
  const store = useStore();
  const summary = useRef<HTMLElement>(null);
  if (points.length > MOST_EDITED_POINTS) {
    return (
      <p class="aside">
        {formatCount(points.length, "point")}. Up to {MOST_EDITED_POINTS} can be edited here.
      </p>
    );
  }
  function remove(index: number): void {
    removePoint(store, points, index);
    // The last row goes, and the focus must not go with it.
    if (index === points.length - 1) summary.current?.focus();
  }
  return (
    <details class="fold point-list">
      <summary ref={summary}>Edit or remove {formatCount(points.length, "point")}</summary>
      {points.map((point, index) => (
        <div key={index}>
          <PointField
            label={`Point ${index + 1}`}
            value={point}
            onCommit={(typed) => setShape(store, pointsShape(points.with(index, typed)))}
          />
          <IconButton
            icon="close"
            label={`Remove point ${index + 1}`}
            idle={points.length === 1}
            onClick={() => attempt(store, () => remove(index))}
          />
        </div>
      ))}
    </details>
  );
}

/** The scene's body: a box or points, with its skin and step height. */
export function ShapeFields(): JSX.Element {
  const store = useStore();
  const { body, from } = store.scene.value;
  const points = body.shape.kind === "points" ? body.shape.points : undefined;
  const choice = (name: string, chosen: boolean): JSX.Element => (
    <button type="button" aria-pressed={chosen} onClick={() => chosen || attempt(store, () => switchShape(store))}>
      {name}
    </button>
  );
  return (
    <div class="shape-fields">
      <div class="field">
        <span class="field-label">Shape</span>
        <div class="either" role="group" aria-label="Shape">
          {choice("Box", !points)}
          {choice("Points", !!points)}
        </div>
        {points && (
          <button
            type="button"
            aria-disabled={points.length >= MOST_EDITED_POINTS}
            onClick={() => points.length < MOST_EDITED_POINTS && attempt(store, () => addPoint(store, points))}
          >
            Add point
          </button>
        )}
      </div>
      {points && <PointList points={points} />}
      <BodyFields
        world={store.world.value}
        from={from}
        body={body}
        onChange={(changed) => store.change({ body: changed })}
      />
    </div>
  );
}
