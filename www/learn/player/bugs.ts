/** The classic bugs. Each is a few lines of one of the lesson's movers, put wrong, and a short run that shows it. */

import moverText from "../routines/mover.js?raw";
import simpleText from "../routines/simple.js?raw";
import type { Demo } from "./physics.js";

export interface Patch {
  /** As the lines stand in the mover, without their indentation. */
  fixed: string;
  broken: string;
}

export interface Bug extends Patch {
  /** The mover that holds the fixed lines. */
  source: string;
  /** What the reader sees with the broken lines, and with the fixed ones. */
  symptom: string;
  cure: string;
  shows?: "grounded" | "seams";
  demo: Demo;
}

/** `source` with `lines` in the place of `fixed`. */
export function patched(source: string, fixed: string, lines: string): string {
  const [all, wanted] = [source.split("\n"), fixed.split("\n")];
  const start = all.findIndex((_, at) => wanted.every((line, k) => all[at + k]?.trim() === line.trim()));
  if (start < 0) throw new Error(`The mover has no lines that begin “${wanted[0]}”.`);
  return all.toSpliced(start, wanted.length, lines).join("\n");
}

const lines = (...each: string[]): string => each.join("\n");

const STAND = { run: 0, frames: 40 };
const walk = (frames: number) => ({ run: 1, frames });
const JUMP = { run: 0, frames: 60, jump: true };

const LOOK_BELOW = "// Look for a floor just below.";
const STOPPED = lines("// Was the way down cut short?", "const grounded = at.y < to.y - 0.0001;");

export const BUGS = {
  touching: {
    // The skin comes later in the chapter, and would hide this bug.
    source: patched(simpleText, "const skin = size / 1000;", "const skin = 0;"),
    fixed: lines("const first = Math.floor(low / size);", "const last = Math.ceil(high / size) - 1;"),
    broken: lines("const first = Math.floor(low / size);", "const last = Math.floor(high / size);"),
    symptom: "The box counts as being in the floor's row, so the next floor tile is a wall to it.",
    cure: "The box only touches the floor, and walks along it.",
    shows: "seams",
    demo: { script: [walk(50)] },
  },
  tunnelling: {
    source: simpleText,
    fixed: lines("// Test the strip at each line that is crossed.", "let line = lineAhead(start);"),
    broken: lines("// Test only the strip where the move ends.", "let line = lineAhead(end) - step;"),
    symptom: "The wall lies between two frames, and is never looked at.",
    cure: "Every strip on the way is tested, at any speed.",
    demo: { script: [walk(4)], speed: 120 },
  },
  snag: {
    source: simpleText,
    fixed: lines(
      "// Test a box that is smaller by the skin.",
      "const low = at[across] + box.min[across] + skin;",
      "const high = at[across] + box.max[across] - skin;",
    ),
    broken: lines(
      "// Test the whole box.",
      "const low = at[across] + box.min[across];",
      "const high = at[across] + box.max[across];",
    ),
    symptom: "It lands 0.0000001 deep in the floor, and catches on the next tile.",
    cure: "An overlap that is thinner than the skin does not count.",
    shows: "seams",
    demo: { script: [{ run: 0, frames: 20 }, walk(50)] },
  },
  flicker: {
    source: simpleText,
    fixed: lines(LOOK_BELOW, "const grounded = d.y >= 0 && isBlocked(reach);"),
    broken: STOPPED,
    symptom: "The box is at rest, yet grounded is true only in every other frame.",
    cure: "From the landing on, grounded stays true.",
    shows: "grounded",
    demo: { script: [{ run: 0, frames: 50 }], restsWithoutGravity: true },
  },
  creep: {
    source: moverText,
    fixed: lines(
      "// On a floor, keep x. The floor sets y.",
      "if (isFloor(normal)) {",
      "  const y = (-rest.x * normal.x) / normal.y;",
      "  return { x: rest.x, y };",
      "}",
    ),
    broken: lines(
      "// Slide on a floor as on anything else.",
      "if (isFloor(normal))",
      "  return along(rest, normal, -dot(rest, normal));",
    ),
    symptom: "No key is down, but gravity slides the box downhill, a little in every frame.",
    cure: "A floor takes all of the fall, and the box stays where it is.",
    demo: { script: [{ run: 0, frames: 180 }] },
  },
  climb: {
    source: moverText,
    fixed: lines("const up = -normal.y;", "return Math.abs(normal.x) <= STEEPEST * up;"),
    broken: lines("const up = -normal.y;", "return up > 0;"),
    symptom: "Anything that faces up at all is a floor, so the box runs up the cliff.",
    cure: "The box climbs the 45° slope. The 63° one is a wall.",
    demo: { script: [walk(80)] },
  },
  hop: {
    source: moverText,
    fixed: lines(
      "// Follow the floor downhill.",
      "const reach = 2 * STEEPEST * Math.abs(dx);",
      "if (stood) at = findFloor(at, reach, box, level) ?? at;",
    ),
    broken: "// Leave the way down to gravity.",
    symptom: "In those, the box leaves the floor. It then flies for many frames, and cannot jump.",
    cure: "The box keeps to the floor, and is grounded all the way.",
    shows: "grounded",
    demo: { script: [walk(65)] },
  },
  pop: {
    source: moverText,
    fixed: lines(
      "// Only a platform's top can stop the box,",
      "if (shape.oneWay && entry.normal.y >= 0) continue;",
      "// and no side can once the box is behind it.",
      "if (entry.gap < -3 * skin) continue;",
    ),
    broken: lines("// Only a platform's top can stop the box.", "if (shape.oneWay && entry.normal.y >= 0) continue;"),
    symptom: "Only the box's head got through the platform, yet it pops up on top.",
    cure: "Its feet never got above the platform, so it falls back.",
    demo: { script: [JUMP] },
  },
} satisfies Record<string, Bug>;

export type BugName = keyof typeof BUGS;

export interface Fix extends Patch {
  name: string;
  symptom: string;
  demo: Demo;
}

const leap = (frames: number) => ({ ...walk(frames), jump: true });

/** Over the hill of the opening level, and up its platforms. */
export const TOUR: Demo = { script: [walk(49), leap(42), leap(22), { run: 0, frames: 17 }] };

/** The switches of the opening level. They all patch the complete mover, and their runs are laid out for that level. */
export const FIXES: readonly Fix[] = [
  {
    name: "Skin",
    fixed: "const room = gap + skin * lean;",
    broken: "const room = gap;",
    symptom: "Without a skin, the box catches on a flat floor.",
    demo: { script: [{ run: 0, frames: 20 }, walk(40)], from: [8.4, 4.9] },
  },
  {
    name: "Look below",
    fixed: lines(LOOK_BELOW, "const grounded = !rising && !!findFloor(at, 0, box, level);"),
    broken: STOPPED,
    symptom: "Without a look for the floor, the box is in the air in every other frame, and cannot jump then.",
    demo: { script: [STAND], from: [1.2, 5.3], restsWithoutGravity: true },
  },
  {
    ...BUGS.creep,
    name: "Grip",
    symptom: "Without grip, the box slides downhill by itself.",
    demo: { ...BUGS.creep.demo, from: [4.4, 3.95] },
  },
  {
    ...BUGS.hop,
    name: "Snap",
    symptom: "Without the snap, the box flies off the hill in place of walking down it.",
    demo: { script: [walk(45)], from: [5.4, 3.65] },
  },
  {
    ...BUGS.pop,
    name: "Feet above",
    symptom: "Without a look at its feet, the box pops up on a platform that only its head has reached.",
    demo: { script: [JUMP], from: [10, 5.65] },
  },
];

/** The complete mover, with some of its fixes taken out. */
export const moverWithout = (fixes: readonly Patch[]): string =>
  fixes.reduce((source, { fixed, broken }) => patched(source, fixed, broken), moverText);

export const CARRYING: Patch = {
  fixed: lines(
    "// The platform moves by shift. So does its rider,",
    "// as far as the tiles allow.",
    "at = move(at, along(at, shift, 1), box, level).position;",
  ),
  broken: "// The platform moves by shift, and that is all.",
};

/** The complete mover, and a function `carry` whose body is `body`. */
export const carrierWith = (body: string): string => `${moverText}
function carry(at, to, box, level) {
  const shift = along(to, at, -1);
  ${body}
  return { position: at };
}`;
