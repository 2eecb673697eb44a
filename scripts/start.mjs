import { build } from "./lib/build.mjs";
import { requestedPort, serveAndAnnounce } from "./lib/server.mjs";

const port = requestedPort();
await build();
await serveAndAnnounce(port);
