// A `Terrain` beside rapier2d and beside a `Grid`, in Node.

import rapier from "@dimforge/rapier2d-compat";
import { Grid, move_body, sweep_point, Terrain } from "../dist/js/index.js";
import { FALL, hills, PILL, WALKER } from "./hills.mjs";
import { race, runRaces } from "./race.mjs";

/** Without this, rapier's controller hops down the hills. */
const SNAP = 0.3;
/** The gap that rapier's controller needs. */
const OFFSET = 0.01;
const level = hills();

/** The hills as rapier takes them: one convex collider for each tile, or one polyline for the surface. */
async function rapierWorlds() {
  await rapier.init();
  const { size, cells, tiles, depths } = level;
  const [convex, polyline] = [0, 1].map(() => new rapier.World({ x: 0, y: 0 }));
  cells.forEach((value, index) => {
    if (!value) return;
    const [x, y] = [index % size[0], Math.floor(index / size[0])];
    const vertices = tiles[value]?.[0].polygon.flat();
    const shape = vertices
      ? rapier.ColliderDesc.convexHull(Float32Array.from(vertices))
      : rapier.ColliderDesc.cuboid(0.5, 0.5);
    convex.createCollider(vertices ? shape.setTranslation(x, y) : shape.setTranslation(x + 0.5, y + 0.5));
  });
  polyline.createCollider(rapier.ColliderDesc.polyline(Float32Array.from([...depths].flatMap((y, x) => [x, y]))));
  return Object.entries({ "rapier2d, a collider a tile": convex, "rapier2d, one polyline": polyline });
}

const runnersFor = async (runner) =>
  Object.fromEntries((await rapierWorlds()).map(([name, world]) => [name, runner(world)]));

function sweeper(world) {
  const [{ rays }, from, to] = [level, [0.5, 0.5], [0.5, 0.5]];
  return (answers) => {
    for (let index = 0; index < answers.length; index++) {
      for (let axis = 0; axis < 2; axis++) {
        from[axis] = rays[4 * index + axis];
        to[axis] = rays[4 * index + 2 + axis];
      }
      answers[index] = sweep_point(world, from, to).position[0];
    }
  };
}

function rapierSweeper(world) {
  world.step();
  const [{ rays }, ray] = [level, new rapier.Ray({ x: 0.5, y: 0.5 }, { x: 0.5, y: 0.5 })];
  const { origin, dir } = ray;
  return (answers) => {
    for (let index = 0; index < answers.length; index++) {
      origin.x = rays[4 * index];
      origin.y = rays[4 * index + 1];
      dir.x = rays[4 * index + 2] - origin.x;
      dir.y = rays[4 * index + 3] - origin.y;
      answers[index] = origin.x + dir.x * (world.castRayAndGetNormal(ray, 1, true)?.timeOfImpact ?? 1);
    }
  };
}

function walker(world, frames, body = WALKER) {
  const [from, to] = [
    [0.5, 0.5],
    [0.5, 0.5],
  ];
  return (answers) => {
    for (let index = 0; index < answers.length; index++) {
      from[0] = frames[3 * index];
      from[1] = frames[3 * index + 1];
      to[0] = from[0] + frames[3 * index + 2];
      to[1] = from[1] + FALL;
      answers[index] = move_body(world, body, from, to).position[1];
    }
  };
}

/** As a game would write it, with new arrays and a new body on every frame. */
function carelessWalker(world, frames) {
  return (answers) => {
    for (let index = 0; index < answers.length; index++) {
      const [x, y] = [frames[3 * index], frames[3 * index + 1]];
      const body = { box: { min: [-0.3, -1.5], max: [0.3, 0] } };
      answers[index] = move_body(world, body, [x, y], [x + frames[3 * index + 2], y + FALL]).position[1];
    }
  };
}

/** The same ground as free shapes: one line, or a polygon for each column. */
function freeShapes() {
  const { size, depths } = level;
  const line = Array.from(depths, (y, x) => [x, y]);
  const column = (top, x) => ({ polygon: [line[x], top, [x + 1, size[1]], [x, size[1]]] });
  return { "one line": [{ line }], "a polygon a column": line.slice(1).map(column) };
}

function rapierWalker(world, frames = level.frames, { capsule } = WALKER) {
  const halfHeight = -WALKER.box.min[1] / 2;
  const shape = capsule
    ? rapier.ColliderDesc.capsule(halfHeight - capsule.radius, capsule.radius)
    : rapier.ColliderDesc.cuboid(WALKER.box.max[0], halfHeight);
  const body = world.createCollider(shape.setTranslation(0, -9));
  const controller = world.createCharacterController(OFFSET);
  controller.setUp({ x: 0, y: -1 });
  controller.enableSnapToGround(SNAP);
  controller.setMaxSlopeClimbAngle((50 * Math.PI) / 180);
  controller.setMinSlopeSlideAngle((50 * Math.PI) / 180);
  world.step();
  const [centre, motion] = [
    { x: 0.5, y: 0.5 },
    { x: 0.5, y: FALL },
  ];
  return (answers) => {
    for (let index = 0; index < answers.length; index++) {
      centre.x = frames[3 * index];
      centre.y = frames[3 * index + 1] - halfHeight - 1.5 * OFFSET;
      motion.x = frames[3 * index + 2];
      body.setTranslation(centre);
      controller.computeColliderMovement(body, motion);
      answers[index] = centre.y + halfHeight + controller.computedMovement().y;
    }
  };
}

/** The walker's frames, with a body put down on a world in each. */
function framesOn(world, body) {
  const frames = level.frames.slice();
  for (let at = 0; at < frames.length; at += 3) {
    frames[at + 1] = move_body(world, body, [frames[at], -1], [frames[at], 9]).position[1];
  }
  return frames;
}

/** The same hills with every tile full, and the walkers put on top of them. */
function fullTiles() {
  const { size, cells } = level;
  const grid = new Grid({ size, cells });
  return { grid, terrain: new Terrain({ size, cells }), frames: framesOn(grid, WALKER) };
}

const [rayCount, frameCount] = [level.rays.length / 4, level.frames.length / 3];

await runRaces("Terrain, in Node", {
  // rapier works in f32, and its controller slows down on a slope, so answers are compared loosely.
  rays: async () =>
    race(
      "`sweep_point`: hills",
      rayCount,
      { gridsweep: sweeper(new Terrain(level)), ...(await runnersFor(rapierSweeper)) },
      0.01,
    ),
  walking: async () => {
    const gridsweep = walker(new Terrain(level), level.frames);
    return race("`move_body`: hills", frameCount, { gridsweep, ...(await runnersFor(rapierWalker)) }, 0.25);
  },
  carelessWalking: async () => {
    const runners = {
      gridsweep: carelessWalker(new Terrain(level), level.frames),
      ...(await runnersFor(rapierWalker)),
    };
    return race("`move_body`: hills, new arguments", frameCount, runners, 0.25);
  },
  capsule: async () => {
    const terrain = new Terrain(level);
    const frames = framesOn(terrain, PILL);
    const peers = await runnersFor((world) => rapierWalker(world, frames, PILL));
    const runners = { gridsweep: walker(terrain, frames, PILL), ...peers };
    return race("`move_body`: hills, a capsule", frameCount, runners, 0.25);
  },
  freeWalking: () =>
    Object.entries(freeShapes()).flatMap(([name, shapes]) =>
      race(`\`move_body\`: hills as ${name}`, frameCount, {
        gridsweep: walker(new Terrain({ shapes }), level.frames),
        "The same as tiles": walker(new Terrain(level), level.frames),
      }),
    ),
  fullRays: () => {
    const { grid, terrain } = fullTiles();
    return race("`sweep_point`: full tiles", rayCount, { gridsweep: sweeper(terrain), "`Grid`": sweeper(grid) });
  },
  fullWalking: () => {
    const { grid, terrain, frames } = fullTiles();
    return race("`move_body`: full tiles", frameCount, {
      gridsweep: walker(terrain, frames),
      "`Grid`": walker(grid, frames),
    });
  },
});
