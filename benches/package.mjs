// The package beside its JavaScript peers, in Node.

import raycast from "fast-voxel-raycast";
import sweepBox from "voxel-aabb-sweep";
import { Grid, GridView, move_body, sweep_point, sweep_points } from "../dist/js/index.js";
import { race, runRaces } from "./race.mjs";
import { groundAt, long, mid, random, short, terrain, ties } from "./workloads.mjs";

/** The peers read a grid of bytes through a callback. In 2D it has one layer. */
const voxelReader =
  ({ size: [width, height], cells }) =>
  (x, y, z) =>
    cells[(z * height + y) * width + x];

/** The x at which each path ends. Directions and lengths are ready-made. */
function raycaster(workload) {
  const { size, from, to } = workload;
  const [getVoxel, dimension] = [voxelReader(workload), size.length];
  const [origin, direction, position, normal] = Array.from({ length: 4 }, () => [0.5, 0.5, 0.5]);
  const deltas = to.map((x, at) => x - from[at]);
  const lengths = Float64Array.from({ length: from.length / dimension }, (_, index) =>
    Math.hypot(...deltas.subarray(index * dimension, (index + 1) * dimension)),
  );
  direction[2] = 0;
  return (answers) => {
    for (let index = 0; index < answers.length; index++) {
      for (let axis = 0; axis < dimension; axis++) {
        origin[axis] = from[index * dimension + axis];
        direction[axis] = deltas[index * dimension + axis];
      }
      const hit = raycast(getVoxel, origin, direction, lengths[index], position, normal);
      answers[index] = hit ? position[0] : to[index * dimension];
    }
  };
}

function batches(workload) {
  const { name, size, from, to } = workload;
  const grid = new Grid(workload);
  const into = sweep_points(grid, from, to);
  return race(`\`sweep_points\`: ${name}`, into.t.length, {
    gridsweep: (answers) => {
      const { position } = sweep_points(grid, from, to, { into });
      for (let index = 0; index < answers.length; index++) answers[index] = position[index * size.length];
    },
    "fast-voxel-raycast": raycaster(workload),
  });
}

/** A view that reads the bytes through the very callback that the peer has. */
const viewOf = (workload) => new GridView({ dimension: workload.size.length, is_solid: voxelReader(workload) });

function singleCalls(workload, onView = false) {
  const { name, from, to } = workload;
  const [grid, start, end] = [onView ? viewOf(workload) : new Grid(workload), [0.5, 0.5], [0.5, 0.5]];
  return race(`\`sweep_point\`${onView ? " on a `GridView`" : ""}: ${name}`, from.length / 2, {
    gridsweep: (answers) => {
      for (let index = 0; index < answers.length; index++) {
        for (let axis = 0; axis < 2; axis++) {
          start[axis] = from[2 * index + axis];
          end[axis] = to[2 * index + axis];
        }
        answers[index] = sweep_point(grid, start, end).position[0];
      }
    },
    "fast-voxel-raycast": raycaster(workload),
  });
}

const WALKER = { box: { min: [0, 0, 0], max: [0.6, 1.8, 0.6] } };

/** The position and velocity in each frame of 500 walkers that run, fall, and jump at walls. */
function walkingFrames(grid) {
  const [frames, next] = [[], random(6)];
  for (let walker = 0; walker < 500; walker++) {
    const [x, z, angle] = [16 + next() * 96, 16 + next() * 96, next() * 2 * Math.PI];
    const velocity = [0.08 * Math.cos(angle), 0, 0.08 * Math.sin(angle)];
    let from = [x, groundAt(x, z) + 3, z];
    for (let frame = 0; frame < 120; frame++) {
      velocity[1] -= 0.0083;
      const to = from.map((at, axis) => at + velocity[axis]);
      frames.push(...from, ...velocity);
      const { position, blocked, grounded } = move_body(grid, WALKER, from, to);
      if (blocked[1]) velocity[1] = grounded && (blocked[0] || blocked[2]) ? 0.15 : 0;
      from = position;
    }
  }
  return Float64Array.from(frames);
}

function walking(workload) {
  const [grid, getVoxel] = [new Grid(workload), voxelReader(workload)];
  const frames = walkingFrames(grid);
  const box = {
    base: [0.5, 0.5, 0.5],
    max: [0.5, 0.5, 0.5],
    translate(by) {
      for (let axis = 0; axis < 3; axis++) this.base[axis] += by[axis];
    },
  };
  const slide = (distance, axis, direction, rest) => void (rest[axis] = 0);
  const [from, to, delta] = Array.from({ length: 3 }, () => [0.5, 0.5, 0.5]);
  return race("`move_body`: walking", frames.length / 6, {
    gridsweep: (answers) => {
      for (let index = 0; index < answers.length; index++) {
        for (let axis = 0; axis < 3; axis++) {
          from[axis] = frames[6 * index + axis];
          to[axis] = from[axis] + frames[6 * index + 3 + axis];
        }
        const { position } = move_body(grid, WALKER, from, to);
        answers[index] = position[0] + position[1] + position[2];
      }
    },
    "voxel-aabb-sweep": (answers) => {
      for (let index = 0; index < answers.length; index++) {
        for (let axis = 0; axis < 3; axis++) {
          box.base[axis] = frames[6 * index + axis];
          box.max[axis] = box.base[axis] + WALKER.box.max[axis];
          delta[axis] = frames[6 * index + 3 + axis];
        }
        sweepBox(getVoxel, box, delta, slide);
        answers[index] = box.base[0] + box.base[1] + box.base[2];
      }
    },
  });
}

const RACES = {
  short: () => batches(short()),
  mid: () => batches(mid()),
  terrain: () => batches(terrain()),
  long: () => batches(long()),
  ties: () => batches(ties()),
  single: () => singleCalls(mid()),
  view: () => singleCalls(mid(), true),
  walking: () => walking(terrain()),
};

await runRaces("Package", RACES);
