// All that the words of a frame among items can claim, held to where everything is before and after each step.

import { claim, showsPoint, www } from "./claims.mjs";
import { isAt, isNamed, OBSTACLE } from "./move-claims.mjs";
import { indexOfItem } from "./sweep-claims.mjs";

const shapeOf = ({ world, body }, who) => (world.items[who] ?? body).shape;
const startOf = ({ frame }, who) => (frame.items[who] ?? frame).from;
const areaOf = (facts, who, ...places) => www.boundsOf(places.flatMap((at) => www.extentAt(shapeOf(facts, who), at)));

/** Every place that someone is at in the frame. */
function routeOf(facts, who) {
  const legs = who === facts.frame.items.length ? facts.legs.map(({ end }) => end) : [];
  return [startOf(facts, who), ...www.itemSteps(facts).map(({ places }) => places[who]), ...legs];
}

function areNear({ world, body }, [low, high], [first, last]) {
  const reach = 2 * body.skin + 1e-4 * world.tiles.tile_size[0];
  return low.every((x, axis) => x <= last[axis] + reach && high[axis] >= first[axis] - reach);
}

const isWho = (facts, name, who) => indexOfItem(facts.world, name) === who;
const shows = (facts, by, to) =>
  showsPoint(by, www.minus(facts.step.end, facts.step.from)) && showsPoint(to, facts.step.end);
const isBody = ({ world }, who) => who === world.items.length;

/** Whether the step's subject was, as it began, at some place of its mover's route. */
function touchesMover(facts) {
  const { who, by, from } = facts.step;
  return areNear(facts, areaOf(facts, who, from), areaOf(facts, by, ...routeOf(facts, by)));
}

/** With `onTheWay`, the step's subject may have slid past what it met. */
function isStoppedBy(facts, name, onTheWay = false) {
  const { who, contact, from, target, end } = facts.step;
  const area = areaOf(facts, who, end, ...(onTheWay ? [from, target] : []));
  const [world, body] = [facts.world.withPlaces(facts.frame.ends), { ...facts.body, shape: www.boxShape(...area) }];
  const isThere = www.hasItem(contact)
    ? areNear(facts, area, areaOf(facts, contact.item, ...routeOf(facts, contact.item)))
    : isAt({ world, body }, [0, 0], contact);
  return isNamed(facts, contact, name) && isThere;
}

const SOME = "(?:{item}(?: and {item})?|{number} (?:coins|items))";

/** Whether `SOME` names or counts only items that `itemOf` gives for one of the frame's steps. */
function areAll(facts, [first, second, count], itemOf) {
  const items = new Set(www.itemSteps(facts).map(itemOf).filter(Number.isInteger));
  if (count) return +count > 2 && +count <= items.size;
  return [first, second].filter(Boolean).every((name) => items.has(indexOfItem(facts.world, name)));
}

export const ITEM_CLAIMS = [
  claim(
    "^Step {number}: {item}$",
    (f, n, name) => +n === f.index + 1 && isWho(f, name, f.step?.who ?? f.world.items.length),
  ),
  claim("{item} moves by {point}, to {point}", (f, name, by, to) => isWho(f, name, f.step.who) && shows(f, by, to)),
  claim(
    "{item} is asked to move by {point}",
    (f, name, by) => isWho(f, name, f.step.who) && showsPoint(by, www.minus(f.step.target, f.step.from)),
  ),
  claim(
    `It meets ${OBSTACLE}, and gets to {point}`,
    (f, ...rest) => isStoppedBy(f, rest, true) && showsPoint(rest.at(-1), f.step.end),
  ),
  claim("but it stops at {point}, where (.*?) just fits?", (f, at, names) => {
    const crushed = names.split(/, | and /).map((name) => indexOfItem(f.world, name));
    const { crushed: listed, position } = f.frame.moves.find(({ who }) => who === f.step.who);
    return showsPoint(at, position) && !www.same(position, f.step.target) && String(crushed) === String(listed);
  }),
  claim("{item} stands on {item}, so it is carried along", (f, name, floor) => {
    const { who, by, kind } = f.step;
    return kind === "carried" && isWho(f, name, who) && isWho(f, floor, by) && touchesMover(f);
  }),
  claim("{item} is in the path of {item}, so it is pushed ahead", (f, name, pusher) => {
    const { who, by, kind, outcome } = f.step;
    return (
      kind === "pushed" && isWho(f, name, who) && isWho(f, pusher, by) && (outcome === "crushed" || touchesMover(f))
    );
  }),
  claim("… by {point}, to {point}", shows),
  claim("it does not get anywhere", ({ step }) => www.same(step.from, step.end)),
  claim("That is all of the motion", ({ step, body, world }) => {
    return www.distance(step.end, step.target) <= 2 * body.skin + 1e-4 * world.tiles.tile_size[0];
  }),
  claim(
    `${OBSTACLE} holds it back`,
    (f, ...name) => isStoppedBy(f, name, true) && !www.same(f.step.end, f.step.target),
  ),
  claim(`${OBSTACLE} bears it from there`, (f, ...name) => isStoppedBy(f, name) && f.step.contact.normal[1] < 0),
  claim(
    "and {item} goes on without it",
    (f, name) => isWho(f, name, f.step.by) && !www.same(f.step.end, f.step.target),
  ),
  claim(`${OBSTACLE} leaves it no way out`, (f, ...name) => isStoppedBy(f, name)),
  claim("so it is crushed", ({ frame, step }) => frame.moves.some(({ crushed }) => crushed.includes(step.who))),
  claim("and {item} goes no farther", (f, name) => isWho(f, name, f.step.by)),
  claim("On its way, {item} overlaps {item}", (f, name, coin) => {
    const { who, coin: index } = f.step;
    const isOnRoute = areNear(f, areaOf(f, who, ...routeOf(f, who)), areaOf(f, index, startOf(f, index)));
    return isWho(f, name, who) && isWho(f, coin, index) && isOnRoute;
  }),

  claim("The same move takes (?:{item}(?: and {item})?|others) along", (f, ...names) => {
    const next = www.itemSteps(f).slice(www.itemSteps(f).indexOf(f.step) + 1);
    const isShifted = (name) =>
      next.some(({ who, by, from, end }) => by !== undefined && isWho(f, name, who) && !www.same(from, end));
    return names.filter(Boolean).every(isShifted) && next.length > 0;
  }),

  claim(`[Ii]s (carried|pushed|crushed) by ${SOME}`, (f, what, ...some) =>
    areAll(
      f,
      some,
      ({ who, by, kind, outcome }) => isBody(f, who) && (outcome === "crushed" ? outcome : kind) === what && by,
    ),
  ),
  claim(`([Cc]arries|[Pp]ushes) ${SOME}`, (f, verb, ...some) =>
    areAll(f, some, ({ who, by, kind, from, end }) => {
      return isBody(f, by) && kind[0] === verb[0].toLowerCase() && !www.same(from, end) && who;
    }),
  ),
  claim(`[Cc]rosses ${SOME}`, (f, ...some) => areAll(f, some, ({ who, coin }) => isBody(f, who) && coin)),
];
