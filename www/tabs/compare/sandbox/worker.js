// Runs in the sandbox's worker, as text, after `harness.js`.

import { ask, compile, thrownReply } from "./harness.js";

/** @param {MessageEvent} event */
self.onmessage = ({ data: script, ports: [port] }) => {
  const send = port.postMessage.bind(port);
  // The frame ignores messages, but a flood of them would keep it busy.
  Object.assign(self, { onmessage: null, postMessage: undefined });
  send({ started: true });

  // Only an uncaught syntax error tells its line in every browser. The `throw` keeps code that
  // does parse from running yet.
  self.onerror = (message, _file, line, _column, error) => {
    send({ failure: "throws", note: String(error ?? message), line });
    return true;
  };
  const parse = () => (0, eval)(`throw null;${script}`);
  let parses = false;
  try {
    parse();
  } catch (thrown) {
    parses = thrown === null;
  }
  if (!parses) parse();
  self.onerror = () => true;

  /** @type {Function} */
  let routine;
  try {
    routine = compile(script);
  } catch (thrown) {
    send(thrownReply(thrown));
    return;
  }
  send({ answer: {} });
  /** @type {import("./harness.js").LevelBits | undefined} */
  let level;
  // One reply for each question, so that the page knows which one never came back.
  port.onmessage = ({ data: { questions, watch, newLevel } }) => {
    level = newLevel ?? level;
    for (const question of questions) send(ask(routine, question, level, watch));
  };
};
