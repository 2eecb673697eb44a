// Calls a routine and writes down what it says. The page, the sandbox's worker and the tests all
// use this file; the worker gets it as text, so it is plain JavaScript and imports nothing.

/** @typedef {"sweep" | "intersect"} Entry The name of the function to call. */
/**
 * @typedef {object} LevelBits
 * @property {readonly number[]} size
 * @property {readonly number[]} first_cell
 * @property {"empty" | "solid"} outside
 * @property {Uint32Array} bits The cells, x fastest and lowest bit first.
 */
/**
 * @typedef {object} Reply
 * @property {number[]} answer A status, a point, a cell and a normal, as `wasm/compare/src/wire.rs` reads them.
 * @property {string} [note] Why there is no answer.
 * @property {number} [line] The line of the source that threw.
 * @property {number[]} [looked] The cells asked about, as x, y, x, y.
 */

export const STATUS = { clear: 0, hit: 1, hangs: 2, throws: 3, notANumber: 4, malformed: 5 };
export const MOST_LOOKED = 20_000;
const ON_LEVEL = 2;

/** @param {number} status @param {string} [note] @returns {Reply} */
export function withoutAnswer(status, note) {
  return { answer: [status, NaN, NaN, NaN, NaN, NaN, NaN], note };
}

/** A module's text as a script, line for line. @param {string} source */
export function asScript(source) {
  return source.replace(/^[ \t]*export (default )?/gm, "");
}

/** @param {string} source @param {Entry} entry @returns {Function} */
export function compile(source, entry) {
  const body = `${asScript(source)}\n;return typeof ${entry} === "function" && ${entry};`;
  const routine = (0, eval)(`(function () {${body}})()\n//# sourceURL=routine.js`);
  if (!routine) throw new ReferenceError(`the code must define a function named ${entry}`);
  return routine;
}

/** @param {unknown} thrown @returns {Reply} */
export function thrownReply(thrown) {
  const line = thrown instanceof Error && /routine\.js:(\d+)/.exec(String(thrown.stack))?.[1];
  return { ...withoutAnswer(STATUS.throws, String(thrown)), line: line ? Number(line) : undefined };
}

/** @param {ArrayLike<number>} record @param {LevelBits | undefined} level */
function solidTest(record, level) {
  if (record[1] === ON_LEVEL && level) {
    const { size, first_cell, bits, outside } = level;
    return (/** @type {number} */ x, /** @type {number} */ y) => {
      const column = x - first_cell[0];
      const row = y - first_cell[1];
      if (column < 0 || row < 0 || column >= size[0] || row >= size[1]) return outside === "solid";
      const index = row * size[0] + column;
      return ((bits[index >>> 5] >>> index) & 1) === 1;
    };
  }
  return (/** @type {number} */ x, /** @type {number} */ y) => {
    for (let at = 8; at < record.length; at += 2) if (record[at] === x && record[at + 1] === y) return true;
    return false;
  };
}

/** @param {any} value @returns {number[] | undefined} */
function pairOf(value) {
  const pair = Array.isArray(value) ? value.slice(0, 2) : [value?.x, value?.y];
  return typeof pair[0] === "number" && typeof pair[1] === "number" ? pair : undefined;
}

/** @param {any} result @returns {Reply} */
function readResult(result) {
  if (result === null || result === undefined || result === false) return withoutAnswer(STATUS.clear);
  if (result === true) return withoutAnswer(STATUS.hit);
  if (Number.isNaN(result)) return withoutAnswer(STATUS.notANumber, "it returned NaN");
  if (typeof result !== "object") return withoutAnswer(STATUS.malformed, `it returned a ${typeof result}`);
  const parts = { point: result.point ?? (pairOf(result) && result), cell: result.cell, normal: result.normal };
  if (Object.values(parts).every((part) => !part)) {
    return withoutAnswer(STATUS.malformed, "it returned an object with no point, cell or normal");
  }
  const answer = [STATUS.hit];
  for (const [name, part] of Object.entries(parts)) {
    const pair = part === undefined || part === null ? null : pairOf(part);
    if (pair === undefined) return withoutAnswer(STATUS.malformed, `its ${name} is not { x, y } with two numbers`);
    if (pair && !pair.every(Number.isFinite)) {
      return withoutAnswer(STATUS.notANumber, `its ${name} is (${pair.join(", ")})`);
    }
    if (pair && name === "cell" && !pair.every(Number.isInteger)) {
      return withoutAnswer(STATUS.malformed, `its cell, (${pair.join(", ")}), is not two whole numbers`);
    }
    answer.push(...(pair ?? [NaN, NaN]));
  }
  return { answer };
}

/**
 * Puts one case to a routine.
 * @param {Function} routine
 * @param {ArrayLike<number>} record A case, as `wasm/compare/src/wire.rs` writes it.
 * @param {LevelBits | undefined} level
 * @param {boolean} watch Whether to record the cells that it asks about.
 * @returns {Reply}
 */
export function ask(routine, record, level, watch) {
  const [from, to, tile, last] = [2, 4, 6, 8].map((at) => ({ x: record[at], y: record[at + 1] }));
  const lookUp = solidTest(record, level);
  /** @type {number[]} */
  const looked = [];
  // Most endless loops keep asking, so counting catches them far sooner than a clock does. This
  // allows a thousand samples a tile, or several passes over the path's bounding box.
  const [across, down] = [Math.abs(to.x - from.x) / tile.x + 3, Math.abs(to.y - from.y) / tile.y + 3];
  const allowance = Math.ceil(100 + across + down + (across * down) / 250) * 1000;
  let asked = 0;
  /** @type {Reply | undefined} */
  let broken;

  /** @param {number} x @param {number} y */
  function isSolid(x, y) {
    if (++asked > allowance) {
      broken = withoutAnswer(STATUS.hangs, `it called isSolid ${allowance.toLocaleString("en")} times`);
      throw new RangeError("too many calls to isSolid");
    }
    if (!Number.isInteger(x) || !Number.isInteger(y)) {
      const call = `isSolid(${String(x)}, ${String(y)})`;
      if ([x, y].every((k) => typeof k === "number") && !Number.isFinite(x + y)) {
        broken = withoutAnswer(STATUS.notANumber, `it called ${call}`);
      }
      throw new TypeError(`${call} needs two whole numbers: a column and a row`);
    }
    if (watch && looked.length < 2 * MOST_LOOKED) looked.push(x, y);
    return lookUp(x, y);
  }

  let reply;
  try {
    reply = readResult(routine(from, to, tile, record[1] === 0 ? last : isSolid));
  } catch (thrown) {
    reply = thrownReply(thrown);
  }
  return { ...reply, ...broken, looked: watch ? looked : undefined };
}
