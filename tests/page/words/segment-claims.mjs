// All that the words about two segments can claim, held to the textbook's sums.

import { claim, shows, showsPoint } from "./claims.mjs";

const minus = (a, b) => a.map((x, axis) => x - b[axis]);
const cross = (p, q) => p[0] * q[1] - p[1] * q[0];

export function factsOfPair({ a, b, meeting }) {
  const [u, v, w] = [minus(a[1], a[0]), minus(b[1], b[0]), minus(b[0], a[0])];
  const areas = { "u × v": cross(u, v), "w × v": cross(w, v), "w × u": cross(w, u) };
  const [t, s] = [areas["w × v"] / areas["u × v"], areas["w × u"] / areas["u × v"]];
  const [first, second] = meeting.names;
  // Between lines this nearly parallel, these sums in floats say nothing about t and s.
  const isFlat = Math.abs(areas["u × v"]) < 1e-9;
  const segmentOf = (name) => (name === first ? a : name === second ? b : undefined);
  return { ...meeting, a, b, u, v, w, t, s, areas, isFlat, segmentOf };
}

const isOn = (point, [start, end]) =>
  Math.abs(cross(minus(end, start), minus(point, start))) < 1e-9 &&
  point.every((x, axis) => (x - start[axis]) * (x - end[axis]) < 1e-9);

const isOnBoth = ({ a, b }, text, point) => showsPoint(text, point) && isOn(point, a) && isOn(point, b);
const endOf = (facts, name, end) => facts.segmentOf(name)["₀₁".indexOf(end)];

/** "0.25", or "1 + 6.83e-17". */
const VALUE = "{number}(?: [-+] {number})?";

export const SEGMENT_CLAIMS = [
  claim("^Step {number}:", ({ index }, number) => +number === index + 1),
  claim(
    "(cross|touch) at {point}",
    (f, how, at) => f.result.proper === (how === "cross") && isOnBoth(f, at, f.result.point),
  ),
  claim(
    "overlap from {point} to {point}",
    (f, from, to) => isOnBoth(f, from, f.result.from) && isOnBoth(f, to, f.result.to),
  ),
  claim(
    "meet exactly at ([A-Z])([₀₁])",
    (f, name, end) => isOn(endOf(f, name, end), f.a) && isOn(endOf(f, name, end), f.b),
  ),
  claim(
    String.raw`(before the start|past the end) of ([A-Z]) \(([ts]) = ${VALUE} (< 0|> 1)\)`,
    (f, where, name, which, value, _, side) => {
      const isBefore = where === "before the start";
      const isOutside = f.isFlat || (shows(value, f[which]) && (isBefore ? f[which] < 1e-9 : f[which] > 1 - 1e-9));
      return name === f.names["ts".indexOf(which)] && isBefore === (side === "< 0") && isOutside;
    },
  ),
  claim("strictly between 0 and 1", (f) => f.isFlat || [f.t, f.s].every((value) => value > -1e-9 && value < 1 + 1e-9)),
  claim(
    "([A-Z]) has no length, so the denominator is 0",
    (f, name) => String(f.segmentOf(name)[0]) === String(f.segmentOf(name)[1]),
  ),
  claim("The denominator is 0 and|u × v (?:is|=) 0|enclose nothing, so it is 0", (f) => f.isFlat),
  claim("Both fractions are 0 / 0", (f) => Object.values(f.areas).every((area) => Math.abs(area) < 1e-9)),
  claim("As written, ([A-Z])([₀₁]) is [a-z ]+ the line through ([A-Z])", (f, name, end, other) => {
    const [start, stop] = f.segmentOf(other);
    return Math.abs(cross(minus(stop, start), minus(endOf(f, name, end), start))) < 1e-9;
  }),
  // True of any pair.
  claim(String.raw`([uv]) × \1 = 0|parallel arrows it is 0|from 0 to 1|must be in \[0, 1\]`, () => true),
];

/** The numbers of the formulas and of the picture's labels. */
export const SUM_CLAIMS = [
  claim("([uvw]) = [A-Z][₀₁] - [A-Z][₀₁] = {point}", (f, name, arrow) => showsPoint(arrow, f[name])),
  claim(String.raw`u\.y·v\.x = \|{number}`, ({ areas }, area) => shows(area, areas["u × v"])),
  claim("^([uw] × [uv]) = {number}$", ({ areas }, name, area) => shows(area, areas[name])),
  claim(`^([ts]) = ${VALUE}(?: < 0| > 1)?$`, (f, which, value) => f.isFlat || shows(value, f[which])),
  claim("^(?:crossing|touching) {point}$", (f, at) => isOnBoth(f, at, f.result.point)),
];
