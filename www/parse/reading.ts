/** Which of a line's numbers are what. The user has the last word; this only proposes where to start. */

import type { Vec } from "../../common/scene/vec.js";
import { type Line, numberAt } from "./line.js";
import type { Commas } from "./number.js";
import { ARROW, type Name, nameOf, type Point, pointsIn } from "./points.js";

/** `otherFrom` and `otherTo` are the ends of a second segment. */
export type Role = "from" | "to" | "velocity" | "result" | "otherFrom" | "otherTo";

/** For each axis, the place of a number in the line. An axis without one is 0. */
export type Places = (number | undefined)[];
export type Roles = Partial<Record<Role, Places>>;

export interface Reading {
  commas: Commas;
  dimension: number;
  roles: Roles;
}

/** `undefined` if the line lacks one of the numbers. */
export function pointAt(line: Line, places: Places | undefined): Vec | undefined {
  const point = places?.map((place) => (place === undefined ? 0 : numberAt(line, place)?.value));
  return point?.every((x) => x !== undefined) ? point : undefined;
}

function placesOf({ axes }: Point, dimension: number): Places {
  // A 2D game that prints x and z is seen from above.
  const given = dimension === 2 ? axes.filter(Boolean) : axes;
  return Array.from({ length: dimension }, (_, axis) => given[axis]?.place);
}

function rolesOf(points: Partial<Record<Role, Point>>, dimension: number): Roles {
  const given = Object.entries(points).filter(([, point]) => point);
  return Object.fromEntries(given.map(([role, point]) => [role, placesOf(point, dimension)]));
}

/** The point whose x is at `place`: the one that the line has there, or else the numbers from there on. */
export function placesFrom(line: Line, place: number, dimension: number): Places {
  const point = pointsIn(line, dimension).find(({ axes }) => axes[0]?.place === place);
  const onward = line.numbers.slice(line.numbers.findIndex((number) => number.place === place));
  return point ? placesOf(point, dimension) : Array.from({ length: dimension }, (_, axis) => onward[axis]?.place);
}

/** A line of just so many numbers is a point, whatever it calls them. */
const onlyNumbers = ({ numbers }: Line, dimension: number): Roles =>
  numbers.length === dimension ? { from: numbers.map(({ place }) => place) } : {};

/** The points that may be positions. Beside one that is marked or named, bare numbers are frames, times or ids. */
function positionsAmong(points: Point[]): Point[] {
  const positions = points.filter((point) => nameOf(point) !== "velocity");
  const setApart = positions.filter((point) => point.isMarked || nameOf(point));
  return positions.some(({ isMarked }) => isMarked) ? setApart : positions;
}

const called = (points: Point[], ...names: Name[]): Point | undefined =>
  points.find((point) => names.some((name) => name === nameOf(point)));

/** The two points that an arrow joins. Bare numbers before the first, such as a frame's, are no part of it. */
function joinedByArrow(points: Point[]): [Point, Point] | undefined {
  const at = points.findIndex(({ lead }, index) => index > 0 && ARROW.test(lead));
  if (at < 0) return undefined;
  const [from, to] = [points[at - 1], points[at]];
  return [from.isMarked ? from : { ...from, axes: from.axes.slice(-to.axes.length) }, to];
}

function likeliestEnds(points: Point[]): (Point | undefined)[] {
  const [first, second] = points;
  const isPair = points.length === 2 && second.words.length === 0 && (first.words.length === 0 || nameOf(first));
  if (isPair && /<-|←/.test(second.lead)) return [second, first];
  const joined = joinedByArrow(points);
  if (joined) return joined;
  if (isPair) return points;
  const to = called(points, "to") ?? (called(points, "from") && called(points, "position"));
  const others = points.filter((point) => point !== to);
  return [called(others, "from", "position") ?? others.at(0), to];
}

/** The likeliest From and To of one line. */
export function proposeMove(line: Line, dimension: number): Roles {
  const points = positionsAmong(pointsIn(line, dimension));
  if (points.length === 0) return onlyNumbers(line, dimension);
  const [from, to] = likeliestEnds(points);
  return rolesOf({ from, to }, dimension);
}

/** Both segments if the line has four points, and else one. */
export function proposeSegments(line: Line): Roles {
  const points = positionsAmong(pointsIn(line, 2));
  const [from, to, otherFrom, otherTo] = points;
  return points.length === 4 ? rolesOf({ from, to, otherFrom, otherTo }, 2) : proposeMove(line, 2);
}

/**
 * What a line of a log says of itself. A wrong position would get a verdict like any other, so where
 * several numbers could be the position and none is called that, nothing is proposed.
 */
export function proposeFrame(line: Line, dimension: number): Roles {
  const all = pointsIn(line, dimension);
  if (all.length === 0) return onlyNumbers(line, dimension);
  const points = positionsAmong(all);
  const [start, joinedEnd] = joinedByArrow(points) ?? [];
  const from =
    start ?? called(points, "from") ?? called(points, "position") ?? (points.length === 1 ? points[0] : undefined);
  if (!from || from.isPiece || (!from.isMarked && !nameOf(from) && from.axes.length !== dimension)) return {};

  const others = points.filter((point) => point.axes.at(-1) !== from.axes.at(-1) && point !== joinedEnd);
  const named = called(others, "to");
  // Of `old` and `new`, the second is where the move ended, and not where it was aimed.
  const outcome = named?.words.some((word) => /^(?:new|after|end)$/.test(word)) ? named : undefined;
  const result = called(others, "result", "position") ?? joinedEnd ?? outcome;
  const to = [named, joinedEnd].find((point) => point && point !== result);
  return rolesOf({ from, to, result, velocity: to ? undefined : called(all, "velocity") }, dimension);
}

/** A line of 2D points is read in 2D on any tab. */
export const dimensionFor = (line: Line, shown: number): number =>
  shown === 3 && (line.numbers.length === 3 || pointsIn(line, 3).some(({ axes }) => axes.length === 3)) ? 3 : 2;
