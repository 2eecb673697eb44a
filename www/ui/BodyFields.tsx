import type { JSX } from "preact";
import { tidy } from "../scene/edits.js";
import type { BodySetup, Vec } from "../scene/scene.js";
import { NumberField, PointField } from "./NumberField.js";

const SIZE_PARTS = ["width", "height", "depth"];

interface Props {
  body: BodySetup;
  /** Throws to refuse the new body. */
  onChange: (body: BodySetup) => void;
}

function BoxSize({ body, onChange }: Props): JSX.Element | null {
  if (!("box" in body.shape)) return null;
  const { min, max } = body.shape.box;
  const size = max.map((x, axis) => tidy(x - min[axis]));

  /** The body's position keeps its place in the box, be that the middle or a corner. */
  function resize(typed: Vec): void {
    if (!typed.every((length) => length > 0)) throw new RangeError("A box needs a size above 0.");
    const scaled = (corner: Vec): Vec =>
      corner.map((x, axis) => (typed[axis] === size[axis] ? x : (x / (max[axis] - min[axis])) * typed[axis]));
    onChange({ ...body, shape: { box: { min: scaled(min), max: scaled(max) } } });
  }
  return <PointField label="Box" parts={SIZE_PARTS} value={size} onCommit={resize} />;
}

/** A box's size, the skin and the step height, in 2D or 3D. */
export function BodyFields({ body, onChange }: Props): JSX.Element {
  return (
    <div class="body-fields">
      <BoxSize body={body} onChange={onChange} />
      <div>
        <NumberField label="Skin" value={body.skin} onCommit={(skin) => onChange({ ...body, skin })} />
        <NumberField
          label="Step height"
          value={body.step_height}
          onCommit={(step_height) => onChange({ ...body, step_height })}
        />
      </div>
    </div>
  );
}
