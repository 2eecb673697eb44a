/** Judges a trail a little at a time, between the page's frames, and again whenever the walls or the body change. */

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Log, Referee } from "../../../wasm/compare/pkg/compare.js";
import type { BodySetup } from "../../../common/scene/scene.js";
import { partsOf } from "../../../common/scene/shape.js";
import { perFigure, type Store } from "../../model/store.js";
import { bearsOutTargets, frameAt, frameCount, type Trail } from "../../../common/scene/trail.js";
import { tidy } from "../../../common/scene/vec.js";
import type { World } from "../../model/world.js";
import { useStore } from "../../ui/store-context.js";
import { framesOutside, placingOf } from "./placing.js";
import { bodyOf, shapeOf, stepHeightOf, worldOf } from "./setting.js";
import { Sweeper } from "./sweeper.js";

/** In the order of the judge's `Mark`. */
export const MARKS = ["sound", "inside", "through", "unjudged", "pops", "thrown", "stuck", "flickers"] as const;
export type Mark = (typeof MARKS)[number];

const SLICE_MS = 3;
const SWEEPS_AT_ONCE = 64;
/** A stroke of paint changes the walls many times a second. A long trail waits until it pauses. */
const PAUSE_MS = 150;
const PROGRESS_EVERY_MS = 300;
const MOST_FRAMES_AT_ONCE = 2000;
const FRAMES_TRIED_BY_FEET = 40;

export const MARK_NAMES: Record<Mark, string> = {
  sound: "",
  inside: "in a wall",
  through: "through a wall",
  unjudged: "not judged",
  pops: "pops onto a platform",
  thrown: "thrown",
  stuck: "stuck",
  flickers: "grounded flickers",
};

export const isFault = (mark: Mark | undefined): boolean => !!mark && mark !== "sound" && mark !== "unjudged";

/** Frames in a row that have the same mark. */
export interface Stretch {
  mark: Mark;
  first: number;
  last: number;
}

export interface Marks {
  trail: Trail;
  world: World;
  body: BodySetup | null;
  stepHeight: number;
  /** For each frame, an index into `MARKS`. */
  codes: Uint8Array;
  /** The indices of the frames at fault, in order. */
  faults: number[];
  stretches: Stretch[];
  counts: Record<Mark, number>;
  /** How many frames end outside the level. */
  outside: number;
  /** Whether a frame's route could go as far as its target. */
  followsTargets: boolean;
  /** Whether most frames in a wall would be sound, if the box stood on slopes by its feet. */
  fitsFeet: boolean;
  /** The most that a position was allowed to be off by. */
  error: number;
}

/** The judge's copy of a trail. */
interface Held {
  ends: Float64Array;
  flipsY: boolean;
  log: Log;
  followsTargets: boolean;
  /** What the digits of the largest number leave open. */
  error: number;
}

const stateOf = perFigure((store) => {
  const state = {
    marks: signal<Marks | undefined>(undefined),
    /** The number of frames that the judging under way has done. */
    progress: signal(0),
    held: undefined as Held | undefined,
  };
  store.onDispose(() => state.held?.log.free());
  return state;
});

/** Only the latest is kept. */
export function heldOf(store: Store, trail: Trail): Held {
  const [state, { starts, targets, ends, dimension }, { flipsY }] = [stateOf(store), trail, placingOf(trail)];
  if (state.held?.ends === ends && state.held.flipsY === flipsY) return state.held;
  state.held?.log.free();
  // A target widens the room for a route. One that comes of a wrong frame rate would excuse any move.
  const frames = Array.from({ length: targets ? frameCount(trail) : 0 }, (_, index) => frameAt(trail, index));
  const followsTargets = bearsOutTargets(frames, trail);
  const [from, aims, to] = [starts, followsTargets ? targets : undefined, ends].map((column = new Float64Array()) =>
    flipsY ? column.map((x, at) => (at % dimension === 1 ? -x : x)) : column,
  );
  const log = new Log(from, aims, to, trail.grounded ?? new Float64Array(), trail.decimals, trail.digits);
  const error = tidy(log.error(ends.reduce((largest, x) => Math.max(largest, Math.abs(x)), 0)));
  return (state.held = { ends, flipsY, log, followsTargets, error });
}

/** Judges some frames for each call of `next`. */
function* judging(
  { log, followsTargets, error }: Held,
  trail: Trail,
  world: World,
  body: BodySetup | null,
): Generator<number, Marks> {
  const shape = shapeOf(body, trail.dimension);
  // The level is shifted in place of the trail, whose numbers must stay as they were rounded.
  const lattice = [...world.tiles.tile_size, ...world.offset, ...placingOf(trail).shift.map((x) => -x)];
  const stepHeight = stepHeightOf(world, body);
  const setting = {
    lattice,
    offsets: partsOf(shape).flat(),
    is_box: shape.kind === "box",
    allowance: trail.allowance,
    down: world.yUp ? -1 : 1,
    step: stepHeight,
    by_feet: !!trail.byFeet,
    platforms_hold: !!trail.platformsHold,
  };
  const [referee, sweeper] = [new Referee(log, JSON.stringify(setting)), new Sweeper(world, shape)];
  const codes = new Uint8Array(frameCount(trail));
  const counts = { sound: 0, inside: 0, through: 0, unjudged: 0, pops: 0, thrown: 0, stuck: 0, flickers: 0 };
  const premises = { trail, world, body, stepHeight, followsTargets, error: trail.allowance ?? error };
  const outside = framesOutside(trail, world);
  const marks: Marks = { ...premises, codes, faults: [], stretches: [], counts, fitsFeet: false, outside };
  try {
    for (let index = 0; index < codes.length; yield index) {
      for (const code of referee.judge(sweeper, index, SWEEPS_AT_ONCE)) {
        const [mark, stretch] = [MARKS[code], marks.stretches.at(-1)];
        codes[index] = code;
        counts[mark]++;
        if (isFault(mark)) marks.faults.push(index);
        if (stretch?.mark === mark && stretch.last === index - 1) stretch.last = index;
        else if (mark !== "sound") marks.stretches.push({ mark, first: index, last: index });
        index++;
      }
    }
  } finally {
    referee.free();
  }
  if (!setting.is_box || setting.by_feet || !world.hasEdges || counts.inside === 0) return marks;

  const byFeet = new Referee(log, JSON.stringify({ ...setting, by_feet: true }));
  const stride = Math.ceil(counts.inside / FRAMES_TRIED_BY_FEET);
  const tried = marks.faults.filter((index) => MARKS[codes[index]] === "inside").filter((_, at) => at % stride === 0);
  const cleared = tried.filter((index) => MARKS[byFeet.judge(sweeper, index, 1)[0]] !== "inside");
  byFeet.free();
  return { ...marks, fitsFeet: cleared.length > tried.length * 0.75 };
}

/** Returns a function that stops it. */
function startJudging(store: Store, trail: Trail, world: World, body: BodySetup | null): () => void {
  const state = stateOf(store);
  const work = judging(heldOf(store, trail), trail, world, body);
  const isAgain = state.marks.peek()?.trail.ends === trail.ends;
  let told = performance.now();
  state.progress.value = 0;

  function slice(): void {
    // An edit frees the world's grid before this is told to stop.
    if (worldOf(store) !== world) return;
    const began = performance.now();
    let step = work.next();
    while (!step.done && performance.now() < began + SLICE_MS) step = work.next();
    if (step.done) {
      state.marks.value = step.value;
      return;
    }
    if (began > told + PROGRESS_EVERY_MS) [state.progress.value, told] = [step.value, began];
    timer = window.setTimeout(slice, SLICE_MS * 2);
  }
  let timer = window.setTimeout(slice, isAgain && frameCount(trail) > MOST_FRAMES_AT_ONCE ? PAUSE_MS : 0);
  return () => {
    clearTimeout(timer);
    work.return(undefined as never);
  };
}

export interface Judged {
  /** While the same frames are judged again, these are the marks from before. */
  marks: Marks | undefined;
  /** How many frames are done, if they are being judged. */
  progress: number | undefined;
}

export function useMarks(trail: Trail): Judged {
  const store = useStore();
  const [state, world, body] = [stateOf(store), worldOf(store), bodyOf(store)];
  const marks = state.marks.value;
  const isCurrent = marks?.trail === trail && marks.world === world && marks.body === body;
  useEffect(() => (isCurrent ? undefined : startJudging(store, trail, world, body)), [trail, world, body, isCurrent]);
  return {
    marks: marks?.trail.ends === trail.ends ? marks : undefined,
    progress: isCurrent ? undefined : state.progress.value,
  };
}
