/** Valibot schemas whose messages end a sentence that begins with the field's name. */

import * as v from "valibot";

type Schema = v.GenericSchema;

/** `path` is as in JavaScript, such as `world_2d.from[0]`, and "" for the whole file. */
export function refuse(path: string, problem: string): never {
  throw new Error(`${path ? `"${path}"` : "It"} ${problem}.`);
}

/** Throws for the first field at fault. `path` is where the value lies in its file. */
export function parse<S extends Schema>(schema: S, value: unknown, path = ""): v.InferOutput<S> {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [{ path: steps = [], message }] = result.issues;
  const keys = steps.map(({ key }) => (typeof key === "number" ? `[${key}]` : `.${String(key).slice(0, 40)}`));
  refuse([path, ...keys].join("").replace(/^\./, ""), message);
}

export function number(min = -1e100, max = 1e100): v.GenericSchema<number> {
  return v.message(v.pipe(v.number(), v.minValue(min), v.maxValue(max)), `must be a number from ${min} to ${max}`);
}

export function integer(min: number, max: number): v.GenericSchema<number> {
  const schema = v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
  return v.message(schema, `must be a whole number from ${min} to ${max}`);
}

export function text(longest: number): v.GenericSchema<string> {
  return v.message(v.pipe(v.string(), v.maxLength(longest)), `must be text of at most ${longest} characters`);
}

export const boolean = v.boolean("must be true or false");

export function oneOf<const Option extends string | number>(options: readonly Option[]): v.GenericSchema<Option> {
  return v.picklist(options, `must be ${options.map((option) => JSON.stringify(option)).join(" or ")}`);
}

/** The length is checked before the items, so that a list past its limit is refused at once. */
export function list<S extends Schema>(item: S, min: number, max = min): v.GenericSchema<unknown, v.InferOutput<S>[]> {
  const hasLength = (value: unknown): boolean => Array.isArray(value) && value.length >= min && value.length <= max;
  const message = `must be a list of ${min === max ? min : `${min} to ${max}`} items`;
  return v.pipe(v.custom<unknown[]>(hasLength, message), v.array(item));
}

export const point = (dimension: number): v.GenericSchema<unknown, number[]> => list(number(), dimension);

export const hasKey = (value: unknown, key: string): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && key in value;

type ObjectOf<Entries extends v.ObjectEntries> = v.GenericSchema<
  unknown,
  v.InferOutput<v.ObjectSchema<Entries, undefined>>
>;

/** Valibot alone would take a list for an object. */
export function onlyObject<S extends Schema>(schema: S): v.GenericSchema<unknown, v.InferOutput<S>> {
  const isObject = (value: unknown): boolean => typeof value === "object" && value !== null && !Array.isArray(value);
  return v.pipe(v.custom<v.InferInput<S>>(isObject, "must be an object"), schema);
}

/** An object with these keys and no others. */
export function object<const Entries extends v.ObjectEntries>(entries: Entries): ObjectOf<Entries> {
  const message = ({ expected }: v.StrictObjectIssue): string =>
    expected === "never" ? "is not a known field" : "is missing";
  return onlyObject(v.strictObject(entries, message));
}

/** An object whose other keys are passed over. */
export function openObject<const Entries extends v.ObjectEntries>(entries: Entries): ObjectOf<Entries> {
  return onlyObject(v.object(entries, "is missing"));
}

/** A box's two corners. `objectOf` says whether other keys are refused. */
export function box(dimension: number, objectOf = object): v.GenericSchema<unknown, { min: number[]; max: number[] }> {
  return v.pipe(
    objectOf({ min: point(dimension), max: point(dimension) }),
    v.forward(
      v.check(({ min, max }) => min.every((x, axis) => x < max[axis]), 'must be above "min" on each axis'),
      ["max"],
    ),
  );
}
