/** A move on terrain and each of its legs in words. The core gives the reasons. */

import type { TerrainContact } from "../../../js/core.js";
import type { TerrainLeg } from "../../../js/internals.js";
import { isOnTerrain, runMove, type TerrainMoveRun } from "../../model/move-run.js";
import { same } from "../../../common/scene/vec.js";
import { type Explanation, list } from "../steps/explain.js";
import type { CodeLine } from "../steps/Pseudocode.js";
import { contactName, partName } from "./names.js";

const heightOf = ({ world }: TerrainMoveRun, { from, end }: TerrainLeg): number =>
  (end[1] - from[1]) * (world.yUp ? 1 : -1);

function actsOf(run: TerrainMoveRun, leg: TerrainLeg, index: number): string[] {
  const { kind, contact, surface, passed } = leg;
  const name = contact && `the ${contactName(run.world, contact)}`;
  const through = passed
    .slice(0, 1)
    .map(({ reason }) => (reason === "dropped" ? "drops through a platform" : "passes through a platform"));
  if (kind === "rise") return ["steps up"];
  if (kind === "settle") return [];
  if (kind === "snap") return [`snaps down to ${name ?? "the floor"}`];
  if (kind === "follow" && surface !== "wall" && surface !== "steep" && surface !== "ceiling")
    return ["follows the ground"];
  if (kind === "leave" && !contact) return ["runs off its end"];
  if (!name) return index > 0 && (kind === "slide" || kind === "deflect") ? [...through, "slides on"] : through;
  const verb = surface !== "floor" ? "hits" : heightOf(run, leg) === 0 ? "stands on" : "lands on";
  return [...through, `${verb} ${name}`];
}

/** Past this many, a long move's sentence keeps its start and its end. */
const MOST_ACTS = 4;

export function describeTerrainMove(run: TerrainMoveRun): string {
  if (run.result.inside) return "Starts inside a solid.";
  const acts = run.legs
    .flatMap((leg, index) => actsOf(run, leg, index))
    .filter((act, index, all) => act !== all[index - 1]);
  if (acts.length === 0)
    return same(run.from, run.to) ? "Clear: From and To are the same point." : "Clear: nothing is in the way.";
  const told = acts.length > MOST_ACTS ? [...acts.slice(0, 2), "goes on", ...acts.slice(-1)] : acts;
  return `${list(told).replace(/^./, (first) => first.toUpperCase())}.`;
}

const WHY_PASSED: Record<TerrainLeg["passed"][number]["reason"], string> = {
  dropped: "drop is on, so it is ignored",
  from_behind: "it comes from behind, and only the front stops anything",
  partly_through: "it began partly through, and is neither lifted nor caught",
  from_side: "it comes from the side, and only the front stops anything",
  joint: "that is only a joint between two of its parts",
};

/** Names a ledge that a larger step height would climb. A hand-drawn slope often begins with one too low to see. */
function ledgeNote(run: TerrainMoveRun, index: number): string {
  const { world, body, from, to, numerals, legs } = run;
  const step_height = world.tiles.tile_size[1] / 2;
  if (legs[index].kind !== "follow" || (body.step_height ?? 0) >= step_height) return "";
  const higher = runMove(world, { ...body, step_height }, from, to);
  const rise = isOnTerrain(higher) && higher.legs.find(({ kind }) => kind === "rise");
  if (!rise || rise.from[0] !== legs[index].end[0]) return "";
  const [height, step] = [heightOf(run, rise), body.step_height ?? 0].map(numerals.number);
  return height === step ? "" : `It is a ledge of ${height}, and Step height is only ${step}. `;
}

/** What a contact is to the move, and so what follows. */
function consequence(run: TerrainMoveRun, index: number, contact: TerrainContact): string {
  const { rules } = run.world;
  const limit = `the max slope, ${run.numerals.number(rules.max_slope)}°`;
  const next = run.legs.at(index + 1)?.kind;
  const stop =
    next === "deflect"
      ? "The rest of the motion is projected along it"
      : next === "rise"
        ? "It is a ledge within the step height"
        : contact.face
          ? `The motion along ${contact.face[1]} is blocked`
          : "Sliding along it would lift the body or turn it back, so it acts as a wall";
  switch (run.legs[index].surface) {
    case "floor":
      return contact.face
        ? "That is a floor, so the body is grounded"
        : `That is within ${limit}, so it is a floor, and the body is grounded`;
    case "steep":
      return `That is steeper than ${limit}, so it is no floor. ${stop}`;
    default:
      return next === "rise" ? stop : ledgeNote(run, index) + stop;
  }
}

function goingOf(run: TerrainMoveRun, leg: TerrainLeg, index: number): Explanation {
  const { numerals, world, body } = run;
  const [height, across] = [heightOf(run, leg), Math.abs(leg.end[0] - leg.from[0])];
  const [by, far] = [Math.abs(height), across].map(numerals.number);
  const climb = height === 0 ? "" : `, and ${height > 0 ? "rises" : "falls"} by ${by} with it`;
  switch (leg.kind) {
    case "slide":
      return {
        sentence: index === 0 ? "The body is swept towards To" : "The body slides on with the motion that is left",
        line: "loop",
      };
    case "follow":
      return {
        name: "Follow",
        sentence:
          across === 0
            ? "On a floor, the body tries to keep all of its sideways motion"
            : `On a floor, the body keeps all of its sideways motion. It follows the surface for ${far}${climb}`,
        line: "floor",
      };
    case "leave":
      return { name: "Leave", sentence: `The floor ends, and the body goes on for ${far} without it`, line: "floor" };
    case "deflect":
      return {
        name: "Deflect",
        sentence: "The body slides along the surface, by the part of its motion that points that way",
        line: "deflect",
      };
    case "snap":
      return {
        name: "Snap",
        sentence: `The body began on a floor, and would end ${by} above one. That is within the snap, ${numerals.number(world.rules.snap ?? 0)}, so it is put down`,
        line: "snap",
      };
    case "rise":
      return {
        name: "Rise",
        sentence: `The body rises by ${by}, to the lowest height that lets it advance. It does so only once in a move`,
        line: "rise",
      };
    case "settle":
      return {
        name: "Settle",
        sentence: `After the step, the body is swept down again${height === 0 ? "" : `, by ${by}`}`,
        line: "rise",
      };
    case "skin":
      return {
        name: "Skin",
        sentence: `The body looks ahead by its skin, ${numerals.number(body.skin)}`,
        line: "skin",
      };
    case "recover":
      return { name: "Recover", sentence: "The body is pushed out of the solid that it began in", line: "start" };
  }
}

export function explainTerrainLeg(run: TerrainMoveRun, index: number): Explanation {
  const leg = run.legs[index];
  const { contact, surface, passed } = leg;
  const going = goingOf(run, leg, index);
  const through = passed
    .slice(0, 1)
    .map((edge) => `It passes the one-way edge of ${partName(edge)}: ${WHY_PASSED[edge.reason]}`);
  const ending = contact
    ? [`It meets the ${contactName(run.world, contact)}`, consequence(run, index, contact)]
    : index === run.legs.length - 1
      ? [`It ends at ${run.numerals.point(leg.end)}`]
      : [];
  const firstLine = !contact ? "clear" : surface === "floor" ? "floor" : "deflect";
  return {
    name: going.name ?? (passed.length > 0 ? (passed[0].reason === "dropped" ? "Drop" : "One-way") : undefined),
    sentence: `${[going.sentence, ...through, ...ending].join(". ")}.`,
    line: leg.kind === "slide" ? firstLine : going.line,
  };
}

export function terrainListing({ world: { rules }, body }: TerrainMoveRun): CodeLine[] {
  return [
    { id: "start", text: "if in a solid: return inside", tone: "tone-hit" },
    { id: "loop", text: "repeat: sweep by the motion left" },
    { id: "clear", indent: 1, text: "if nothing is hit: go there; stop", tone: "tone-clear" },
    ...(rules.top_down
      ? []
      : [{ id: "floor", indent: 1, text: "if a floor: keep x, and follow it", tone: "tone-clear" }]),
    { id: "deflect", indent: 1, text: "else: project the rest along it", tone: "tone-hit" },
    ...(body.skin > 0 ? [{ id: "skin", text: "if a surface is within skin: stop there" }] : []),
    ...(body.step_height !== 0 ? [{ id: "rise", text: "at a low ledge: rise, go on, settle" }] : []),
    ...(rules.snap !== 0 ? [{ id: "snap", text: "if just above a floor: snap down to it" }] : []),
  ];
}
