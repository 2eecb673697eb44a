// The platformer's picture. Nothing here bears on the game.

import type { LevelTerrain } from "gridsweep";
import type { Game, Thing } from "./game.js";

const TILE = 16;
/** How quickly the camera closes in on the player, per second. */
const CAMERA_RATE = 8;

const canvas = document.querySelector("canvas") as HTMLCanvasElement;
const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
const tiles = Object.assign(new Image(), { src: new URL("tiles.png", import.meta.url).href });
await tiles.decode();
let camera = 0;
let facing = 1;

function fill(colour: string, x: number, y: number, width: number, height: number, radius = 0): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
  pen.fill();
}

function drawThing(game: Game, { type, size: [width, height], velocity }: Thing, [x, y]: number[]): void {
  if (type === "Player") {
    facing = Math.sign(velocity[0]) || facing;
    const stretch = Math.abs(velocity[1]) / 180;
    const colour = game.hurtFrames % 10 > 4 ? "#fff" : "#2f5fd0";
    fill(colour, x + stretch / 2, y - stretch, width - stretch, height + stretch, 3);
    for (const eye of [-2.5, 1]) fill("#fff", x + width / 2 + eye + 1.5 * facing, y + 3 - stretch, 1.5, 3, 1);
  } else if (type === "Coin") {
    const seen = 1.5 + (width - 1.5) * Math.abs(Math.cos(game.frame / 20));
    fill("#e8a400", x + (width - seen) / 2, y, seen, height, 4);
  } else if (type === "Crate") {
    fill("#7a4f22", x, y, width, height, 1);
    for (const plank of [0, 1, 2]) fill("#d6a462", x + 1.5, y + 1.5 + 4.5 * plank, width - 3, 4);
  } else if (type === "Exit") {
    fill("#445", x, y, 1.5, height);
    fill(game.hasWon ? "#e8a400" : "#fff", x + 1.5, y + 1, 12, 8, 1);
  } else {
    const sunk = type === "Switch" && game.isSwitchDown ? height - 1 : 0;
    fill(type === "Lift" ? "#56607a" : "#9348b8", x, y + sunk, width, height - sunk, 1);
  }
}

export function draw(level: LevelTerrain, game: Game, elapsed: number, placeOf: (id: number) => number[]): void {
  const [columns, rows] = level.size ?? [0, 0];
  // A tile is a whole number of the canvas's pixels, which leaves no seams.
  const scale = Math.ceil((canvas.clientHeight * devicePixelRatio) / rows) / TILE;
  const height = rows * TILE * scale;
  const width = Math.round((height * canvas.clientWidth) / canvas.clientHeight);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });

  const goal = placeOf(game.player.id)[0] + game.player.velocity[0] / 4 - width / scale / 2;
  camera += (goal - camera) * (1 - Math.exp(-CAMERA_RATE * elapsed));
  camera = Math.max(Math.min(camera, columns * TILE - width / scale), 0);
  pen.setTransform(scale, 0, 0, scale, -Math.round(camera * scale), 0);
  pen.imageSmoothingEnabled = false;

  fill("#c4e4f5", 0, 0, columns * TILE, rows * TILE);
  for (const thing of [...game.things.values()].reverse()) drawThing(game, thing, placeOf(thing.id));
  level.cells?.forEach((value, index) => {
    const [x, y] = [(index % columns) * TILE, Math.floor(index / columns) * TILE];
    if (value) pen.drawImage(tiles, (value - 1) * TILE, 0, TILE, TILE, x, y, TILE, TILE);
  });
}
