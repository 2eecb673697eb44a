// Serves the built page on loopback. It ships in the package, so it has no dependencies.

import { spawn } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";

const SITE = fileURLToPath(new URL("../../dist/site", import.meta.url));
/** Fixed, because the browser keeps the last scene for each port. */
export const DEFAULT_PORT = 4173;
/** Windows reserves ports in blocks of a hundred, often several in a row. */
const SPARE_PORTS = 1000;
/** @type {Record<string, string | undefined>} */
const CLOSED_PORTS = { EADDRINUSE: "is in use", EACCES: "is reserved by the system" };
const USAGE =
  "Usage: gridsweep [--port N]\nServes the gridsweep page on this computer. Port 0 picks any free one.\n" +
  "To check a collision routine in any language, see gridsweep check --help.";

/** @type {Record<string, string | undefined>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** The site's files by URL path. Nothing else can be served, whatever a request asks for. */
function readSite() {
  const files = readdirSync(SITE, { recursive: true, encoding: "utf8" }).filter((file) => TYPES[extname(file)]);
  return new Map(files.map((file) => [file.replaceAll(sep, "/"), readFileSync(join(SITE, file))]));
}

/**
 * @param {number} port
 * @param {string} base The path under which the site appears.
 * @returns {Promise<{ url: string, server: import("node:http").Server }>}
 */
export function serve(port, base = "/") {
  const site = readSite();
  const server = createServer((request, response) => {
    const [path, query = ""] = (request.url ?? "").split(/(?=\?)/);
    const file = path.startsWith(base) ? path.replace(/\/$/, "/index.html").slice(base.length) : "";
    // A page's relative addresses need the final slash.
    if (site.has(`${file}/index.html`)) return void response.writeHead(302, { location: `${path}/${query}` }).end();
    const body = site.get(file);
    const type = body ? TYPES[extname(file)] : "text/plain";
    // Any origin may read the files, so that a page served from elsewhere can load `figure.js`.
    const headers = { "content-type": type, "cache-control": "no-cache", "access-control-allow-origin": "*" };
    response.writeHead(body ? 200 : 404, headers);
    response.end(body ?? "Not found");
  });
  return new Promise((resolve, reject) => {
    server.once("error", reject).listen(port, "127.0.0.1", () => {
      const address = /** @type {import("node:net").AddressInfo} */ (server.address());
      resolve({ url: `http://127.0.0.1:${address.port}${base}`, server });
    });
  });
}

/** @param {string} message @returns {never} */
function quit(message) {
  console.error(`gridsweep: ${message}`);
  process.exit(1);
}

/** The `--port` of the command line, if it has one. */
export function requestedPort() {
  let values;
  try {
    ({ values } = parseArgs({ options: { port: { type: "string" }, help: { type: "boolean", short: "h" } } }));
  } catch (error) {
    quit(`${/** @type {Error} */ (error).message}\n${USAGE}`);
  }
  if (values.help) {
    console.log(USAGE);
    process.exit(0);
  }
  if (values.port === undefined) return undefined;
  const valid = /^\d+$/.test(values.port) && Number(values.port) <= 65535;
  return valid ? Number(values.port) : quit(`--port must be a whole number from 0 to 65535, not "${values.port}".`);
}

/** @param {string} url */
function openBrowser(url) {
  /** @type {Record<string, string | undefined>} */
  const openers = { darwin: "open", win32: "explorer" };
  spawn(openers[process.platform] ?? "xdg-open", [url], { stdio: "ignore", detached: true })
    .on("error", () => console.log("Open that address in a browser."))
    .unref();
}

/**
 * Tries the default port and those after it in turn, so that the page keeps its address from run to run.
 * @template Served
 * @param {(port: number) => Promise<Served>} serveOn
 */
export async function onFirstOpenPort(serveOn) {
  for (let port = DEFAULT_PORT; ; port++) {
    try {
      return await serveOn(port);
    } catch (error) {
      const { code = "" } = /** @type {NodeJS.ErrnoException} */ (error);
      if (!CLOSED_PORTS[code] || port === DEFAULT_PORT + SPARE_PORTS) throw error;
    }
  }
}

/** Serves until interrupted, on `port` or else on the first open one. @param {number} [port] */
export async function serveAndAnnounce(port) {
  const serving = port === undefined ? onFirstOpenPort(serve) : serve(port);
  const { url } = await serving.catch((/** @type {NodeJS.ErrnoException} */ { code = "", message }) => {
    const reason = port !== undefined && CLOSED_PORTS[code];
    return quit(reason ? `port ${port} ${reason}. Choose another with --port.` : `cannot serve the page: ${message}`);
  });
  console.log(`gridsweep is at ${url} (Ctrl+C stops it)`);
  if (process.stdin.isTTY && process.stdout.isTTY && !process.env.CI) openBrowser(url);
}
