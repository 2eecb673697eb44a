/** Loading a WebAssembly module in a browser, a bundle or Node. */

import type { WasmSource } from "./types.js";

type Compilable = BufferSource | WebAssembly.Module | Response;

/** A place that a module comes from. @internal */
export interface Origin {
  /** Ends the sentence "gridsweep could not load its WebAssembly from …". */
  name: string;
  read(): Promise<Compilable>;
}

/** The package's own copy, gzipped and in base64. It is plain JavaScript, so no bundler can lose it. */
const builtIn = (packed: string): Origin => ({
  name: "its built-in copy",
  read() {
    const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
    return new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  },
});

/** @internal */
export const fileAt = (address: string | URL): Origin => ({
  name: String(address),
  async read() {
    if (!String(address).startsWith("file:")) return fetch(address);
    // Named through a variable so that bundlers leave it alone.
    const files = "node:fs/promises";
    const { readFile } = (await import(/* @vite-ignore */ /* webpackIgnore: true */ files)) as {
      readFile: (url: URL) => Promise<BufferSource>;
    };
    return readFile(new URL(address));
  },
});

/**
 * The origin that `init`'s argument names. Anything that is no source means the built-in copy, because
 * `init` may be a callback that is handed an event.
 * @internal
 */
export async function originOf(source: WasmSource | undefined, packed: string): Promise<Origin> {
  const given: unknown = await Promise.resolve(source);
  // Unlike instanceof, the tag also knows objects from another frame or test sandbox.
  const type = Object.prototype.toString.call(given).slice("[object ".length, -1);
  if (type === "String" || type === "URL") return fileAt(given as string | URL);
  if (!ArrayBuffer.isView(given) && !["ArrayBuffer", "Response", "WebAssembly.Module"].includes(type)) {
    return builtIn(packed);
  }
  return { name: `the ${type} that it was given`, read: () => Promise.resolve(given as Compilable) };
}

/** A function that loads a module once. After a failure, the next call tries again. @internal */
export function loader(
  module: string,
  instantiate: (source: Compilable) => Promise<void>,
): (origin: Origin) => Promise<void> {
  let loading: Promise<void> | undefined;
  const load = async (origin: Origin) => instantiate(await origin.read());
  return (origin) =>
    (loading ??= load(origin).catch((cause: unknown) => {
      loading = undefined;
      const cure = `Give init() the URL, the bytes or the compiled module of "gridsweep/${module}.wasm".`;
      throw new Error(`gridsweep could not load its WebAssembly from ${origin.name} (${String(cause)}). ${cure}`, {
        cause,
      });
    }));
}

export function notLoaded(): Error {
  return new Error("gridsweep is not loaded yet: `await init()` before any other call");
}
