import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { SHORT_NUMERALS } from "../../../common/numerals.js";
import { USUAL_BODY_RULES } from "../../../common/scene/opening.js";
import type { BodySetup } from "../../../common/scene/scene.js";
import { boxShape } from "../../../common/scene/shape.js";
import { minus, same, tidy, type Vec } from "../../../common/scene/vec.js";
import { runMove } from "../../model/move-run.js";
import type { World } from "../../model/world.js";
import { Select } from "../../ui/choices.js";
import { attempt } from "../../ui/notices.js";
import { NumberField, PointField } from "../../ui/NumberField.js";
import { useStore } from "../../ui/store-context.js";

export const SIZE_PARTS = ["width", "height", "depth"];

interface Props {
  body: BodySetup;
  /** Throws to refuse the new body. */
  onChange: (body: BodySetup) => void;
}

export function BoxSize({ body, onChange }: Props): JSX.Element | null {
  if (body.shape.kind !== "box") return null;
  const { min, max } = body.shape.box;
  const size = max.map((x, axis) => tidy(x - min[axis]));

  /** The body's position keeps its place in the box, be that the middle or a corner. */
  function resize(typed: Vec): void {
    if (!typed.every((length) => length > 0)) throw new RangeError("A box needs a size above 0.");
    const scaled = (corner: Vec): Vec =>
      corner.map((x, axis) => (typed[axis] === size[axis] ? x : (x / (max[axis] - min[axis])) * typed[axis]));
    onChange({ ...body, shape: boxShape(scaled(min), scaled(max)) });
  }
  return <PointField label="Box" parts={SIZE_PARTS} value={size} onCommit={resize} />;
}

/** The spots of a box that games take for its position, as fractions of its size from the lowest corner. */
function anchors(dimension: number, yUp: boolean): Record<string, Vec> {
  const [top, bottom] = yUp ? [1, 0] : [0, 1];
  if (dimension === 3) return { centre: [0.5, 0.5, 0.5], feet: [0.5, bottom, 0.5], "lowest corner": [0, 0, 0] };
  return { centre: [0.5, 0.5], feet: [0.5, bottom], "top left": [0, top], "bottom left": [0, bottom] };
}

type Box = { min: Vec; max: Vec };

/** A box of the same size for each anchor. */
function anchored({ min, max }: Box, yUp: boolean): (Box & { name: string })[] {
  const size = minus(max, min);
  return Object.entries(anchors(size.length, yUp)).map(([name, spot]) => ({
    name,
    min: size.map((length, axis) => 0 - length * spot[axis]),
    max: size.map((length, axis) => length * (1 - spot[axis])),
  }));
}

/** The name of the spot that is a box's position, or "". */
export const anchorOf = (box: Box, yUp: boolean): string =>
  anchored(box, yUp).find(({ min }) => same(min, box.min))?.name ?? "";

/** Which spot of the box From and To stand for. Choosing one moves the box and keeps their numbers. */
function BoxAnchor({ body, yUp, onChange }: Props & { yUp: boolean }): JSX.Element | null {
  const store = useStore();
  if (body.shape.kind !== "box") return null;
  const { min } = body.shape.box;
  const [boxes, current] = [anchored(body.shape.box, yUp), anchorOf(body.shape.box, yUp)];
  const options = boxes.map(({ name }): [string, string] => [name, `the box's ${name}`]);
  if (!current) options.push(["", `${SHORT_NUMERALS.point(min.map((x) => 0 - x))} into the box`]);
  function choose(chosen: string): void {
    const box = boxes.find(({ name }) => name === chosen);
    if (box) attempt(store, () => onChange({ ...body, shape: boxShape(box.min, box.max) }));
  }
  return <Select label="From is" value={current} options={options} onChange={choose} />;
}

/** A box's size and anchor, and the options that a body brings to a move, in 2D or 3D. */
export function BodyFields(props: Props & { world: World; from: Vec }): JSX.Element {
  const { world, from, body, onChange } = props;
  // The core says what the two come to when they are not given.
  const usual = useMemo(() => runMove(world, { ...body, ...USUAL_BODY_RULES }, from, from), [world, body, from]);
  const ruleField = (label: string, rule: "step_height" | "recover"): JSX.Element => (
    <NumberField
      label={label}
      value={body[rule]}
      onCommit={(length) => onChange({ ...body, [rule]: length })}
      automatic={{
        means: String(Number(usual[rule].toPrecision(3))),
        choose: () => onChange({ ...body, [rule]: null }),
      }}
    />
  );
  return (
    <div class="body-fields stack">
      <BoxSize {...props} />
      <BoxAnchor {...props} yUp={world.yUp} />
      <div class="option-fields stack">
        <NumberField label="Skin" value={body.skin} onCommit={(skin) => onChange({ ...body, skin })} />
        {ruleField("Step height", "step_height")}
        {ruleField("Recover", "recover")}
      </div>
      <p class="aside">
        The body keeps its skin as a gap from faces, climbs ledges up to its step height, and recovers from starting
        that deep in a solid.
      </p>
    </div>
  );
}
