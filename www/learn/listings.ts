/** The buttons over the lesson's listings. */

import { copy } from "../ui/clipboard.js";

const LABEL_SHOWN_MS = 2000;

export function addButton(listing: Element, label: string, onClick: () => void): HTMLButtonElement {
  const bar =
    listing.querySelector(".code-tools") ?? Object.assign(document.createElement("div"), { className: "code-tools" });
  listing.firstElementChild?.after(bar);
  return bar.appendChild(Object.assign(document.createElement("button"), { textContent: label, onclick: onClick }));
}

export function addCopyButton(listing: Element): void {
  async function onCopy(): Promise<void> {
    button.textContent = (await copy(`${listing.querySelector("pre")?.textContent}\n`))
      ? "Copied"
      : "Select it to copy";
    setTimeout(() => (button.textContent = "Copy"), LABEL_SHOWN_MS);
  }
  const button = addButton(listing, "Copy", () => void onCopy());
  button.ariaLive = "polite";
}

export function unfoldForPrint(listings: readonly HTMLDetailsElement[]): void {
  addEventListener("beforeprint", () => {
    const closed = listings.filter(({ open }) => !open);
    for (const listing of closed) listing.open = true;
    addEventListener("afterprint", () => closed.forEach((listing) => (listing.open = false)), { once: true });
  });
}
