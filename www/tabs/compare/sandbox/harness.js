// Calls a routine and writes down what it says. The page, the sandbox's worker and the tests all
// use this file; the worker gets it as text, so it is plain JavaScript and imports nothing.

/** @typedef {import("../../../../common/judge/questions.js").Case} Case */
/** @typedef {import("../../../../common/judge/questions.js").TileCase} TileCase */
/**
 * `looked` holds the cells that the routine asked about, as x, y, x, y.
 * @typedef {import("../../../../common/judge/questions.js").Reply & { looked?: number[] }} Reply
 */
/**
 * @typedef {object} LevelBits
 * @property {readonly number[]} size
 * @property {readonly number[]} first_cell
 * @property {"empty" | "solid"} outside
 * @property {Uint32Array} bits The cells, x fastest and lowest bit first.
 */

export const MOST_LOOKED = 20_000;

/** Names under which a routine can read the tiles as `map[y][x]`, without being handed them. */
export const MAP_NAMES = ["map", "grid", "level", "tiles", "tilemap", "tileMap", "worldMap"];

/** A script names the function to check by passing it to a function with this name. */
export const OFFER = "__offer";

/** Answers `isSolid` for the question that is being asked. @type {(x: number, y: number) => boolean} */
let lookUp = () => false;

/** @param {string | symbol} key */
const isIndex = (key) => typeof key === "string" && /^(-?\d|-?Infinity$|NaN$|undefined$)/.test(key);

/** @param {number} y */
const rowAt = (y) =>
  new Proxy(
    { length: Infinity },
    { get: (row, x) => (isIndex(x) ? Number(lookUp(Number(x), y)) : Reflect.get(row, x)) },
  );

/** The tiles as a routine gets them: both a function of (x, y), and rows without end that hold 0 and 1. */
const TILES = Object.defineProperty(
  Object.setPrototypeOf(
    (/** @type {number} */ x, /** @type {number} */ y) => lookUp(x, y),
    new Proxy(Function.prototype, { get: (usual, y) => (isIndex(y) ? rowAt(Number(y)) : Reflect.get(usual, y)) }),
  ),
  "length",
  { value: Infinity },
);

/** A simple module's text as a script, line for line. @param {string} source */
export function asScript(source) {
  return source.replace(/^[ \t]*export (default )?/gm, "");
}

/** A job for plain JavaScript that declares a function of this name. @param {string} source @param {string} name */
export function plainJob(source, name) {
  return { script: `${asScript(source)}\n;${OFFER}(${name});`, name };
}

/** Runs a script, which must call `OFFER`, and returns what it offers. @param {string} script @returns {Function} */
export function compile(script) {
  let offered;
  const module = { exports: {} };
  const scope = {
    ...Object.fromEntries(["isSolid", ...MAP_NAMES].map((name) => [name, TILES])),
    [OFFER]: (/** @type {unknown} */ routine) => (offered = routine),
    module,
    exports: module.exports,
    require(/** @type {string} */ name) {
      throw new Error(`it imports "${name}", which cannot be loaded here. Paste that code in too`);
    },
  };
  // The inner function lets the script declare any of these names itself. Its first line stays the first.
  const wrapped = `(function (${Object.keys(scope)}) {(function () {${script}\n})()})\n//# sourceURL=routine.js`;
  (0, eval)(wrapped)(...Object.values(scope));
  if (typeof offered !== "function") throw new TypeError("what is chosen to run is not a function");
  return offered;
}

/** @param {unknown} thrown @returns {Reply} */
export function thrownReply(thrown) {
  const line = thrown instanceof Error && /routine\.js:(\d+)/.exec(String(thrown.stack))?.[1];
  return { failure: "throws", note: String(thrown), line: line ? Number(line) : undefined };
}

/** @param {TileCase} question @param {LevelBits | undefined} level @returns {typeof lookUp} */
function solidTest({ solids }, level) {
  if (solids || !level) return (x, y) => solids?.some((cell) => cell[0] === x && cell[1] === y) ?? false;
  const { size, first_cell, bits, outside } = level;
  return (x, y) => {
    const column = x - first_cell[0];
    const row = y - first_cell[1];
    if (column < 0 || row < 0 || column >= size[0] || row >= size[1]) return outside === "solid";
    const index = row * size[0] + column;
    return ((bits[index >>> 5] >>> index) & 1) === 1;
  };
}

/**
 * `isPlatform` and `slopeAt`. They ask about the solids too, which checks and counts each look-up.
 * @param {TileCase} question
 */
function shapeTests({ platforms = [], slopes = [] }) {
  /** @type {(x: number, y: number) => boolean} */
  const isPlatform = (x, y) => !lookUp(x, y) && platforms.some((cell) => cell[0] === x && cell[1] === y);
  /** @param {number} x @param {number} y */
  function slopeAt(x, y) {
    const slope = !lookUp(x, y) && slopes.find(({ cell }) => cell[0] === x && cell[1] === y);
    return slope ? { left: slope.left, right: slope.right } : null;
  }
  return [isPlatform, slopeAt];
}

/** A point, however it is held, as JSON. Anything else becomes a word that the judge refuses. @param {any} value */
function asPair(value) {
  if (value === undefined || value === null) return null;
  const pair = [value.x ?? value[0], value.y ?? value[1]];
  return pair.map((x) => (typeof x !== "number" ? typeof x : Number.isFinite(x) ? x : String(x)));
}

/**
 * Turns the many things that a function may return into the answer that a program would print.
 * @param {any} result
 * @param {boolean} isBox
 * @returns {Reply}
 */
function replyFor(result, isBox) {
  if (Number.isNaN(result)) return { failure: "not_a_number", note: "it returned NaN" };
  if (!isBox && (result ?? false) === Boolean(result)) return { answer: { hit: Boolean(result) } };
  if (typeof result !== "object" || result === null) {
    return {
      failure: "malformed",
      note: `it returned ${result === undefined || result === null ? result : `a ${typeof result}`}`,
    };
  }
  const isList = Array.isArray(result) || ArrayBuffer.isView(result);
  const given = isList ? { point: result } : result;
  const { x, y, hit, point, position, cell, normal, grounded, ...others } = given;
  const place = asPair(point ?? position ?? (x === undefined ? null : { x, y }));
  if (!isBox && hit === undefined && !place && !cell && !normal) {
    return { failure: "malformed", note: "it returned an object with no hit, point, cell or normal" };
  }
  const parts = isBox
    ? { position: place, grounded: grounded === undefined ? null : Boolean(grounded) }
    : { hit: hit === undefined || Boolean(hit), point: place, cell: asPair(cell), normal: asPair(normal) };
  // Only the names of other parts matter, so that the page can say that they were not judged.
  const named = Object.keys(others)
    .slice(0, 8)
    .map((name) => [name.slice(0, 40), true]);
  return { answer: { ...Object.fromEntries(named), ...parts } };
}

/** @param {readonly number[]} pair */
const vector = ([x, y]) => ({ x, y });

/** Many games have one number for it. Dividing by this object would give NaN, and wrong verdicts with no hint why. */
class TileSize {
  /** @param {readonly number[]} size */
  constructor([x, y]) {
    this.x = x;
    this.y = y;
  }

  valueOf() {
    throw new TypeError("the tile size is { x, y }, not a number. Use its x or its y");
  }
}

/**
 * Most endless loops keep asking about tiles, so counting catches them far sooner than a clock does. This allows a
 * thousand samples a tile, several passes over the move's bounding box, and a box's tiles at each pixel of its way.
 * @param {TileCase} question
 */
function mostLookUps({ from, to, tile_size, box }) {
  const [across, down] = to.map((x, axis) => Math.abs(x - from[axis]) / tile_size[axis] + 3);
  const [wide, tall] = tile_size.map((size, axis) => (box ? (box.max[axis] - box.min[axis]) / size + 2 : 0));
  return Math.ceil(100 + (across + down) * (1 + (wide * tall) / 10) + (across * down) / 250) * 1000;
}

/**
 * Puts one question to a routine.
 * @param {Function} routine
 * @param {Case} question
 * @param {LevelBits | undefined} level The tiles for a question that lists no solids.
 * @param {boolean} watch Whether to record the cells that it asks about.
 * @returns {Reply}
 */
export function ask(routine, question, level, watch) {
  /** @type {number[]} */
  const looked = [];
  /** A failure that stands even if the routine catches the error. @type {Reply | undefined} */
  let broken;
  let inputs;
  if ("a0" in question) {
    inputs = [question.a0, question.a1, question.b0, question.b1].map(vector);
  } else {
    const { from, to, tile_size, box } = question;
    const [isSolid, allowance] = [solidTest(question, level), mostLookUps(question)];
    let asked = 0;
    lookUp = (x, y) => {
      if (++asked > allowance) {
        broken = { failure: "hangs", note: `it asked about a tile ${allowance.toLocaleString("en")} times` };
        throw new RangeError("too many calls to isSolid");
      }
      if (!Number.isInteger(x) || !Number.isInteger(y)) {
        const call = `isSolid(${String(x)}, ${String(y)})`;
        if ([x, y].every((k) => typeof k === "number") && !Number.isFinite(x + y)) {
          broken = { failure: "not_a_number", note: `it called ${call}` };
        }
        throw new TypeError(`${call} needs two whole numbers: a column and a row`);
      }
      if (watch && looked.length < 2 * MOST_LOOKED) looked.push(x, y);
      return isSolid(x, y);
    };
    const body = box ? [{ min: vector(box.min), max: vector(box.max) }] : [];
    inputs = [vector(from), vector(to), ...body, new TileSize(tile_size), TILES, ...(box ? shapeTests(question) : [])];
  }

  let reply;
  try {
    reply = replyFor(routine(...inputs), "box" in question && question.box !== undefined);
  } catch (thrown) {
    reply = thrownReply(thrown);
  }
  return { ...(broken ? { ...broken, line: reply.line } : reply), looked: watch ? looked : undefined };
}
