/** The routines that come with the page. Each is imported as text: the source shown is the source that runs. */

import { type Case, type Feature, pairs, type Subject } from "../../../common/judge/questions.js";
import { BOX_ROUTINES } from "./box-routines.js";
import { plainJob } from "./sandbox/harness.js";
import type { Job } from "./sandbox/sandbox.js";

/** The function that each sort of routine is called as. */
export const SIGNATURES: Record<Subject, { name: string; parameters: string[]; optional?: string[] }> = {
  grid: { name: "sweep", parameters: ["from", "to", "tile", "isSolid"] },
  box: { name: "move", parameters: ["from", "to", "box", "tile", "isSolid"], optional: ["isPlatform", "slopeAt"] },
  segments: { name: "intersect", parameters: ["a0", "a1", "b0", "b1"] },
};

export interface Routine {
  /** Also the name of its file in `routines/`, if it has one of its own. */
  id: string;
  /** Marks its traces in the picture. */
  letter: string;
  subject: Subject;
  name: string;
  /** What it does, in a line. */
  idea: string;
  /** When it is good enough, and when not. */
  about: string;
  source: string;
  /** Whether it computes in f32. */
  single?: boolean;
  /** What it copes with besides full tiles. */
  features?: Feature[];
  /** Scenes that show its weak spots. */
  examples: { name: string; scene: Case }[];
}

/** A built-in routine, ready to run. */
export const jobOf = ({ source, subject }: Routine): Job => plainJob(source, SIGNATURES[subject].name);

function move(name: string, ends: number[], solids: number[]): Routine["examples"][number] {
  const [from, to] = pairs(ends);
  return { name, scene: { from, to, tile_size: [1, 1], solids: pairs(solids) } };
}

function meet(name: string, ends: number[]): Routine["examples"][number] {
  const [a0, a1, b0, b1] = pairs(ends);
  return { name, scene: { a0, a1, b0, b1 } };
}

const ENTRIES: Omit<Routine, "source">[] = [
  {
    id: "end-point",
    letter: "A",
    subject: "grid",
    name: "End point only",
    idea: "Looks only where the move ends.",
    about:
      "Good enough when every move is shorter than the thinnest wall, and neither a small gap before the wall nor a " +
      "cut corner matters: slow walkers, or pieces that move a tile at a time. Anything faster jumps over walls.",
    examples: [move("Jumps a wall", [0.5, 0.5, 3.5, 0.5], [2, 0])],
  },
  {
    id: "sub-steps",
    letter: "B",
    subject: "grid",
    name: "Fixed sub-steps",
    idea: "Looks at four points along the move.",
    about:
      "Good enough when speed is capped, so that one sub-step is shorter than the thinnest wall. More steps make " +
      "the gap before the wall and the cut corners smaller, but no number of them removes either.",
    examples: [move("Steps over a wall", [0.5, 0.5, 8.5, 0.5], [3, 0])],
  },
  {
    id: "line-drawing",
    letter: "C",
    subject: "grid",
    name: "Line drawing",
    idea: "Looks only at the tiles that a drawn line would colour.",
    about:
      "Two different algorithms are called DDA (digital differential analyser). This one draws lines: add a fixed " +
      "step, round to a tile, and get one tile for each column or row. The other, grid traversal, visits every " +
      "tile that the path enters. Line drawing is right for drawing, and good enough for rough line of sight. For " +
      "collision it skips tiles that the path only clips, and steps between diagonal walls.",
    examples: [move("Slips through a diagonal wall", [0.5, 0.25, 3.5, 3.25], [2, 1, 1, 2])],
  },
  {
    id: "axis-by-axis",
    letter: "D",
    subject: "grid",
    name: "One axis at a time",
    idea: "Moves sideways, looks, moves vertically, looks.",
    about:
      "The usual platformer method, and a good one for moves shorter than a tile: it slides along walls for free. " +
      "But it follows an L, not the straight path, so near a corner it can hit what the path misses and miss what " +
      "the path hits. Longer moves jump walls. Only its first contact is judged here.",
    examples: [move("Hits a tile beside the path", [0.5, 0.75, 1.25, 1.5], [1, 0])],
  },
  {
    id: "start-neighbours",
    letter: "E",
    subject: "grid",
    name: "Start tile's neighbours",
    idea: "Times every crossing, but never leaves the first tile.",
    about:
      "A widespread slip in grid traversal: the crossing times advance, but the tile does not. It is right while a " +
      "move crosses at most one grid line, so it passes casual testing. With two crossings it tests the wrong tile.",
    examples: [
      move("Tunnels", [0.5, 0.5, 3.5, 0.5], [2, 0]),
      move("Ends inside a wall", [0.75, 0.5, 1.25, 1.25], [1, 1]),
      move("Stops at nothing", [0.75, 0.5, 1.25, 1.25], [0, 1]),
    ],
  },
  {
    id: "amanatides-woo",
    letter: "F",
    subject: "grid",
    name: "Grid traversal, f64",
    idea: "Visits every tile on the path (Amanatides and Woo).",
    about:
      "The DDA that the Sweep tab steps through, and the one to use: it is right at any speed. Its limits are at " +
      "exact touches. Through a corner it always tries the same side first, so a path can hit one way and be clear " +
      "on the way back, and a point that rests on a wall's low side counts as inside it.",
    examples: [
      move("Catches on a corner", [1.5, 1.5, 7.5, 7.5], [3, 4]),
      move("Passes it on the way back", [7.5, 7.5, 1.5, 1.5], [3, 4]),
    ],
  },
  {
    id: "amanatides-woo-f32",
    letter: "G",
    subject: "grid",
    name: "Grid traversal, f32",
    idea: "The same in 32-bit floats, as most engines run it.",
    about:
      "Good enough for nearly every game. The crossing times are sums, so their error grows along a long ray, and " +
      "far from the origin a float is coarse: near 100,000 it moves in steps of 1/128. It is judged on inputs " +
      "rounded to f32, so only its own arithmetic counts against it.",
    single: true,
    examples: [move("Catches on a corner", [1.5, 1.5, 7.5, 7.5], [3, 4])],
  },
  ...BOX_ROUTINES,
  {
    id: "parametric",
    letter: "P",
    subject: "segments",
    name: "Parametric test, f64",
    idea: "Solves for s and t, and checks that both are from 0 to 1.",
    about:
      "Good enough when segments cross cleanly, as random ones do. Segments on one line make it divide 0 by 0, so " +
      "it reports no hit for an overlap, and rounding decides whether an end that rests on the other segment counts.",
    examples: [meet("Misses an overlap", [0, 0, 4, 2, 2, 1, 6, 3])],
  },
  {
    id: "parametric-f32",
    letter: "Q",
    subject: "segments",
    name: "Parametric test, f32",
    idea: "The same in 32-bit floats, as most engines run it.",
    about:
      "As good as the f64 version for clean crossings. For nearly parallel segments s and t are mostly rounding " +
      "error, so it can report a hit far from either one. It is judged on inputs rounded to f32.",
    single: true,
    examples: [meet("Misses an overlap", [0, 0, 4, 2, 2, 1, 6, 3])],
  },
];

const SOURCES = import.meta.glob<string>("./routines/*.js", { query: "?raw", import: "default", eager: true });

/** The snag is one rule of the sound routine, put wrong. */
const SNAGGING = SOURCES["./routines/slope-feet.js"].replace(
  /\/\/ A side that a slope [^;]*;/,
  "// Any solid tile beside the box is a wall.\n    const isSide = (/** @type {number} */ row) => isSolid(beyond, row);",
);
const sourceOf = (id: string): string => (id === "slope-feet-snag" ? SNAGGING : SOURCES[`./routines/${id}.js`]);

export const ROUTINES = ENTRIES.map((entry): Routine => ({ ...entry, source: sourceOf(entry.id) }));
