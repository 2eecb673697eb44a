/** The verdict on a whole log, and what it rests on. */

import { formatCount, formatList, formatWhole, SHORT_NUMERALS } from "../../../common/numerals.js";
import { anchorOf } from "../../figures/fields/BodyFields.js";
import { frameCount, trailBounds } from "../../../common/scene/trail.js";
import { minus, same, type Vec } from "../../../common/scene/vec.js";
import type { Marks } from "./marks.js";
import { placingOf } from "./placing.js";
import { numberOf } from "./shown.js";

export interface Verdict {
  tone: "hit" | "clear" | "neutral";
  summary: string;
  advice: string;
  /** Whether the trail seems to be in other coordinates than the level. */
  isAstray?: boolean;
}

function faultsInWords({ trail, counts, faults }: Marks): string {
  const kinds = [
    counts.inside > 0 && `${formatWhole(counts.inside)} ${counts.inside === 1 ? "ends" : "end"} in a wall`,
    counts.through > 0 &&
      `${formatWhole(counts.through)} must have gone through ${counts.inside > 0 ? "one" : "a wall"}`,
    counts.pops > 0 && `${formatCount(counts.pops, "pops", "pop")} onto a platform`,
    counts.thrown > 0 && `${formatCount(counts.thrown, "is", "are")} thrown`,
    counts.stuck > 0 && `${formatCount(counts.stuck, "is", "are")} stuck`,
    counts.flickers > 0 && `${formatCount(counts.flickers, "has", "have")} a flickering grounded`,
  ];
  const first = formatWhole(numberOf(trail, faults[0]));
  const found = formatList(kinds.filter((kind) => kind !== false));
  return `Of ${formatCount(frameCount(trail), "frame")}, ${found}. The first is frame ${first}.`;
}

export function verdictOn(marks: Marks): Verdict {
  const { trail, counts, faults, outside, body, world } = marks;
  const all = frameCount(trail);
  const say = (tone: Verdict["tone"], summary: string, advice: string): Verdict => ({ tone, summary, advice });
  const leftOut = [
    outside > 0 && `${formatCount(outside, "frame ends", "frames end")} outside the level.`,
    counts.unjudged > 0 && `${formatCount(counts.unjudged, "frame")} went too far to be judged.`,
  ];
  const astray = `Your game may count y the other way, or from another origin. Or its ${world.noun}s have another size, which is under “Rounding and settings”.`;
  const limits = leftOut.filter(Boolean).join(" ");

  if (outside === all) return { ...say("neutral", "This trail misses the level.", astray), isAstray: true };
  if (marks.fitsFeet) {
    const advice = "The box's corners are in slopes, but the middle of its feet is not. Many games stand a body so.";
    return say("hit", faultsInWords(marks), advice);
  }
  if (counts.inside > Math.max(all / 4, 5)) {
    const causes = body ? "the level, the box's size and which spot of it the log prints" : "the level";
    const advice = `So many suggest that the log does not fit the scene. Check ${causes}, and the ${world.noun} size.`;
    return { ...say("hit", faultsInWords(marks), advice), isAstray: true };
  }
  if (faults.length > 0) return say("hit", faultsInWords(marks), limits);
  if (outside > all / 2)
    return { ...say("neutral", "Most of this trail misses the level.", `${limits} ${astray}`), isAstray: true };
  if (same(...trailBounds({ ...trail, targets: undefined }))) {
    return say("neutral", "This trail never moves.", "Check that the numbers that you chose are the position.");
  }
  if (counts.unjudged > all / 2) return say("neutral", "Most of this trail could not be judged.", limits);
  const judged = formatCount(counts.sound, "frame") + (counts.unjudged > 0 ? " judged" : "");
  return say("clear", `No fault in ${judged}: none ends in a wall or goes through one.`, limits);
}

const sizeInWords = (size: Vec): string => size.map(SHORT_NUMERALS.number).join(" × ");

function moverInWords({ body, world, stepHeight }: Marks): string {
  if (!body) return "a point";
  const { shape } = body;
  const climbs = stepHeight ? ` that climbs ${SHORT_NUMERALS.number(stepHeight)}` : "";
  if (shape.kind === "points") return `a body of ${formatCount(shape.points.length, "point")}${climbs}`;
  if (shape.kind !== "box") return `a box that fits within the ${shape.kind}${climbs}`;
  const anchor = anchorOf(shape.box, world.yUp);
  return `a box of ${sizeInWords(minus(shape.box.max, shape.box.min))}${anchor ? ` by its ${anchor}` : ""}${climbs}`;
}

/** Everything that was taken for granted, in reading the log and in judging it. */
export function assumptionsOf(marks: Marks): string {
  const { trail, world, body, followsTargets, error } = marks;
  const { flipsY, shift } = placingOf(trail);
  const sentences = [
    `Judged as ${moverInWords(marks)}, on ${world.noun}s of ${sizeInWords(world.tiles.tile_size)},`,
    `allowing an error of ${SHORT_NUMERALS.number(error)}.`,
    trail.byFeet && body?.shape.kind === "box" && "It stands on slopes by its feet.",
    flipsY && "The log's y is negated.",
    shift.some((x) => x !== 0) && `The trail is shifted by ${SHORT_NUMERALS.point(shift)}.`,
    world.hasEdges && !trail.platformsHold && "A fall through a platform is not marked.",
    world.tiles.items && "Moving platforms, crates and coins are left out.",
    trail.reading,
    trail.targets && !followsTargets && "Few moves end where they were aimed, so the aims excuse nothing.",
  ];
  return sentences.filter(Boolean).join(" ");
}
