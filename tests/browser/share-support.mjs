// Opening, pasting and saving, as a user does them.

import { readFile } from "node:fs/promises";
import { deflateSync } from "node:zlib";
import { dice } from "../package/dice.mjs";
import { button, field, settled, textOf } from "./support.mjs";

export const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

export const fixture = (path) => readFile(new URL(`../fixtures/${path}`, import.meta.url), "utf8");
export const caption = (page) => textOf(page.locator(".caption p"));
export const problem = (page) => textOf(page.locator(".notice.problem p"));
export const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());
export const checkbox = (page, name) => page.getByRole("checkbox", { name });
/** The list that says what a level's value is made into. */
export const roleOf = (page, name) => page.getByRole("combobox", { name });

export async function pickFromMenu(page, menu, title) {
  await button(page, menu).click();
  await page.locator(".menu-item", { has: page.getByText(title, { exact: true }) }).click();
}

export async function chooseFile(page, name, content) {
  const chooser = page.waitForEvent("filechooser");
  await pickFromMenu(page, "Open", "Level or scene file…");
  await (await chooser).setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });
}

export function drop(page, name, text) {
  return page.evaluate(
    ([name, text]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], name));
      for (const type of ["dragover", "drop"]) {
        document.body.dispatchEvent(new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true }));
      }
    },
    [name, text],
  );
}

/** Needs a page that was opened with `CLIPBOARD`. */
export async function paste(page, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("ControlOrMeta+V");
}

/** What the level dialog says under its preview, once that has caught up. */
export async function previewed(page) {
  await settled(page);
  return textOf(page.locator('.level-result[aria-busy="false"]'));
}

export async function confirmLevel(page) {
  await button(page, "Open level").click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await settled(page);
}

export async function downloaded(page, start) {
  const download = page.waitForEvent("download");
  await start();
  return readFile(await (await download).path());
}

export const exported = (page, title) => downloaded(page, () => pickFromMenu(page, "Export", title));
export const sceneFile = async (page) => JSON.parse(await exported(page, "Scene file"));

export async function linkOf(page) {
  await button(page, "Share").click();
  const link = await field(page, "Link").inputValue();
  await button(page, "Close").click();
  return link;
}

export async function reload(page) {
  await page.reload();
  await page.getByRole("status").first().waitFor();
  await settled(page);
}

/** The bytes of a PNG image: a row of 16 px squares in these colours. */
export async function imageOf(page, colours) {
  const address = await page.evaluate((colours) => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 16 * colours.length, height: 16 });
    const context = canvas.getContext("2d");
    colours.forEach((fillStyle, at) => Object.assign(context, { fillStyle }).fillRect(16 * at, 0, 16, 16));
    return canvas.toDataURL();
  }, colours);
  return Buffer.from(address.split(",")[1], "base64");
}

/** A square Tiled map of 16 px tiles, of which about `share` are solid. */
export function noisyMap(side, share, seed = 1) {
  const [cells, roll] = [new Uint32Array(side * side), dice(seed)];
  for (let index = 0; index < cells.length; index++) cells[index] = Number(roll() < share);
  const data = deflateSync(cells, { level: 1 }).toString("base64");
  const size = `width="${side}" height="${side}"`;
  return `<map orientation="orthogonal" ${size} tilewidth="16" tileheight="16">
    <layer name="Walls" ${size}><data encoding="base64" compression="zlib">${data}</data></layer></map>`;
}

/** Loads an address anew, even if only its fragment differs. */
export async function visit(page, url) {
  await page.goto("about:blank");
  await page.goto(url);
  await page.getByRole("status").first().waitFor();
}

/** The history in IndexedDB, newest first, each entry with its scene file's text. */
export function storedScenes(page) {
  return page.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open("gridsweep"));
    const transaction = database.transaction(["entries", "files"]);
    const [entries, files] = await Promise.all(
      ["entries", "files"].map((name) => done(transaction.objectStore(name).getAll())),
    );
    database.close();
    return entries.map((entry, index) => ({ ...entry, file: files[index] })).sort((a, b) => b.time - a.time);
  });
}

/** Opens the dialog, which first stores what is unsaved, and gives its scenes' buttons. */
export async function openRecent(page) {
  await pickFromMenu(page, "Open", "Recent scenes…");
  await page.locator('.recent-scenes[aria-busy="false"]').waitFor({ state: "attached" });
  return page.locator(".recent-scene");
}
