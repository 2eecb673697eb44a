// `init(source)`. A module loads only once, so each case has a process of its own.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { ROOT } from "../../scripts/lib/run.mjs";

/** Runs `code` where the built-in copy cannot be unpacked, and then a sweep. */
function outputAfter(code, entry = "gridsweep/core") {
  const input = `
    import { readFileSync } from "node:fs";
    import { createServer } from "node:http";
    import init, * as api from "${entry}";
    const url = new URL(import.meta.resolve("gridsweep/core.wasm"));
    const bytes = readFileSync(url);
    const headers = { "content-type": "application/wasm" };
    const server = createServer((request, response) => response.writeHead(request.url === "/core.wasm" ? 200 : 404, headers).end(bytes));
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    const site = "http://127.0.0.1:" + server.address().port;
    const unpacker = DecompressionStream;
    globalThis.DecompressionStream = undefined;
    ${code};
    console.log(api.sweep_point(new api.Grid({ size: [2, 1], cells: [0, 1] }), [0, 0.5], [2, 0.5]).t);
    server.close().closeAllConnections();`;
  return execFileSync(process.execPath, ["--input-type=module"], { cwd: ROOT, input, encoding: "utf8" }).trim();
}

for (const source of [
  "url",
  "site + '/core.wasm'",
  "fetch(site + '/core.wasm')",
  "bytes",
  "new Uint8Array(bytes).buffer",
  "new WebAssembly.Module(bytes)",
]) {
  test(`init(${source})`, () => assert.equal(outputAfter(`await init(${source})`), "0.5"));
}

test("the whole package takes a second source, for the level reader", () => {
  const code = `await init(bytes, import.meta.resolve("gridsweep/levels.wasm"));
    console.log(api.read_level(Buffer.from("0,1,1\\n1,1,0\\n")).layers[0].size.join())`;
  assert.equal(outputAfter(code, "gridsweep"), "3,2\n0.5");
});

test("a failure names the place, the cause and the cure, and `init` can be called again", () => {
  const code = `for (const source of [site + "/gone.wasm", Buffer.from("<!doctype html>"), undefined])
      await init(source).catch((error) => console.log(error.message));
    await init(bytes)`;
  const [missing, notWasm, builtIn, sweep] = outputAfter(code).split("\n");
  assert.match(missing, /from http:.*gone\.wasm .*404/);
  assert.match(notWasm, /from the Uint8Array that it was given .*CompileError/);
  assert.match(builtIn, /from its built-in copy .*Give init\(\) the URL, .* "gridsweep\/core\.wasm"/);
  assert.equal(sweep, "0.5");
});

test("`init` may be an event's listener", () => {
  assert.equal(outputAfter(`globalThis.DecompressionStream = unpacker; await init(new Event("load"))`), "0.5");
});
