import { installRuntimes } from "./lib/runtimes.mjs";

await installRuntimes();
