/** The bodies and items of a scene file. */

import * as v from "valibot";
import { type Item, MOST_ITEMS } from "../scene/items.js";
import type { BodySetup } from "../scene/scene.js";
import { tagged, untagged } from "../scene/shape.js";
import type { Json } from "./json.js";
import { box, hasKey, list, number, object, oneOf, point, refuse } from "./schema.js";

const MOST_BODY_POINTS = 4096;

/** An object with `others`, and with one of the keys `box`, `ball` and `capsule`. */
function withSolidShape<const Others extends v.ObjectEntries>(dimension: number, others: Others) {
  const [offset, radius] = [point(dimension), number(0)];
  const ofBox = object({ box: box(dimension), ...others });
  const ofBall = object({ ball: object({ center: offset, radius }), ...others });
  const ofCapsule = object({ capsule: object({ a: offset, b: offset, radius }), ...others });
  return v.lazy((value) => (hasKey(value, "ball") ? ofBall : hasKey(value, "capsule") ? ofCapsule : ofBox));
}

export function bodySchema(dimension: number) {
  const rules = {
    skin: number(0),
    step_height: v.nullable(number(0)),
    recover: v.nullish(number(0)),
    bounce: v.optional(number(0, 1)),
    nudge: v.optional(number(0)),
  };
  const ofPoints = object({ points: list(point(dimension), 1, MOST_BODY_POINTS), ...rules });
  const solid = withSolidShape(dimension, rules);
  return v.lazy((body) => (hasKey(body, "points") ? ofPoints : solid));
}

export type StoredBody = v.InferOutput<ReturnType<typeof bodySchema>>;

export function readBody(body: StoredBody): BodySetup {
  const { skin, step_height, recover = null, bounce, nudge } = body;
  return { shape: tagged(body), skin, step_height, recover, ...(bounce && { bounce }), ...(nudge && { nudge }) };
}

export function writeBody({ shape, skin, step_height, recover, bounce, nudge }: BodySetup): Json {
  return { ...untagged(shape), skin, step_height, recover, bounce: bounce || undefined, nudge: nudge || undefined };
}

const itemSchema = withSolidShape(2, {
  kind: oneOf(["platform", "crate", "coin"]),
  from: point(2),
  to: v.optional(point(2)),
  one_way: v.optional(oneOf(["-x", "+x", "-y", "+y"])),
  speed: v.optional(number(0)),
  track: v.optional(list(point(2), 2)),
});

export const itemsSchema = list(itemSchema, 0, MOST_ITEMS);

export function readItem(stored: v.InferOutput<typeof itemSchema>, index: number): Item {
  const { kind, from, to, one_way, speed, track } = stored;
  const stray = (["one_way", "speed", "track"] as const).find((key) => key in stored);
  if (stray && kind !== "platform") refuse(`world_2d.items[${index}].${stray}`, "is only for a platform");
  return {
    kind,
    shape: tagged(stored),
    from,
    ...(to && { to }),
    ...(one_way && { one_way }),
    ...(speed !== undefined && { speed }),
    ...(track && { track: [track[0], track[1]] }),
  };
}

export function writeItem({ kind, shape, from, to, one_way, speed, track }: Item): Json {
  return { kind, ...untagged(shape), from, to, one_way, speed, track };
}
