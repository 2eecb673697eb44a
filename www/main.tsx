import { render } from "preact";
import { init_core } from "../js/core.js";
import { App } from "./app/App.js";
import { startSession } from "./share/session.js";
import { messageOf } from "./text/errors.js";

async function start(root: HTMLElement): Promise<void> {
  await init_core();
  await startSession();
  root.replaceChildren();
  render(<App />, root);
}

function showFailure(root: HTMLElement, error: unknown): void {
  const message = root.querySelector("#splash-message") ?? root;
  message.setAttribute("role", "alert");
  message.textContent =
    `The page could not start. ${messageOf(error)}. ` +
    "Check your connection and that WebAssembly is allowed in this browser, then reload.";
}

const root = document.getElementById("app") ?? document.body;
start(root).catch((error: unknown) => showFailure(root, error));
