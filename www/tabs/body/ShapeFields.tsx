import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { addPoint, MOST_EDITED_POINTS, removePoint, setShape, switchShape } from "../../figures/body/edits.js";
import { BodyFields } from "../../figures/fields/BodyFields.js";
import { formatCount } from "../../../common/numerals.js";
import { isRound, pointsShape, type Shape } from "../../../common/scene/shape.js";
import type { Vec } from "../../../common/scene/vec.js";
import { Checkbox, Chips } from "../../ui/choices.js";
import { useDetails } from "../../ui/Details.js";
import { IconButton } from "../../ui/IconButton.js";
import { attempt } from "../../ui/notices.js";
import { PointField } from "../../ui/NumberField.js";
import { useStore } from "../../ui/store-context.js";

const KINDS = { box: "Box", ball: "Ball", capsule: "Capsule", points: "Points" };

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

function GrowSwitch(): JSX.Element | null {
  const { scene, show } = useStore();
  const { body, grown } = scene.value;
  if (body.shape.kind === "points") return null;
  return (
    <Checkbox checked={grown} onChange={(checked) => show({ grown: checked })}>
      Grow the walls, shrink the {body.shape.kind} to a point
    </Checkbox>
  );
}

/** The switch while the details are folded: for a round body, which it explains, and from when the walls are grown. */
export function OfferedGrowSwitch(): JSX.Element | null {
  const [{ body, grown }, isUnfolded, wasGrown] = [useStore().scene.value, useDetails(), useRef(false)];
  wasGrown.current ||= grown;
  return !isUnfolded && (wasGrown.current || isRound(body.shape)) ? <GrowSwitch /> : null;
}

/** The scene's body: its shape, and the options that it brings to a move. */
export function ShapeFields(): JSX.Element {
  const store = useStore();
  const { body, from, tiles } = store.scene.value;
  const points = body.shape.kind === "points" ? body.shape.points : undefined;
  const choose = (kind: Shape["kind"]): void => attempt(store, () => switchShape(store, kind));
  return (
    <div class="shape-fields stack">
      <div class="field">
        <span class="field-label">Shape</span>
        <Chips label="Shape" class="either" value={body.shape.kind} options={KINDS} onChange={choose} />
      </div>
      <GrowSwitch />
      {points && (
        <button
          class="add-point"
          aria-disabled={points.length >= MOST_EDITED_POINTS}
          onClick={() => points.length < MOST_EDITED_POINTS && attempt(store, () => addPoint(store, points))}
        >
          Add point
        </button>
      )}
      {points && tiles.items && (
        <p class="aside">Items stop a body of points, but it is not carried or pushed, and pushes nothing.</p>
      )}
      {points && <PointList points={points} />}
      <BodyFields world={store.world.value} from={from} body={body} onChange={(body) => store.change({ body })} />
    </div>
  );
}
