/** Who moved whom in a frame, and why, in words. The core gives the reasons. */

import { capitalised, formatList } from "../../../common/numerals.js";
import { isRound } from "../../../common/scene/shape.js";
import { minus, same } from "../../../common/scene/vec.js";
import type { ItemStep } from "../../model/frame.js";
import type { Met, MoveRun } from "../../model/move-run.js";
import { partName } from "../terrain/names.js";
import { describeFace, type Explanation } from "./explain.js";

type Of<Kind> = ItemStep & { kind: Kind };

/** A sentence does not name more items in a row than this. */
const MOST_NAMED = 2;

/** What someone has met. For a round shape, a slanted normal may be a slope's or a corner's, so only the solid is named. */
function describeObstacle({ world, body }: MoveRun, who: number, contact: Met): string {
  const isVague = !contact.face && isRound((world.items.at(who) ?? body).shape);
  return isVague ? partName(world, contact) : `the ${describeFace(world, contact)}`;
}

function explainMoved(run: MoveRun, step: Of<"moved">): string {
  const { world, numerals } = run;
  const { who, from, target, end, contact, crushes, shifts } = step;
  const [name, item] = [capitalised(world.nameOf(who)), world.items[who]];
  const asked = `${name} is asked to move by ${numerals.point(minus(target, from))}`;
  if (crushes.length > 0) {
    const crushed = `${formatList(crushes.map((each) => world.nameOf(each)))} just ${crushes.length > 1 ? "fit" : "fits"}`;
    return `${asked}, but it stops at ${numerals.point(end)}, where ${crushed}.`;
  }
  if (contact) return `${asked}. It meets ${describeObstacle(run, who, contact)}, and gets to ${numerals.point(end)}.`;
  const moves = `${name} moves by ${numerals.point(minus(end, from))}, to ${numerals.point(end)}.`;
  if (item.kind !== "platform") return moves;
  const kind = item.one_way
    ? "It is one-way, so it only picks up what it meets from below"
    : "No tile stops a platform";
  const others = shifts.length > MOST_NAMED ? "others" : formatList(shifts.map((each) => world.nameOf(each)));
  const effect =
    shifts.length > 0 ? `The same move takes ${others} along, as comes next` : "Platforms go before the body";
  return `${moves} ${kind}. ${effect}.`;
}

function explainShifted(run: MoveRun, step: Of<"carried" | "pushed">): string {
  const { world, numerals } = run;
  const { kind, who, by, from, end, contact, outcome } = step;
  const [name, mover] = [world.nameOf(who), world.nameOf(by)];
  const isByPlatform = world.items.at(by)?.kind === "platform";
  const why =
    kind === "carried"
      ? `${capitalised(name)} stands on ${mover}, so it is carried along`
      : `${capitalised(name)} is in the path of ${mover}, so it is pushed ahead`;
  const way = same(from, end)
    ? `${why}, but it does not get anywhere.`
    : `${why} by ${numerals.point(minus(end, from))}, to ${numerals.point(end)}.`;
  const obstacle = contact ? capitalised(describeObstacle(run, who, contact)) : "What lies beyond";
  if (outcome === "crushed")
    return `${way} ${obstacle} leaves it no way out, so it is crushed: the move says so, and the game decides what follows.`;
  if (outcome === "held") {
    const rest = kind === "carried" || isByPlatform ? "which does it no harm" : `and ${mover} goes no farther either`;
    return `${way} ${obstacle} holds it back, ${rest}.`;
  }
  if (outcome === "left")
    return `${way} ${contact ? `${obstacle} bears it from there` : "Another floor catches it on the way"}, and ${mover} goes on without it.`;
  if (kind === "carried") return `${way} That is all of the motion, so it neither slips nor leaves its floor.`;
  return isByPlatform ? `${way} The whole path is swept, so no speed takes a platform through it.` : way;
}

/** For a step's badge, its row in the table and its label in the picture. */
export function itemStepName(step: ItemStep): string {
  if (step.kind === "moved") return step.crushes.length > 0 ? "stopped" : "moved";
  if (step.kind === "crossed" || step.outcome === "free") return step.kind;
  return { held: "held back", left: "set down", crushed: "crushed" }[step.outcome];
}

export function explainItemStep(run: MoveRun, step: ItemStep): Explanation {
  const [name, { world }] = [capitalised(itemStepName(step)), run];
  if (step.kind === "moved") return { name, sentence: explainMoved(run, step), line: "items" };
  if (step.kind === "crossed") {
    const sentence = `On its way, ${world.nameOf(step.who)} overlaps ${world.nameOf(step.coin)}, so the move lists it as crossed. All of the route counts, not only its end, and a coin stops nothing.`;
    return { name, sentence, line: "crossed" };
  }
  return { name, sentence: explainShifted(run, step), line: step.outcome === "crushed" ? "crush" : "carry" };
}

/** What a step adds to the story of the body, if anything: a verb, and the item that goes with it. */
function actOf(step: ItemStep, body: number): [string, number] | undefined {
  if (step.kind === "moved") return undefined;
  if (step.kind === "crossed") return step.who === body ? ["crosses", step.coin] : undefined;
  if (step.who === body) return [`is ${step.outcome === "crushed" ? "crushed" : step.kind} by`, step.by];
  if (step.by !== body || same(step.from, step.end)) return undefined;
  return [step.kind === "carried" ? "carries" : "pushes", step.who];
}

/** What some steps add to the story of the body, with each verb once. */
export function actsOfItemSteps({ world }: MoveRun, steps: readonly ItemStep[] = []): string[] {
  const acts = steps.map((step) => actOf(step, world.items.length)).filter((act) => act !== undefined);
  return [...new Set(acts.map(([verb]) => verb))].map((verb) => {
    const items = [...new Set(acts.filter((act) => act[0] === verb).map(([, item]) => item))];
    const counted = `${items.length} ${verb === "crosses" ? "coins" : "items"}`;
    return `${verb} ${items.length > MOST_NAMED ? counted : formatList(items.map((item) => world.nameOf(item)))}`;
  });
}
