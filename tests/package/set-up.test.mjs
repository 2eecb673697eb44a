// The scripts behind `npm start`.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { ROOT } from "../../scripts/lib/run.mjs";
import { onFirstOpenPort } from "../../scripts/lib/server.mjs";
import { runsVite } from "../../scripts/lib/toolchain.mjs";

/** Runs a stage whose program is the JavaScript `program`. */
function stageOf(program, runner = "stage") {
  const script = `import { ${runner} } from "./scripts/lib/stages.mjs";
    await ${runner}("cooking", process.execPath, "--eval", ${JSON.stringify(program)});`;
  return spawnSync(process.execPath, ["--input-type=module"], { cwd: ROOT, input: script, encoding: "utf8" });
}

test("a stage takes one line, with Cargo's progress and without its log", () => {
  const bars = [1, 2, 5, 8].map((done) => `   Compiling x\n    Building [==>  ] ${done}/10: x  \r`).join("");
  const { status, stdout, stderr } = stageOf(`process.stderr.write(${JSON.stringify(bars)}); console.log("noise")`);
  assert.deepEqual([status, stdout], [0, ""]);
  assert.match(stderr, /^gridsweep: cooking \.\.\. 50% 80% done \(\d+ s\)\n$/);
});

test("a stage that fails shows all of its log", () => {
  const { status, stderr } = stageOf(
    `console.error("log\\n".repeat(1e5) + "burnt".toUpperCase()); process.exitCode = 3`,
  );
  assert.equal(status, 1);
  assert.match(stderr, /^gridsweep: cooking \.\.\. failed/);
  assert.match(stderr.slice(-500), /log\nBURNT\ngridsweep: `.*` failed\.\n$/);
});

test("a stage that has an alternative does not speak of failure", () => {
  const { status, stderr } = stageOf("process.exitCode = 3", "attempt");
  assert.equal(status, 0);
  assert.match(stderr, /^gridsweep: cooking \.\.\. not available \(\d+ s\)\n$/);
});

test("a busy or reserved port gives way to the next, and other errors do not", async () => {
  const refusing = (codeFor) => async (port) => {
    if (codeFor(port)) throw Object.assign(new Error("refused"), { code: codeFor(port) });
    return port;
  };
  assert.equal(await onFirstOpenPort(refusing(() => "")), 4173);
  assert.equal(await onFirstOpenPort(refusing((port) => (port < 4175 ? "EADDRINUSE" : port < 4400 && "EACCES"))), 4400);
  await assert.rejects(onFirstOpenPort(refusing(() => "EACCES")), { code: "EACCES" });
  await assert.rejects(onFirstOpenPort(refusing((port) => port === 4173 && "EMFILE")), { code: "EMFILE" });
});

test("only a Node that can run Vite is accepted", () => {
  const versions = ["v18.20.8", "v20.18.3", "v20.19.0", "v21.7.3", "v22.0.0", "v22.11.0", "v22.12.0", "v24.0.0"];
  assert.deepEqual(versions.filter(runsVite), ["v20.19.0", "v22.12.0", "v24.0.0"]);
});
