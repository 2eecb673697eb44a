// The linter holds the code to the browsers that the docs name.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { ESLint } from "eslint";
import { PACKAGE_BROWSERS, PAGE_BROWSERS } from "../../scripts/lib/browser-support.mjs";
import { inRoot, ROOT } from "../../scripts/lib/run.mjs";

const eslint = new ESLint({ cwd: ROOT });

/** What the project's linter says of browsers, were `code` the text of a file. */
async function complaints(path, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath: inRoot(path) });
  assert.deepEqual(
    messages.filter(({ fatal }) => fatal),
    [],
  );
  return messages.filter(({ ruleId }) => ruleId === "gridsweep/browser-support").map(({ message }) => message);
}

test("the linter's browsers are those that the docs name", () => {
  const named = ({ chrome, firefox, safari }) => `Chrome or Edge ${chrome}, Firefox ${firefox} or Safari ${safari}`;
  assert.ok(readFileSync(inRoot("README.md"), "utf8").includes(named(PAGE_BROWSERS)));
  assert.ok(readFileSync(inRoot("docs/contributing.md"), "utf8").includes(named(PACKAGE_BROWSERS)));
});

test("it refuses statics, methods and globals that one of them lacks", async () => {
  const code = `
    URL.canParse("a");
    document.querySelector("p")?.showPopover();
    document.body.checkVisibility();
    requestIdleCallback(() => new Highlight());
    new URL("a").searchParams.get([1].toSorted().join());`;
  const found = await complaints("www/ui/address.ts", code);
  assert.equal(found[0], "URL.canParse is missing from chrome 111, edge 111, safari 16.4.");
  assert.deepEqual(
    found.map((message) => message.split(" ")[0]),
    ["URL.canParse", "HTMLElement.showPopover", "Element.checkVisibility", "Window.requestIdleCallback", "Highlight"],
  );
});

test("the package is held to its own, older browsers", async () => {
  assert.match(
    String(await complaints("js/figure.ts", "[1].toSorted();")),
    /^Array.toSorted is missing from chrome 96/,
  );
});
