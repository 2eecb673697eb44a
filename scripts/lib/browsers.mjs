// Finds the browsers that the tests drive, and installs them where that is possible.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { installDebianPackages } from "./debian.mjs";
import { fail } from "./run.mjs";

const BROWSERS = {
  chromium: {
    setting: "CHROMIUM_PATH",
    debian: "chromium",
    programs: ["chromium", "chromium-browser", "google-chrome"],
    places: [
      "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
      "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
    ],
  },
  firefox: {
    setting: "FIREFOX_PATH",
    debian: "firefox-esr",
    programs: ["firefox-esr", "firefox"],
    places: ["/Applications/Firefox.app/Contents/MacOS/firefox", "C:\\Program Files\\Mozilla Firefox\\firefox.exe"],
  },
};

/** @param {keyof typeof BROWSERS} name */
export function findBrowser(name) {
  const { setting, programs, places } = BROWSERS[name];
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = programs.flatMap((program) => folders.map((folder) => join(folder, program)));
  return [process.env[setting] ?? "", ...onPath, ...places].find((path) => existsSync(path));
}

/** Installs Debian's packages when run as root, as in a container. Otherwise says what is missing. */
export async function setUpBrowsers() {
  const missing = () => /** @type {const} */ (["chromium", "firefox"]).filter((name) => !findBrowser(name));
  const packages = missing().map((name) => BROWSERS[name].debian);
  if (packages.length) await installDebianPackages([...packages, "fonts-liberation"]);
  for (const name of missing()) {
    const { debian, setting } = BROWSERS[name];
    fail(`the tests need ${name}: install it (Debian: \`sudo apt install ${debian}\`), or set ${setting} to it.`);
  }
}
