import { button, openTab, textOf } from "./support.mjs";

export async function openCompare(site, t, options) {
  const page = await site.open(t, options);
  await openTab(page, "Compare");
  await page.getByText("Common routines").waitFor();
  return page;
}

export const editor = (page) => page.getByRole("textbox", { name: "Your routine's code" });

export async function openEditor(page) {
  const toggle = page.locator(".own button[aria-expanded]");
  if ((await toggle.getAttribute("aria-expanded")) === "false") await toggle.click();
}

export async function writeCode(page, code) {
  await openEditor(page);
  await editor(page).press("ControlOrMeta+a");
  await page.keyboard.insertText(code);
}

/** Runs the code on the scene, and gives the verdict or the reason why there is none. */
export async function runCode(page, code) {
  await writeCode(page, code);
  await button(page, "Run").click();
  return textOf(page.locator(".own .verdict, .own [role=alert]"));
}

/** Searches, and gives the report's summary. */
export async function findFailure(page) {
  await button(page, "Find a failure").click();
  await page.getByRole("progressbar").waitFor({ state: "detached" });
  return textOf(page.locator(".findings-summary"));
}
