// Runs in the sandbox's worker, as text, after `harness.js`.

import { ask, asScript, compile, STATUS, thrownReply, withoutAnswer } from "./harness.js";

/** @param {MessageEvent} event */
self.onmessage = ({ data: { source, entry }, ports: [port] }) => {
  const send = port.postMessage.bind(port);
  // The frame ignores messages, but a flood of them would keep it busy.
  Object.assign(self, { onmessage: null, postMessage: undefined });
  send({ started: true });

  // Only an uncaught syntax error tells its line in every browser. The `throw` keeps code that
  // does parse from running yet.
  self.onerror = (message, _file, line, _column, error) => {
    send({ ...withoutAnswer(STATUS.throws, String(error ?? message)), line });
    return true;
  };
  const parse = () => (0, eval)(`throw null;${asScript(source)}`);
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
    routine = compile(source, entry);
  } catch (thrown) {
    send(thrownReply(thrown));
    return;
  }
  send(withoutAnswer(STATUS.clear));
  /** @type {import("./harness.js").LevelBits | undefined} */
  let level;
  // One reply for each case, so that the page knows which one never came back.
  port.onmessage = ({ data: { records, watch, newLevel } }) => {
    level = newLevel ?? level;
    for (const record of records) send(ask(routine, record, level, watch));
  };
};
