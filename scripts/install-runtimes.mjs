import { installRuntimes } from "./lib/runtimes.mjs";

installRuntimes();
