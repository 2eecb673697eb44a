// A minimal platformer loop: run right, jump when blocked. Run it with `node examples/game_loop.mjs`.

import init, { Grid, move_body } from "gridsweep";

await init();

// prettier-ignore
const LEVEL = [
  "................",
  "................",
  "................",
  "............####",
  "......#.....####",
  "################",
];
// Pixels and seconds, with y pointing down.
const TILE = 16;
const GRAVITY = 900;
const RUN_SPEED = 90;
const JUMP_SPEED = 270;
const FRAME_TIME = 1 / 60;

const grid = new Grid({
  size: [LEVEL[0].length, LEVEL.length],
  tile_size: TILE,
  outside: "solid",
  cells: [...LEVEL.join("")].map((mark) => mark === "#"),
});
// The position is the middle of the player's feet.
const player = { box: { min: [-6, -14], max: [6, 0] } };
// It is stored as f32, as in many engines.
const position = Float32Array.of(24, 20);
let fallSpeed = 0;
let jumpsLeft = 2;

for (let frame = 0; frame < 300; frame++) {
  fallSpeed += GRAVITY * FRAME_TIME;
  const target = [position[0] + RUN_SPEED * FRAME_TIME, position[1] + fallSpeed * FRAME_TIME];
  const moved = move_body(grid, player, position, target);
  position.set(moved.position);

  if (moved.blocked[1]) fallSpeed = 0;
  if (moved.grounded && moved.blocked[0] && jumpsLeft > 0) {
    console.log(`jumps at ${position.join(", ")}`);
    fallSpeed = -JUMP_SPEED;
    jumpsLeft--;
  }
}
console.log(`ends at ${position.join(", ")}`);
