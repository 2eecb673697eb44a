// `figure.js` in a page of another origin, and `embed/` in an iframe.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { after, before, test } from "node:test";
import { sceneText } from "../../scripts/lib/lesson.mjs";
import { readout, started } from "./figure-support.mjs";
import { firstLoad } from "./first-load.mjs";
import {
  assertAccessible,
  button,
  centreOf,
  detailsToggle,
  DESKTOP,
  drag,
  PHONE,
  pointIn,
  settled,
  textOf,
  touch,
  useSite,
} from "./support.mjs";

const site = useSite();
const WALK = sceneText("walk");
const RELEASED = readFileSync(new URL("../fixtures/scenes/version-1.link", import.meta.url), "utf8");

const host = { body: "" };
before(async () => {
  host.server = createServer((_, response) =>
    response.writeHead(200, { "content-type": "text/html; charset=utf-8", "content-security-policy": host.policy }).end(
      `<!doctype html><html lang="en"><title>Host</title><meta name="viewport" content="width=device-width">
       <script type="module" src="${site.url}figure.js"></script>
       <main><h1>Host</h1>${host.body}<div style="height: 3000px"></div></main>`,
    ),
  );
  await new Promise((done) => host.server.listen(0, "127.0.0.1", done));
  host.url = `http://127.0.0.1:${host.server.address().port}/`;
});
after(() => host.server.close());

const tag = (scene, more = "") => `<gridsweep-figure scene="${scene}" ${more}></gridsweep-figure>`;

/** Opens a page that holds `body`. The test fails if the page throws or touches storage. */
async function openHost(t, body, options = DESKTOP, policy = "") {
  const context = await site.browser.newContext(options);
  const [page, faults] = [await context.newPage(), []];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.text() === "storage" && faults.push("touched storage"));
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
      Object.defineProperty(window, name, { get: () => console.log("storage") });
    }
  });
  t.after(() => context.close().then(() => assert.deepEqual(faults, [])));
  Object.assign(host, { body, policy });
  await firstLoad(page, host.url);
  return { page, figures: page.locator("gridsweep-figure") };
}

const stepOf = (figure) => textOf(figure.locator(".scrubber span"));
const scrolled = (page) => page.waitForFunction(() => scrollY > 50);

test("a figure from another origin steps, drags and opens in the tool", async (t) => {
  const { page, figures } = await openHost(t, tag(WALK));
  const figure = await started(figures);
  const opening = await readout(figure);
  await button(figure, "Step forward").click();
  assert.notEqual(await readout(figure), opening);
  await assertAccessible(page);

  const link = figure.getByRole("link", { name: "Open in the tool" });
  await button(figure, "To handle").press("Shift+ArrowLeft");
  await page.waitForTimeout(500);
  const [tool] = await Promise.all([page.context().waitForEvent("page"), link.click()]);
  await detailsToggle(tool).click();
  assert.deepEqual(await pointIn(tool, "To"), [5.25, 3.9]);
  await tool.close();
  await button(figure, "Reset").click();
  assert.equal(await readout(figure), opening);
});

test("a figure works under the policy that the docs ask for", async (t) => {
  const { origin } = new URL(site.url);
  const policy = `default-src 'none'; script-src ${origin} 'wasm-unsafe-eval'; connect-src ${origin}`;
  const { figures } = await openHost(t, tag(WALK), DESKTOP, policy);
  const [[x], box] = [await centreOf(button(await started(figures), "To handle")), await figures.boundingBox()];
  assert.ok(x > box.x + box.width / 2 && box.height > 300, "its styles apply");
});

test("a handle cannot be dragged out of reach", async (t) => {
  const { page, figures } = await openHost(t, tag(WALK, 'style="width: 500px"'));
  const handle = button(await started(figures), "To handle");
  const start = await centreOf(handle);
  await drag(page, start, [1200, 800]);
  const [[x, y], box] = [await centreOf(handle), await figures.locator("canvas").boundingBox()];
  assert.ok(x > start[0] && x < box.x + box.width && y < box.y + box.height);
});

test("two figures are dragged and stepped apart, and keys go only to the one that has the focus", async (t) => {
  const { page, figures } = await openHost(t, tag(WALK) + tag(WALK));
  const [first, second] = [await started(figures.first()), await started(figures.last())];
  const opening = await stepOf(first);
  await page.keyboard.press("ArrowRight");
  assert.deepEqual([await stepOf(first), await stepOf(second)], [opening, opening]);
  await second.locator("canvas").click({ position: { x: 50, y: 50 } });
  await page.keyboard.press("ArrowRight");
  assert.equal(await stepOf(first), opening);
  assert.notEqual(await stepOf(second), opening);
  assert.deepEqual(await first.evaluate((element) => [-1, -1, 2, 1000].map((by) => element.step(by))), [
    true,
    false,
    true,
    false,
  ]);
  assert.equal(await stepOf(first), await stepOf(second));

  const text = await readout(first);
  const start = await centreOf(button(second, "From handle"));
  await drag(page, start, [start[0] - 20, start[1] + 20]);
  assert.equal(await readout(first), text);
  assert.notEqual(await readout(second), text);
  await page.keyboard.press("Control+z");
  await settled(page);
  assert.equal(await readout(second), text);
});

for (const [name, scene] of Object.entries({ "2D": WALK, "3D": sceneText("voxels") })) {
  test(`the wheel and a swipe over a ${name} figure scroll the page`, async (t) => {
    const { page, figures } = await openHost(t, tag(scene, 'controls="all"'), PHONE);
    const { x, y, height } = await (await started(figures)).locator("canvas[role]").boundingBox();
    const spot = [x + 45, y + height - 25];
    await page.mouse.move(...spot);
    await page.mouse.wheel(0, 200);
    await scrolled(page);
    await page.evaluate(() => scrollTo(0, 0));
    await touch(
      page,
      [0, 30, 70, 120, 170].map((up) => [[spot[0], spot[1] - up]]),
    );
    await scrolled(page);
  });
}

test("every kind of scene fits 320 px, and no style crosses its edge", async (t) => {
  const style = "<style>* { color: rgb(200, 0, 0); font: 30px serif; --x: lime } button { display: none }</style>";
  const scenes = [WALK, RELEASED.trim(), ...["crossing", "voxels"].map(sceneText)];
  const body = scenes.flatMap((scene) => [tag(scene), tag(scene, 'controls="all" panel="full"')]).join("");
  const { page, figures } = await openHost(t, style + body, { ...PHONE, viewport: { width: 336, height: 640 } });
  for (const figure of await figures.all()) {
    await started(figure);
    const looks = await figure.locator(".frame").evaluate((frame) => {
      const { color, fontSize } = getComputedStyle(frame);
      return [color, fontSize, frame.offsetWidth, frame.scrollWidth <= frame.clientWidth];
    });
    assert.deepEqual(looks, ["rgb(28, 34, 48)", "15px", 320, true]);
  }
  assert.equal(await page.evaluate(() => document.styleSheets.length + document.adoptedStyleSheets.length), 1);
});

test("the options choose the controls, the panel and the theme, and can change", async (t) => {
  const { page, figures } = await openHost(t, tag(WALK, 'controls="none" panel="none" theme="dark" tool="none"'));
  const figure = await started(figures);
  const paper = () =>
    figure.locator("canvas").evaluate((canvas) => canvas.getContext("2d").getImageData(2, 2, 1, 1).data[0]);
  assert.equal(await figure.locator(".transport, .readout, .panel, a").count(), 0);
  assert.ok((await paper()) < 40);

  await page.emulateMedia({ colorScheme: "dark" });
  await figure.evaluate((element) => {
    for (const option of Object.entries({ controls: "all", panel: "full", theme: "light" }))
      element.setAttribute(...option);
  });
  await button(figure, "Zoom in").waitFor();
  await figure.locator(".step-table").waitFor();
  await settled(page);
  assert.ok((await paper()) > 240);
  await assertAccessible(page);
});

test("a bad scene or option shows a message in place, and a new scene replaces it", async (t) => {
  const bad = [
    tag(WALK.slice(0, -9)),
    tag(""),
    tag("scene9.AAAA"),
    tag(WALK, 'theme="<i>blue"'),
    tag(WALK, 'tool="javascript:0"'),
  ];
  const { page, figures } = await openHost(t, bad.join(""));
  await page
    .getByRole("alert")
    .nth(bad.length - 1)
    .waitFor();
  const messages = await page.getByRole("alert").allInnerTexts();
  [/damaged or cut off/, /no scene/, /newer gridsweep/, /auto, light, dark, not “<i>blue”/, /web address/].forEach(
    (cause, index) => assert.match(messages[index], cause),
  );
  await figures.first().evaluate((element, scene) => element.setAttribute("scene", scene), `${site.url}#${WALK}`);
  await started(figures.first());
});

test("in an iframe the picture gets most of the room, and the wheel scrolls the page", async (t) => {
  const frame = `<iframe title="Figure" width="700" height="450" src="${site.url}embed?theme=dark#${WALK}"></iframe>`;
  const { page } = await openHost(t, frame);
  const inside = page.frameLocator("iframe");
  const box = await inside.locator("canvas").boundingBox();
  assert.ok((box.width * box.height) / (700 * 450) > 0.7);
  assert.ok(await inside.locator("html").evaluate((root) => root.scrollHeight <= root.clientHeight));
  assert.equal(await inside.locator(".theme-dark").count(), 1);
  await page.mouse.move(box.x + 100, box.y + 100);
  await page.mouse.wheel(0, 200);
  await scrolled(page);
});

test("the iframe's page is accessible, and follows its fragment", async (t) => {
  const page = await site.open(t, { path: `embed/#${WALK}` });
  await assertAccessible(page);
  await page.evaluate((scene) => (location.hash = scene), sceneText("crossing"));
  await button(page, "B1 handle").waitFor();
});

/** Parents of the kinds that blog themes have, around a `%`. Each is in a column of at most 640 px. */
const LAYOUTS = {
  block: "<div>%</div>",
  "centring flex row": '<div style="display: flex; justify-content: center">%</div>',
  "centring flex column": '<div style="display: flex; flex-direction: column; align-items: center">%</div>',
  "grid that centres its items": '<div style="display: grid; place-items: center">%</div>',
  "grid that centres its tracks": '<div style="display: grid; place-content: center">%</div>',
  "figure in a centring flex":
    '<div style="display: flex; justify-content: center"><figure style="margin: 0">%</figure></div>',
  "figure as a table": '<figure style="display: table; margin: auto">%<figcaption>A caption</figcaption></figure>',
  "centred inline block": '<p style="text-align: center"><span style="display: inline-block">%</span></p>',
  "table cell": '<table style="border-spacing: 0"><tr><td style="padding: 0">%</td></tr></table>',
  "open details": "<details open><summary>More</summary>%</details>",
  "right to left": '<div dir="rtl">%</div>',
};

for (const [device, options] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test(`a figure is as wide as its column in the layouts of blogs: ${device}`, async (t) => {
    const parents = Object.values(LAYOUTS).map((layout) => layout.replace("%", tag(WALK)));
    const { page, figures } = await openHost(
      t,
      `<article style="max-width: 640px">${parents.join("")}</article>`,
      options,
    );
    const column = (await page.locator("article").boundingBox()).width;
    for (const [at, name] of Object.keys(LAYOUTS).entries()) {
      const figure = await started(figures.nth(at));
      const [whole, picture] = [await figure.boundingBox(), await figure.locator("canvas").boundingBox()];
      assert.deepEqual([whole.width, picture.width, picture.height >= 240], [column, column - 2, true], name);
    }
  });
}

test("an iframe with all the controls has a picture to see on a phone, and the rest within reach", async (t) => {
  const frames = [450, 540].map(
    (height) => `<iframe title="${height}" width="700" height="${height}" style="border: 0; max-width: 100%"
      src="${site.url}embed/?controls=all#${WALK}"></iframe>`,
  );
  const { page } = await openHost(t, frames.join(""), PHONE);
  for (const title of ["450", "540"]) {
    const frame = page.frameLocator(`iframe[title="${title}"]`);
    await page.locator(`iframe[title="${title}"]`).scrollIntoViewIfNeeded();
    const [picture, tools] = [
      await frame.locator("canvas").boundingBox(),
      await frame.locator(".stage-tools").boundingBox(),
    ];
    assert.ok(picture.height >= 235, `${title}: ${picture.height}`);
    assert.ok(tools.width * tools.height < 0.06 * picture.width * picture.height, title);
    await button(frame, "Reset").tap();
  }
});
