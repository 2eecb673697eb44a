#!/usr/bin/env node
import { DEFAULT_PORT, requestedPort, serveAndAnnounce } from "./lib/server.mjs";

const [command, ...args] = process.argv.slice(2);
if (command === "check") {
  // Named through a URL, because the file only exists once the package is built.
  const { check } = await import(new URL("../dist/cli/check.js", import.meta.url).href);
  process.exitCode = await check(args, `http://127.0.0.1:${DEFAULT_PORT}/`);
} else {
  await serveAndAnnounce(requestedPort());
}
