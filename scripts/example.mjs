// Serves `examples/platformer`, and reloads it when a file changes.

import { build } from "./lib/build.mjs";
import { inRoot } from "./lib/run.mjs";

await build();
// The build has installed vite, which a fresh checkout lacks.
const { createServer } = await import("vite");
const server = await createServer({ root: inRoot("examples/platformer"), configFile: false });
(await server.listen()).printUrls();
