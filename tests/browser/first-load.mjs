import { gzipSync } from "node:zlib";

/** Goes to `url`, and returns the gzipped size in bytes of all that the page fetches before it falls quiet. */
export async function firstLoad(page, url) {
  const bodies = [];
  const collect = (response) => response.ok() && bodies.push(response.body());
  page.on("response", collect);
  // On a busy machine the network can fall quiet before the scripts have asked for the core.
  await Promise.all([
    page.waitForResponse(/\.wasm$/, { timeout: 60_000 }),
    page.goto(url, { waitUntil: "networkidle" }),
  ]);
  page.off("response", collect);
  return (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
}
