// The lesson's mover in a game's loop, on ground that the check does not draw: sharp peaks, valleys and tight shafts.

import assert from "node:assert/strict";
import { test } from "node:test";
import { move } from "../../www/learn/routines/mover.js";

const SIZE = 16;
const SHAPES = { "#": [1, 1], "/": [0, 1], "`": [1, 0], a: [0, 0.5], b: [0.5, 1], c: [1, 0.5], d: [0.5, 0] };

function levelOf(rows) {
  function shapeAt(column, row) {
    const heights = SHAPES[rows[row]?.[column]];
    return heights ? { left: heights[0], right: heights[1] } : null;
  }
  return { tile: { x: SIZE, y: SIZE }, shapeAt };
}

/** Where the box is after each frame. Like most engines, this one keeps positions as 32-bit floats. */
function play(level, box, start, speed, frames) {
  let [position, fall] = [start, 0];
  return Array.from({ length: frames }, () => {
    const moved = move(position, { x: position.x + speed, y: position.y + fall + 0.2 }, box, level);
    position = { x: Math.fround(moved.position.x), y: Math.fround(moved.position.y) };
    fall = moved.grounded ? 0 : fall + 0.2;
    return { ...position, grounded: moved.grounded };
  });
}

const standing = (width, height) => ({ min: { x: -width / 2, y: -height }, max: { x: width / 2, y: 0 } });

test("a walk over peaks and through valleys keeps its speed and stays on the ground", () => {
  const level = levelOf(["........./`.........", ".../`/`./##cd.ab`...", "####################"]);
  // The ground's height above the bottom row, at each grid line.
  const heights = [0, 0, 0, 0, 1, 0, 1, 0, 0, 1, 2, 1, 0.5, 0, 0, 0.5, 1, 0, 0, 0, 0];
  function heightAt(x) {
    const line = Math.floor(x / SIZE);
    return heights[line] + (x / SIZE - line) * (heights[line + 1] - heights[line]);
  }
  function restingY(left, right) {
    const lines = heights.map((_, line) => line * SIZE).filter((x) => left < x && x < right);
    return (2 - Math.max(...[left, right, ...lines].map(heightAt))) * SIZE;
  }
  for (const width of [3, 11.3, 16, 30]) {
    for (const speed of [0.3, 1.7, 4, 9, 23].flatMap((pace) => [pace, -pace])) {
      const start = { x: speed > 0 ? 20 : 300, y: 2 * SIZE };
      const frames = play(level, standing(width, 20.7), start, speed, Math.floor(280 / Math.abs(speed)));
      frames.forEach(({ x, y, grounded }, frame) => {
        const where = `width ${width}, speed ${speed}, frame ${frame}: (${x}, ${y})`;
        assert.ok(Math.abs(x - start.x - (frame + 1) * speed) < 0.5, where);
        assert.ok(grounded && Math.abs(y - restingY(x - width / 2, x + width / 2)) < 0.05, where);
      });
    }
  }
});

test("a box one tile wide falls down a shaft one tile wide, while it pushes at the wall", () => {
  const level = levelOf(["#.#", "#.#", "#.#", "#.#", "###"]);
  const frames = play(level, standing(SIZE, SIZE), { x: 24, y: 16 }, 1.7, 60);
  assert.deepEqual(frames.at(-1), { x: 24, y: 64, grounded: true });
});

test("a slope that meets a ceiling stops the box, and lets it walk out again", () => {
  const [level, box] = [levelOf(["#####", ".../#", "#####"]), standing(8, 10)];
  const wedged = play(level, box, { x: 8, y: 32 }, 1.7, 200).at(-1);
  assert.ok(Math.hypot(wedged.x - 50, wedged.y - 26) < 0.05, JSON.stringify(wedged));
  const free = play(level, box, wedged, -2, 20).at(-1);
  assert.ok(Math.hypot(free.x - 10, free.y - 32) < 0.05, JSON.stringify(free));
});
