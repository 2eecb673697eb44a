/** Loading a WebAssembly module in a browser, a bundle or Node. */

type Instantiate<Exports> = (source: { module_or_path: BufferSource | URL }) => Promise<Exports>;

async function source(url: URL): Promise<BufferSource | URL> {
  if (url.protocol !== "file:") return url;
  // Named through a variable so that bundlers leave it alone.
  const files = "node:fs/promises";
  const { readFile } = (await import(/* @vite-ignore */ /* webpackIgnore: true */ files)) as {
    readFile: (url: URL) => Promise<BufferSource>;
  };
  return readFile(url);
}

/** A function that loads the module once. After a failure, the next call tries again. */
export function loader<Exports>(instantiate: Instantiate<Exports>, url: () => URL): () => Promise<Exports> {
  let loading: Promise<Exports> | undefined;
  return () =>
    (loading ??= source(url())
      .then((module_or_path) => instantiate({ module_or_path }))
      .catch((cause: unknown) => {
        loading = undefined;
        throw new Error(`gridsweep could not load its WebAssembly from ${url().href}`, { cause });
      }));
}

export function notLoaded(): Error {
  return new Error("gridsweep is not loaded yet: `await init()` before any other call");
}
