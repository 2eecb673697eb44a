// A platformer's rules. `npm run example` serves it as a page, and `main.rs` is the same game in Rust.

import { type ItemOptions, type LevelTerrain, Space, Terrain } from "gridsweep";

// Pixels and seconds, with y pointing down.
export const FRAME_TIME = 1 / 60;
const RUN_SPEED = 120;
const PUSH_SPEED = 60;
const GROUND_ACCELERATION = 1100;
const AIR_ACCELERATION = 750;
const JUMP_SPEED = 320;
const FASTEST_FALL = 360;
const GRAVITY = 1500;
/** Gravity on the way up. Letting go of the button cuts a jump short. */
const GRAVITY_WHILE_HELD = 900;
const GRAVITY_ONCE_RELEASED = 2600;
/** A jump still counts this long after leaving a ledge, or before landing. */
const GRACE_FRAMES = 6;
const HURT_FRAMES = 30;
const LIFT_FRAMES = 180;
const DOOR_FRAMES = 20;

export interface Input {
  left: boolean;
  right: boolean;
  jump: boolean;
}

/** An object of the level. Its position is its top left corner, as in Tiled. */
export interface Thing {
  id: number;
  type: string;
  size: number[];
  home: number[];
  /** How far a lift or a door goes from home. */
  travel: number[];
  velocity: number[];
}

const approach = (value: number, goal: number, most: number): number =>
  Math.min(Math.max(goal, value - most), value + most);

export class Game {
  readonly space: Space<Terrain>;
  readonly things = new Map<number, Thing>();
  readonly player: Thing;
  frame = 0;
  coins = 0;
  falls = 0;
  hasWon = false;
  isSwitchDown = false;
  hurtFrames = 0;
  #doorOpening = 0;
  #coyoteFrames = 0;
  #bufferedFrames = 0;
  #wasJumpHeld = false;

  constructor(level: LevelTerrain) {
    this.space = new Space(new Terrain(level));
    const items: Record<string, ItemOptions | undefined> = {
      Player: { sense: level.masks.hazard },
      Crate: { pushable: true },
      Lift: { kind: "solid" },
      Door: { kind: "solid" },
    };
    for (const { type, position, size, properties } of level.objects) {
      const id = this.space.add({ box: { min: [0, 0], max: size } }, position, items[type] ?? { kind: "trigger" });
      const travel = [Number(properties.dx ?? 0), Number(properties.dy ?? 0)];
      this.things.set(id, { id, type, size, home: position, travel, velocity: [0, 0] });
    }
    const player = [...this.things.values()].find(({ type }) => type === "Player");
    if (!player) throw new Error("The level has no object of the class Player.");
    this.player = player;
  }

  get status(): string {
    return `${this.hasWon ? "You made it! " : ""}Coins: ${this.coins}. Falls: ${this.falls}.`;
  }

  step(input: Input): void {
    this.frame++;
    if (this.hurtFrames > 0) {
      if (--this.hurtFrames === 0) this.#respawn();
      return;
    }
    this.#doorOpening = approach(this.#doorOpening, Number(this.isSwitchDown), 1 / DOOR_FRAMES);
    this.isSwitchDown = false;
    // Any order will do. The space carries and pushes the actors, and keeps them out of the walls.
    for (const thing of this.things.values()) {
      if (thing.type === "Player") this.#run(input);
      if (thing.type === "Crate") this.#fall(thing, GRAVITY);
      if (thing.type === "Lift") this.#slide(thing, this.#liftProgress());
      if (thing.type === "Door") this.#slide(thing, this.#doorOpening);
    }
  }

  #run({ left, right, jump }: Input): void {
    const { velocity } = this.player;
    const acceleration = this.#coyoteFrames > 0 ? GROUND_ACCELERATION : AIR_ACCELERATION;
    velocity[0] = approach(velocity[0], (Number(right) - Number(left)) * RUN_SPEED, acceleration * FRAME_TIME);

    this.#bufferedFrames = jump && !this.#wasJumpHeld ? GRACE_FRAMES : this.#bufferedFrames - 1;
    this.#wasJumpHeld = jump;
    if (this.#bufferedFrames > 0 && this.#coyoteFrames > 0) {
      velocity[1] = -JUMP_SPEED;
      this.#bufferedFrames = this.#coyoteFrames = 0;
    }

    const risingGravity = jump ? GRAVITY_WHILE_HELD : GRAVITY_ONCE_RELEASED;
    const { grounded, pushed } = this.#fall(this.player, velocity[1] < 0 ? risingGravity : GRAVITY);
    this.#coyoteFrames = grounded ? GRACE_FRAMES : this.#coyoteFrames - 1;
    if (pushed.length > 0) velocity[0] = approach(0, velocity[0], PUSH_SPEED);
  }

  /** Moves an actor by its velocity. */
  #fall({ id, velocity }: Thing, gravity: number) {
    velocity[1] = Math.min(velocity[1] + gravity * FRAME_TIME, FASTEST_FALL);
    const target = this.space.position_of(id).map((at, axis) => at + velocity[axis] * FRAME_TIME);
    const moved = this.#move(id, target);
    for (const axis of [0, 1]) if (moved.blocked[axis]) velocity[axis] = 0;
    return moved;
  }

  /** Moves a solid to a place along its track, from 0 to 1. */
  #slide({ id, home, travel }: Thing, progress: number): void {
    const eased = progress * progress * (3 - 2 * progress);
    const target = home.map((at, axis) => at + travel[axis] * eased);
    this.#move(id, target);
  }

  /** There and back, with a wait at each end. */
  #liftProgress(): number {
    const fromFarEnd = Math.abs((this.frame % (2 * LIFT_FRAMES)) / LIFT_FRAMES - 1);
    return Math.min(Math.max(1.25 - 1.5 * fromFarEnd, 0), 1);
  }

  /** Any move can take the player over a coin, or crush it. */
  #move(id: number, target: number[]) {
    const moved = this.space.move(id, target);
    if (moved.crushed.includes(this.player.id)) this.hurtFrames = HURT_FRAMES;
    for (const { item, by } of moved.crossed) {
      // The only tiles that anything senses are the spikes.
      const type = item === null ? "Spikes" : this.things.get(item)?.type;
      if (type === "Switch") this.isSwitchDown = true;
      if (by !== this.player.id) continue;
      if (type === "Spikes") this.hurtFrames = HURT_FRAMES;
      if (type === "Exit") this.hasWon = true;
      if (type === "Coin" && item !== null) {
        this.coins++;
        this.things.delete(item);
        this.space.remove(item);
      }
    }
    return moved;
  }

  #respawn(): void {
    this.falls++;
    for (const thing of this.things.values()) {
      if (thing.type !== "Player" && thing.type !== "Crate") continue;
      this.space.place(thing.id, thing.home);
      thing.velocity = [0, 0];
    }
  }
}
