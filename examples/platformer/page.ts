// The platformer's keys, touch buttons and frame loop.

import init, { read_terrain } from "gridsweep";
import { draw } from "./draw.js";
import { FRAME_TIME, Game, type Input } from "./game.js";

const KEYS: Record<keyof Input, string[]> = {
  left: ["ArrowLeft", "KeyA", "left"],
  right: ["ArrowRight", "KeyD", "right"],
  jump: ["ArrowUp", "KeyW", "Space", "jump"],
};
/** After a longer pause, such as in a hidden tab, the game does not catch up. */
const LONGEST_GAP = 0.1;

await init();
const map = await fetch(new URL("level.tmx", import.meta.url));
const level = read_terrain(new Uint8Array(await map.arrayBuffer()));
let game = new Game(level);

/** The keys and buttons that are down, and those that went down since the last frame, however briefly. */
const [held, tapped] = [new Set<string>(), new Set<string>()];
function press(code: string): void {
  held.add(code);
  tapped.add(code);
}
addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (Object.values(KEYS).flat().includes(event.code)) event.preventDefault();
  if (event.code === "KeyR") game = new Game(level);
  press(event.code);
});
addEventListener("keyup", (event) => held.delete(event.code));
addEventListener("blur", () => held.clear());
document.querySelector("#restart")?.addEventListener("click", () => (game = new Game(level)));
for (const button of Array.from(document.querySelectorAll<HTMLElement>("#pad button"))) {
  button.onpointerdown = (event) => {
    // Without the capture, a thumb can slide from one button to the next.
    button.releasePointerCapture(event.pointerId);
    press(button.id);
  };
  button.onpointerenter = (event) => event.buttons && press(button.id);
  button.onpointerup = button.onpointerleave = () => held.delete(button.id);
  button.oncontextmenu = (event) => event.preventDefault();
}

function readInput(): Input {
  const isDown = (codes: string[]): boolean => codes.some((code) => held.has(code) || tapped.has(code));
  const input = { left: isDown(KEYS.left), right: isDown(KEYS.right), jump: isDown(KEYS.jump) };
  tapped.clear();
  return input;
}

const status = document.querySelector("output") as HTMLOutputElement;
let lastTime: number | undefined;
let unplayed = 0;
let before = new Map<number, number[]>();

/** The game runs at a fixed rate, and is drawn between its last two frames, so it is smooth on any screen. */
function onFrame(time: number): void {
  const elapsed = Math.min((time - (lastTime ?? time)) / 1000, LONGEST_GAP);
  lastTime = time;
  for (unplayed += elapsed; unplayed >= FRAME_TIME; unplayed -= FRAME_TIME) {
    before = new Map([...game.things.keys()].map((id) => [id, game.space.position_of(id)]));
    game.step(readInput());
  }
  const lag = game.hurtFrames > 0 ? 0 : 1 - unplayed / FRAME_TIME;
  draw(level, game, elapsed, (id) =>
    game.space.position_of(id).map((at, axis) => at + ((before.get(id)?.[axis] ?? at) - at) * lag),
  );
  if (status.value !== game.status) status.value = game.status;
  requestAnimationFrame(onFrame);
}
requestAnimationFrame(onFrame);
