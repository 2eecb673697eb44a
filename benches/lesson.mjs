// The lesson and an embedded figure in Chromium: first load, and script time while dragging.

import { sceneText } from "../scripts/lib/lesson.mjs";
import { serve } from "../scripts/lib/server.mjs";
import { started } from "../tests/browser/figure-support.mjs";
import { centreOf, launchChromium } from "../tests/browser/support.mjs";
import { dragTimes, openPage, slowTime } from "./drags.mjs";
import { figure, median, printTable } from "./report.mjs";

/** Drags each figure's first handle, with all the figures started, as they are for a reader at the end. */
async function measureDrags(page) {
  const [elements, rows] = [await page.locator("gridsweep-figure").all(), []];
  for (const element of elements) await started(element);
  // The thread's own clock stops while it waits for a core, so a busy machine does not inflate it.
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const busyTime = async () =>
    1000 * (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;
  for (const element of elements) {
    const handle = (await started(element)).locator(".handle").first();
    if ((await handle.count()) === 0) continue;
    const drag = async () => dragTimes(page, await centreOf(handle), { radius: 15 });
    await drag();
    const [before, times, after] = [await busyTime(), await drag(), await busyTime()];
    const name = await element.evaluate((each) => each.getAttribute("view") ?? each.closest("section").id);
    rows.push([name, figure(median(times)), figure(slowTime(times)), figure((after - before) / times.length)]);
  }
  printTable(
    "Script time in a frame",
    ["Figure", "Median, ms", "95th percentile, ms", "Main thread in all, CPU ms"],
    rows,
  );
}

const [{ url, server }, browser] = [await serve(0), await launchChromium()];
try {
  const [lesson, player, embedded] = [
    await openPage(browser, `${url}learn/`),
    await openPage(browser, `${url}learn/player/`),
    await openPage(browser, `${url}embed/#${sceneText("walk")}`),
  ];
  const sizes = Object.entries({ "Chapter one": lesson, "Chapter two": player, "An embedded 2D figure": embedded });
  printTable(
    `First load in Chromium ${browser.version()}`,
    ["Page", "Gzipped, kB"],
    sizes.map(([name, { gzipped }]) => [name, figure(gzipped / 1000)]),
  );
  await measureDrags(lesson.page);
} finally {
  await browser.close();
  server.close();
}
