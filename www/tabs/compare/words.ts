/** Verdicts in plain words. */

import { formatCell, type Numerals, SHORT_NUMERALS } from "../../model/numerals.js";
import { plus, type Vec } from "../../model/vec.js";
import { type Grade, type Kind, KINDS } from "./kinds.js";
import type { Trial } from "./search.js";
import { type Case, readCase } from "./wire.js";

export const GRADE_NAMES: Record<Grade, string> = {
  right: "Correct",
  convention: "Convention",
  rounding: "Rounding",
  fault: "Wrong",
};

export const midSentence = (words: string): string => words.replace(/^./, (first) => first.toLowerCase());

/** In full, so that it can be typed in again. */
export function describeInput(given: Case, offset: Vec = [0, 0]): string {
  const exactly = (point: Vec): string => `(${point.join(", ")})`;
  const line = (from: Vec, to: Vec): string => `${exactly(from)} → ${exactly(to)}`;
  if (given.subject === "segments") {
    return `${line(given.ends[0], given.ends[1])} and ${line(given.ends[2], given.ends[3])}`;
  }
  const { from, to, tile, solids } = given;
  const size = tile.every((side) => side === 1) ? "" : `, tiles of ${tile.join(" × ")}`;
  if (!solids) return line(plus(from, offset), plus(to, offset)) + size;
  const listed = solids.length > 4 ? `${solids.length} solid tiles` : `solid ${solids.map(exactly).join(", ")}`;
  return `${line(from, to)}${size}, ${solids.length ? listed : "no solid tiles"}`;
}

/** A length in the scene's units, and in tiles where those are something else. */
function describeLength(amount: number, given: Case, numerals: Numerals): string {
  if (amount === 0) return "less than a float can show";
  const short = (x: number): string => (x < 1e-4 ? x.toExponential(1) : numerals.number(x));
  if (given.subject === "segments") return short(amount);
  const [width, height] = given.tile;
  const inTiles = `${short(amount / width)} ${amount === width ? "tile" : amount < width ? "of a tile" : "tiles"}`;
  if (width !== height) return `${short(amount)} px`;
  return width === 1 ? inTiles : `${short(amount)} px (${inTiles})`;
}

function describeFailure({ verdict: { kind }, reply: { note, line } }: Trial, input: string): string {
  const reason = note ? `: ${note.replace(/\.$/, "")}` : "";
  if (kind === "hangs") return `Does not finish${reason}. The input was ${input}.`;
  if (kind === "throws") return `Throws${line ? ` at line ${line}` : ""}${reason}.`;
  return `${KINDS[kind].title}${line ? ` at line ${line}` : ""}${reason}.`;
}

/** `offset` takes the case's coordinates to the scene's. */
export function describeVerdict(trial: Trial, offset: Vec, numerals = SHORT_NUMERALS): string {
  const { kind, amount, cell, stop } = trial.verdict;
  const given = readCase(trial.record);
  const size = describeLength(amount, given, numerals);
  const tile = cell ? `tile ${formatCell(cell)}` : "a tile";
  const place = stop && given.subject === "grid" ? plus(stop, offset) : stop;
  const at = place ? ` at ${numerals.point(place)}` : "";
  const normal = numerals.point(trial.reply.answer.slice(5));

  const sentences: Partial<Record<Kind, string>> =
    given.subject === "segments"
      ? {
          touch: "Reports no hit where the segments only touch. Leaving out the ends is a fair choice.",
          roundingMiss: `Misses a meeting whose depth is ${size}. That is rounding, not logic.`,
          roundingHit: `Reports a hit across a gap of ${size}. That is rounding, not logic.`,
          phantom: `Reports a hit${at}, but the segments are ${size} apart.`,
          misplaced: `Puts the hit${at}, which is ${size} away from one of the segments.`,
          missesCrossing: `Reports no hit, but the segments cross, with ${size} to spare.`,
          missesOverlap: `Reports no hit, but the segments share a stretch of length ${size}.`,
        }
      : {
          touch: `Settles an exact touch of ${tile} another way. That is a fair choice, not a fault.`,
          startsInside: `The move starts inside ${tile}, and it lets the point go on. That is a fair choice.`,
          roundingMiss: `Misses ${tile}, which the path enters by ${size}. That is rounding, not logic.`,
          roundingHit: amount
            ? `Stops at ${tile}, which the path clears by ${size}. That is rounding, not logic.`
            : `Decides a near tie at ${tile} the other way. That is rounding, not logic.`,
          tunnels: `Tunnels: it passes through solid ${tile}, ${size} deep.`,
          endsInside: `Ends inside solid ${tile}, ${size} deep.`,
          pinch: `Leaks through the pinch where ${tile} and its diagonal neighbour touch.`,
          phantom: !cell
            ? `Stops${at}, where nothing is in the way.`
            : amount
              ? `Stops at nothing: it blames ${tile}, which the path clears by ${size}.`
              : `Stops at nothing: it blames ${tile}, which is empty.`,
          stopsShort: `Stops${at}, ${size} short of the wall.`,
          misplaced: `Stops${at}, ${size} off the path.`,
          wrongFace: `Stops in the right place, but no open face there has its normal, ${normal}.`,
          wrongCell: `Stops in the right place, but names ${tile}, which is not what it met.`,
        };
  if (kind === "agrees") return "Gives the exact answer here.";
  return sentences[kind] ?? describeFailure(trial, describeInput(given, offset));
}
