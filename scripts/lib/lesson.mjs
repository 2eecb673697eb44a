// Fills in the lesson's HTML when the site is built, so that its code can be read without scripts.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { inRoot } from "./run.mjs";

/** @param {...string} path */
const read = (...path) => readFileSync(inRoot("www", "learn", ...path), "utf8");

const BOX = { box: { min: [-0.5, -0.5], max: [0.5, 0.5] } };
const USUAL_RULES = { mask: 1, drop: false, max_slope: 50, snap: null, top_down: false };
const SEGMENTS = JSON.parse("[[[1, 2], [7, 4]], [[5, 1], [4, 4]]]");

/** A slope by its height at the left and at the right. @param {string} name @param {number} left @param {number} right */
function slope(name, left, right) {
  const corners = [
    [0, 1],
    [0, 1 - left],
    [1, 1 - right],
    [1, 1],
  ];
  // A side of no height has one corner.
  return { name, shapes: [{ polygon: corners.slice(left ? 0 : 1, right ? 4 : 3) }] };
}

/** What the marks in a scene's rows stand for, besides `#` and the full stop. */
const KINDS = {
  "-": { name: "One-way platform", shapes: [{ line: JSON.parse("[[0, 0], [1, 0]]"), one_way: "-y" }] },
  "/": slope("Slope, up to the right", 0, 1),
  "`": slope("Slope, up to the left", 1, 0),
  a: slope("Thin half-rise slope, up to the right", 0, 0.5),
  b: slope("Thick half-rise slope, up to the right", 0.5, 1),
  c: slope("Thick half-rise slope, up to the left", 1, 0.5),
  d: slope("Thin half-rise slope, up to the left", 0.5, 0),
};

/** @param {string[]} rows */
function terrainOf(rows) {
  const kinds = Object.entries(KINDS)
    .map(([mark, kind]) => ({
      ...kind,
      runs: rows.flatMap((row, y) => [...row].flatMap((held, x) => (held === mark ? [x, y, 1] : []))),
    }))
    .filter(({ runs }) => runs.length > 0);
  return kinds.length > 0 ? { ...USUAL_RULES, kinds, walls: [] } : undefined;
}

/** @param {string[]} rows @param {number[]} size */
const gridOf = (rows, size, first_cell = size.map(() => 0), tile_size = size.map(() => 1)) => ({
  size,
  first_cell,
  tile_size,
  outside: "empty",
  rows: rows.map((row) => row.replace(/[^#]/g, ".")),
});

/**
 * The link form of an entry of a chapter's `scenes.json`, which lists only what matters to its figure. A 3D entry
 * has `layers`, from the ground up.
 * @param {Record<string, any>} entry
 */
export function linkTo(entry) {
  const { tab = "sweep", step = null, snap = "off", from = [0.5, 0.5], to = [2.5, 1.5], rows = ["."] } = entry;
  /** @type {string[][] | undefined} */
  const layers = entry.layers;
  const file = {
    format: "gridsweep-scene",
    version: 3,
    view: { tab, step, caption: "", snap, fan: false },
    world_2d: {
      from: from.slice(0, 2),
      to: to.slice(0, 2),
      up: "-y",
      offset: [0, 0],
      body: { ...(entry.body ?? BOX), skin: 0, step_height: null },
      grid: gridOf(rows, [rows[0].length, rows.length], entry.first_cell, entry.tile_size),
      terrain: terrainOf(rows),
    },
    segments: { ends: entry.segments ?? SEGMENTS, selected: [0, 1] },
    compare: { subject: "grid", routines: ["end-point", "amanatides-woo", "parametric"] },
    world_3d: layers
      ? {
          from,
          to,
          body: null,
          grid: gridOf(
            layers[0].flatMap((_, z) => layers.map((layer) => layer[z])),
            [layers[0][0].length, layers.length, layers[0].length],
          ),
        }
      : null,
  };
  // The scenes are much alike. Left uncompressed here, they shrink together when the page is served.
  return `scene1.${gzipSync(JSON.stringify(file), { level: 0 }).toString("base64url")}`;
}

/** @param {string} name */
export function sceneText(name) {
  const entry = JSON.parse(read("scenes.json"))[name] ?? JSON.parse(read("player", "scenes.json"))[name];
  if (!entry) throw new Error(`The lesson has no scene "${name}".`);
  return linkTo(entry);
}

/** A routine without the two things that only the type checker needs: its annotations and `export`. @param {string} file */
export const routineText = (file) =>
  file.endsWith(".js")
    ? read("routines", file)
        .replace(/^ *\/\*\* @.*\n|^export /gm, "")
        .trimEnd()
    : read("routines", file).trimEnd();

/** One function of a JavaScript routine, with the comment above it. @param {string} file @param {string} name */
function functionText(file, name) {
  const [found] = new RegExp(`^(//.*\n)*function ${name}\\([^]*?^}`, "m").exec(routineText(file)) ?? [];
  if (!found) throw new Error(`${file} has no function "${name}".`);
  return found;
}

/** @param {string} code */
const escaped = (code) => code.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

/** Dims the comments, and gives each name of one axis the colour of that axis. @param {string} code */
const coloured = (code) =>
  code.replace(/(\/\/|-- |# |""").*|\b(?:(?:tMax|t_max|step|line)[._]?|d)([xy])\b/gi, (text, comment, axis) =>
    comment ? `<span class="tok-comment">${text}</span>` : `<span class="axis-${axis.toLowerCase()}">${text}</span>`,
  );

/** Keeps a product, or a pair of numbers, on one line. @param {string} html */
const unbroken = (html) => html.replace(/\s+(?=[·×])|(?<=[·×]|\(−?[\d.]+,)\s+/g, "\u00a0");

/** @type {import("vite").Plugin} */
export const fillInLesson = {
  name: "fill-in-lesson",
  transformIndexHtml: {
    order: "pre",
    handler: (html) =>
      unbroken(html)
        .replace(/\{\{scene (\S+)\}\}/g, (_, name) => sceneText(name))
        .replace(/\{\{routine (\S+)\}\}/g, (_, file) => escaped(routineText(file)))
        .replace(/\{\{function (\S+) (\S+)\}\}/g, (_, file, name) => escaped(functionText(file, name)))
        .replace(/(?<=<pre[^>]*><code>).*?(?=<\/code>)/gs, coloured),
  },
};
