import { readFileSync } from "node:fs";
import { sweep } from "./sweep.js";

for (const line of readFileSync("cases.txt", "utf8").trim().split("\n")) {
  const words = line.split(" ");
  const [from, to, tile] = [0, 2, 4].map((at) => ({ x: Number(words[at]), y: Number(words[at + 1]) }));
  const hit = sweep(from, to, tile, (x, y) => words[6][(y + 4) * 8 + x + 4] === "1");
  if (hit) console.log("hit", hit.t, ...[hit.point, hit.cell, hit.normal].flatMap(({ x, y }) => [x, y]));
  else console.log("clear");
}
