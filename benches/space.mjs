// A `Space` beside bump-ts and rapier2d, and its memory, in Node.

import { execFileSync } from "node:child_process";
import rapier from "@dimforge/rapier2d-compat";
import bump from "bump-ts";
import init, { Grid, Space } from "../dist/js/index.js";
import instantiate from "../dist/wasm/core/pkg/core.js";
import { race, runRaces } from "./race.mjs";
import { figure, printTable } from "./report.mjs";
import { random } from "./workloads.mjs";

// Pixels and frames, with y pointing down.
const [TILE, ROWS, FRAMES] = [16, 12, 60];
const ACTOR = [12, 14];
const PLATFORM = [48, 8];
const [RUN_SPEED, GRAVITY, SWING] = [2, 0.4, 40];
const FLOOR = (ROWS - 1) * TILE;

/** A floor with scattered blocks, four columns to an actor. Every tenth actor starts above a platform. */
function town(actorCount) {
  const [next, columns] = [random(9), 4 * actorCount];
  const isSolid = (x, y) => y === ROWS - 1 || x === 0 || x === columns - 1 || (y >= 8 && next() < 0.1);
  const cells = Uint8Array.from({ length: columns * ROWS }, (_, at) => isSolid(at % columns, Math.floor(at / columns)));
  const actors = Array.from({ length: actorCount }, (_, index) => [(4 * index + 1.5) * TILE, TILE]);
  const platforms = actors.filter((_, index) => index % 10 === 5).map(([x]) => [x - TILE, 4 * TILE]);
  const tiles = [...cells.keys()].filter((at) => cells[at]);
  const corners = tiles.map((at) => [(at % columns) * TILE, Math.floor(at / columns) * TILE]);
  return { size: [columns, ROWS], cells, corners, actors, platforms, moves: FRAMES * 1.1 * actorCount };
}

/**
 * Plays on for 60 frames. Actors run, fall, and turn round at a wall. The peers do not carry or push alike, so an
 * answer only says that the actor is still above the floor.
 */
function player({ actors, platforms }, { movePlatform, moveActor, endFrame }) {
  const velocities = actors.map((_, index) => [index % 2 ? RUN_SPEED : -RUN_SPEED, 0]);
  const made = { dx: 0.5, dy: 0.5, y: 0.5 };
  let frame = 0;
  return (answers) => {
    for (const last = frame + FRAMES; frame < last; frame++) {
      const swing = SWING * Math.sin(frame / 20);
      platforms.forEach(([x, y], index) => movePlatform(index, x + swing, y));
      velocities.forEach((velocity, index) => {
        moveActor(index, velocity[0], (velocity[1] += GRAVITY), made);
        if (Math.abs(made.dx) < RUN_SPEED / 2) velocity[0] *= -1;
        if (made.dy < velocity[1] / 2) velocity[1] = 0;
        answers[(frame % FRAMES) * actors.length + index] = Number(made.y < FLOOR);
      });
      endFrame?.();
    }
  };
}

const boxOf = (max) => ({ box: { min: [0, 0], max } });

function gridsweepPlayer(level) {
  const space = new Space(new Grid({ size: level.size, cells: level.cells, tile_size: [TILE, TILE] }));
  const actors = level.actors.map((at) => space.add(boxOf(ACTOR), at));
  const platforms = level.platforms.map((at) => space.add(boxOf(PLATFORM), at, { kind: "solid" }));
  return player(level, {
    movePlatform: (index, x, y) => space.move(platforms[index], [x, y]),
    moveActor(index, dx, dy, made) {
      const from = space.position_of(actors[index]);
      const { position } = space.move(actors[index], [from[0] + dx, from[1] + dy]);
      made.dx = position[0] - from[0];
      made.dy = position[1] - from[1];
      made.y = position[1];
    },
  });
}

function bumpPlayer(level) {
  const world = bump.default.newWorld(4 * TILE);
  const add =
    (name, [width, height]) =>
    ([x, y], index) =>
      world.add(`${name}${index}`, x, y, width, height);
  level.corners.forEach(add("tile", [TILE, TILE]));
  const [actors, platforms] = [level.actors.map(add("actor", ACTOR)), level.platforms.map(add("platform", PLATFORM))];
  return player(level, {
    movePlatform: (index, x, y) => world.update(platforms[index], x, y),
    moveActor(index, dx, dy, made) {
      const { x, y } = world.getRect(actors[index]);
      const end = world.move(actors[index], x + dx, y + dy);
      made.dx = end.x - x;
      made.dy = end.y - y;
      made.y = end.y;
    },
  });
}

async function rapierPlayer(level) {
  await rapier.init();
  const world = new rapier.World({ x: 0, y: 0 });
  world.lengthUnit = TILE;
  const cuboid = ([width, height]) => rapier.ColliderDesc.cuboid(width / 2, height / 2);
  for (const [x, y] of level.corners) world.createCollider(cuboid([TILE, TILE]).setTranslation(x + 8, y + 8));
  const kinematic = (size) => (at) => {
    const centre = at.map((x, axis) => x + size[axis] / 2);
    const body = world.createRigidBody(rapier.RigidBodyDesc.kinematicPositionBased().setTranslation(...centre));
    return { body, collider: world.createCollider(cuboid(size), body) };
  };
  const [actors, platforms] = [level.actors.map(kinematic(ACTOR)), level.platforms.map(kinematic(PLATFORM))];
  const controller = world.createCharacterController(0.01 * TILE);
  controller.setUp({ x: 0, y: -1 });
  world.step();
  return player(level, {
    movePlatform: (index, x, y) =>
      platforms[index].body.setNextKinematicTranslation({ x: x + PLATFORM[0] / 2, y: y + PLATFORM[1] / 2 }),
    moveActor(index, dx, dy, made) {
      const { body, collider } = actors[index];
      controller.computeColliderMovement(collider, { x: dx, y: dy });
      const [from, motion] = [body.translation(), controller.computedMovement()];
      body.setNextKinematicTranslation({ x: from.x + motion.x, y: from.y + motion.y });
      made.dx = motion.x;
      made.dy = motion.y;
      made.y = from.y + motion.y - ACTOR[1] / 2;
    },
    // This is what moves rapier's kinematic bodies.
    endFrame: () => world.step(),
  });
}

/** The bytes for each of 100,000 items, and the growth as a million more come and go in new places. */
async function measureMemory() {
  await init();
  const [{ memory }, next, count] = [await instantiate(), random(10), 100_000];
  const used = () => (globalThis.gc(), memory.buffer.byteLength + process.memoryUsage().heapUsed);
  const [space, ids] = [new Space(new Grid({ size: [1, 1] })), new Float64Array(count)];
  const add = () => space.add(boxOf(ACTOR), [next() * 1e6, next() * 1e6]);
  const empty = used();
  ids.forEach((_, index) => (ids[index] = add()));
  const totals = [used() - empty];
  for (let turn = 1; turn <= 1_000_000; turn++) {
    space.remove(ids[turn % count]);
    ids[turn % count] = add();
    if (turn % 250_000 === 0) totals.push(used() - empty);
  }
  return totals.map((bytes) => figure(bytes / count));
}

const [, script, chosen] = process.argv;
if (chosen === "memory") {
  console.log(JSON.stringify(await measureMemory()));
} else {
  const level = town(1000);
  const moves = Math.round(level.moves);
  await runRaces("Space, in Node", {
    bump: () => race("`space.move`: town", moves, { gridsweep: gridsweepPlayer(level), "bump-ts": bumpPlayer(level) }),
    rapier: async () =>
      race("`space.move`: the same town", moves, {
        gridsweep: gridsweepPlayer(level),
        rapier2d: await rapierPlayer(level),
      }),
    tenfold() {
      // Both make the same number of moves, so the small town plays ten times as long.
      const small = gridsweepPlayer(level);
      const tenTimes = (answers) => {
        for (let part = 0; part < 10; part++) small(answers.subarray(part * FRAMES * level.actors.length));
      };
      const runners = { gridsweep: gridsweepPlayer(town(10_000)), "A tenth of the items": tenTimes };
      return race("`space.move`: 11,000 items", 10 * moves, runners);
    },
  });
}
if (!chosen) {
  const row = JSON.parse(execFileSync(process.execPath, ["--expose-gc", script, "memory"], { encoding: "utf8" }));
  const headings = ["At first", "After 250,000 adds and removes", "500,000", "750,000", "1,000,000"];
  printTable("Bytes for each of 100,000 items", headings, [row]);
}
