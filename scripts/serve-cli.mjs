#!/usr/bin/env node
import { requestedPort, serveAndAnnounce } from "./lib/server.mjs";

await serveAndAnnounce(requestedPort());
