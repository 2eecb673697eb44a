import { render } from "preact";
import { init_core } from "../../js/core.js";
import { startSession } from "../io/storage/session.js";
import { messageOf } from "../../common/errors.js";
import { createStore } from "../model/store.js";
import { App } from "./App.js";

async function start(root: HTMLElement): Promise<void> {
  await init_core();
  const store = await startSession(createStore);
  root.replaceChildren();
  render(<App store={store} />, root);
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
