// Fills in the lesson's HTML when the site is built, so that its code can be read without scripts.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { inRoot } from "./run.mjs";

/** @param {...string} path */
const read = (...path) => readFileSync(inRoot("www", "learn", ...path), "utf8");

const BOX = { box: { min: [-0.5, -0.5], max: [0.5, 0.5] } };
const USUAL_RULES = { mask: 1, drop: false, max_slope: 50, snap: 0, top_down: false };
const SEGMENTS = JSON.parse("[[[1, 2], [7, 4]], [[5, 1], [4, 4]]]");

/** @param {string[]} rows @param {number[]} size */
const gridOf = (rows, size, first_cell = size.map(() => 0)) => ({
  size,
  first_cell,
  tile_size: size.map(() => 1),
  outside: "empty",
  rows,
});

/**
 * The link form of an entry of `scenes.json`, which lists only what matters to its figure. A 3D entry
 * has `layers`, from the ground up, and one with shaped tiles has `kinds`, as in a scene file.
 * @param {string} name
 */
export function sceneText(name) {
  const entry = JSON.parse(read("scenes.json"))[name];
  if (!entry) throw new Error(`www/learn/scenes.json has no scene "${name}".`);
  const { tab = "sweep", step = null, snap = "off", from = [0.5, 0.5], to = [2.5, 1.5], rows = ["."] } = entry;
  /** @type {string[][] | undefined} */
  const layers = entry.layers;
  const file = {
    format: "gridsweep-scene",
    version: 2,
    view: { tab, step, caption: "", snap, fan: false },
    world_2d: {
      from: from.slice(0, 2),
      to: to.slice(0, 2),
      up: "-y",
      offset: [0, 0],
      body: { ...(entry.body ?? BOX), skin: 0, step_height: 0 },
      grid: gridOf(rows, [rows[0].length, rows.length], entry.first_cell),
      terrain: entry.kinds && { ...USUAL_RULES, kinds: entry.kinds, walls: [] },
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

/** A routine without the two things that only the type checker needs: its annotation and its `export`. @param {string} file */
const routineText = (file) =>
  read("routines", file)
    .replace(/^\/\*\* @param.*\nexport /, "")
    .trimEnd()
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;");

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
        .replace(/\{\{routine (\S+)\}\}/g, (_, file) => routineText(file))
        .replace(/(?<=<pre[^>]*><code>).*?(?=<\/code>)/gs, coloured),
  },
};
