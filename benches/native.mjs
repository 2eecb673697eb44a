// The crate beside its Rust peers.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inRoot } from "../scripts/lib/run.mjs";
import { hills } from "./hills.mjs";
import { printRaces } from "./report.mjs";
import { long, mid, segments, short, terrain, ties } from "./workloads.mjs";

const folder = mkdtempSync(join(tmpdir(), "gridsweep-bench-"));
try {
  const workloads = [short(), mid(), terrain(), long(), ties()].map(({ name, size, ...parts }) => {
    for (const [part, data] of Object.entries(parts)) writeFileSync(join(folder, `${name}.${part}`), data);
    return `${name}:${size.join("x")}`;
  });
  writeFileSync(join(folder, "segments"), segments());
  const { depths, rays, frames } = hills();
  for (const [part, data] of Object.entries({ depths, rays, frames }))
    writeFileSync(join(folder, `hills.${part}`), data);
  const output = execFileSync(
    "cargo",
    ["run", "--quiet", "--release", "--", folder, ...workloads, "segments", "hills", "blocks"],
    {
      cwd: inRoot("benches", "native"),
      stdio: ["ignore", "pipe", "inherit"],
    },
  );
  printRaces(
    "Crate",
    String(output)
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  );
} finally {
  rmSync(folder, { recursive: true });
}
