import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { AXES, SHORT_NUMERALS } from "../../../common/numerals.js";
import { usualBody } from "../../../common/scene/opening.js";
import type { BodySetup } from "../../../common/scene/scene.js";
import {
  axisOfSpine,
  ballShape,
  boxShape,
  capsuleAround,
  extentOf,
  type RoundShape,
  type Shape,
  type SolidShape,
  spineOf,
} from "../../../common/scene/shape.js";
import { lerp, minus, same, tidy, type Vec } from "../../../common/scene/vec.js";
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

interface SizeProps<Kind> {
  label: string;
  shape: Kind;
  /** Throws to refuse the new shape. */
  onChange: (shape: SolidShape) => void;
}

const sizeOf = ([low, high]: readonly Vec[]): Vec => high.map((x, axis) => tidy(x - low[axis]));

function SizeOfBox({ label, shape: { min, max }, onChange }: SizeProps<Box>): JSX.Element {
  const size = sizeOf([min, max]);
  /** The position keeps its place in the box, be that the middle or a corner. */
  function resize(typed: Vec): void {
    if (!typed.every((length) => length > 0)) throw new RangeError("A box needs a size above 0.");
    const scaled = (corner: Vec): Vec =>
      corner.map((x, axis) => (typed[axis] === size[axis] ? x : (x / (max[axis] - min[axis])) * typed[axis]));
    onChange(boxShape(scaled(min), scaled(max)));
  }
  return <PointField label={label} parts={SIZE_PARTS} value={size} onCommit={resize} />;
}

/** A capsule's length is from tip to tip. */
function SizeOfRound({ shape, onChange }: SizeProps<RoundShape>): JSX.Element {
  const { a, b, radius } = spineOf(shape);
  const [middle, along] = [lerp(a, b, 0.5), axisOfSpine(shape)];
  const length = sizeOf(extentOf(shape))[along];
  function setRadius(typed: number): void {
    if (!(typed > 0)) throw new RangeError("A radius is above 0.");
    onChange(shape.kind === "ball" ? ballShape(a, typed) : capsuleAround(middle, along, length / 2, typed));
  }
  function setLength(typed: number): void {
    if (!(typed >= 2 * radius)) throw new RangeError("A capsule is at least twice as long as its radius.");
    onChange(capsuleAround(middle, along, typed / 2, radius));
  }
  return (
    <div class="option-fields stack">
      <NumberField label="Radius" value={radius} onCommit={setRadius} />
      {shape.kind === "capsule" && (
        <>
          <NumberField label="Length" value={length} onCommit={setLength} />
          <Select
            label="Lies along"
            value={along}
            options={a.map((_, axis) => [axis, AXES[axis]] as const)}
            onChange={(axis) => onChange(capsuleAround(middle, axis, length / 2, radius))}
          />
        </>
      )}
    </div>
  );
}

/** A box's sides, or a round shape's radius and length. `label` is for a box's row. */
export function ShapeSize({ shape, ...props }: SizeProps<Shape>): JSX.Element | null {
  if (shape.kind === "points") return null;
  return shape.kind === "box" ? <SizeOfBox shape={shape.box} {...props} /> : <SizeOfRound shape={shape} {...props} />;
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

/** A body's size, a box's anchor, and the options that a body brings to a move, in 2D or 3D. `children` are more such options. */
export function BodyFields(props: Props & { world: World; from: Vec; children?: ComponentChildren }): JSX.Element {
  const { world, from, body, onChange } = props;
  // The core says what the two come to when they are not given.
  const usual = useMemo(() => runMove(world, { ...body, ...usualBody(body.shape) }, from, from), [world, body, from]);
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
      <ShapeSize label="Box" shape={body.shape} onChange={(shape) => onChange({ ...body, shape })} />
      <BoxAnchor {...props} yUp={world.yUp} />
      <div class="option-fields stack">
        <NumberField label="Skin" value={body.skin} onCommit={(skin) => onChange({ ...body, skin })} />
        {ruleField("Step height", "step_height")}
        {props.children}
        {ruleField("Recover", "recover")}
        <NumberField label="Bounce" value={body.bounce ?? 0} onCommit={(bounce) => onChange({ ...body, bounce })} />
        <NumberField label="Nudge" value={body.nudge ?? 0} onCommit={(nudge) => onChange({ ...body, nudge })} />
      </div>
      <p class="aside">
        The body keeps its skin as a gap from faces, climbs ledges up to its step height, and recovers from starting
        that deep in a solid. Bounce, from 0 to 1, is the share of its motion that a contact turns back. Nudge is how
        far it may be shifted to get past a corner.
      </p>
    </div>
  );
}
