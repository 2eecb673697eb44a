// Read time and peak memory of `read_level`, at 1024² cells and at ten times as many.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { deflateSync, gzipSync } from "node:zlib";

const SIDES = [1024, 3238];
const RUNS = 5;

const base64 = (bytes) => Buffer.from(bytes).toString("base64");
const rows = (cells, side) => Array.from({ length: side }, (_, y) => cells.subarray(y * side, (y + 1) * side));
const tmx = (side, attributes, data) =>
  `<map orientation="orthogonal" tilewidth="16" tileheight="16"><layer width="${side}" height="${side}">` +
  `<data ${attributes}>${data}</data></layer></map>`;
const packed = (name, pack) => (cells, side) =>
  tmx(side, `encoding="base64" compression="${name}"`, base64(pack(cells)));

const WRITERS = {
  "TMX, CSV": (cells, side) => tmx(side, 'encoding="csv"', rows(cells, side).join(",\n")),
  "TMX, base64": packed("", (cells) => cells.buffer),
  "TMX, zlib": packed("zlib", deflateSync),
  "TMX, gzip": packed("gzip", gzipSync),
  "Tiled JSON": (cells, side) =>
    `{"type":"map","tilewidth":16,"tileheight":16,"layers":[` +
    `{"type":"tilelayer","width":${side},"height":${side},"data":[${cells}]}]}`,
  LDtk: (cells, side) =>
    `{"levels":[{"layerInstances":[{"__type":"IntGrid","__gridSize":16,` +
    `"__cWid":${side},"__cHei":${side},"intGridCsv":[${cells}]}]}]}`,
  CSV: (cells, side) => rows(cells, side).join("\n"),
  "Text art": (cells, side) =>
    rows(cells, side)
      .map((row) => Array.from(row, (cell) => (cell ? "#" : ".")).join(""))
      .join("\n"),
};

/** About a third of the cells hold one of 40 tiles, the same ones on every run. */
function randomCells(side) {
  let state = 1;
  return new Uint32Array(side * side).map(() => {
    state = (state * 48271) % 2147483647;
    return state % 120 < 40 ? (state % 120) + 1 : 0;
  });
}

/** Runs in a process of its own, because a peak never comes down. */
async function measure(path) {
  const { default: init, read_level } = await import("../dist/js/index.js");
  await init();
  const bytes = readFileSync(path);
  const before = process.memoryUsage.rss();
  const times = [];
  let peak;
  for (let run = 0; run < RUNS; run++) {
    const start = performance.now();
    read_level(bytes);
    times.push(performance.now() - start);
    // WebAssembly keeps all the memory that it ever used, so the peak is still resident.
    peak ??= process.memoryUsage.rss() - before;
  }
  const first = times[0];
  const median = times.sort((a, b) => a - b)[RUNS >> 1];
  const megabytes = (count) => (count / 2 ** 20).toFixed(1);
  const figures = [megabytes(bytes.length), first.toFixed(0), median.toFixed(0), megabytes(peak)];
  process.stdout.write(figures.join(" | "));
}

function printTable() {
  const folder = mkdtempSync(join(tmpdir(), "gridsweep-levels-"));
  const path = join(folder, "level");
  console.log("\n### Reading levels\n");
  console.log("| Format | Cells | File, MB | First read, ms | Median, ms | Peak memory, MB |");
  console.log("|---|---|--:|--:|--:|--:|");
  try {
    for (const [format, write] of Object.entries(WRITERS)) {
      for (const side of SIDES) {
        writeFileSync(path, write(randomCells(side), side));
        const figures = execFileSync(process.execPath, [fileURLToPath(import.meta.url), path]);
        console.log(`| ${format} | ${side}² | ${figures} |`);
      }
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}

if (process.argv[2]) await measure(process.argv[2]);
else printTable();
