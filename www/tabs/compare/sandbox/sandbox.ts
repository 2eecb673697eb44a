/**
 * Runs a routine where it can do no harm: in a worker, inside a frame with an origin of its own and
 * a policy that allows no request. Both are made from text, so the host has nothing to configure.
 */

import { LONGEST_ANSWER } from "../../../../common/format/comparison.js";
import { type Case, FAILURES } from "../../../../common/judge/questions.js";
import { asScript, type LevelBits, MOST_LOOKED, type Reply } from "./harness.js";
import harnessText from "./harness.js?raw";
import workerText from "./worker.js?raw";

/** For one case, in milliseconds. */
export const TIME_LIMIT = 1000;
const START_LIMIT = 15_000;
const TICK = 50;
const LONGEST_NOTE = 300;

// The worker inherits the policy. The routine never runs in the frame itself, which could navigate.
const FRAME = `<!doctype html>
<meta http-equiv="Content-Security-Policy"
  content="default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src blob:">
<script>
  onmessage = ({ source, data, ports }) => {
    if (source !== parent) return;
    self.worker = new Worker(URL.createObjectURL(new Blob([data.script], { type: "text/javascript" })));
    worker.postMessage(data.job, [...ports]);
  };
</script>`;

const SCRIPT = `(() => {"use strict";${asScript(harnessText)}\n${workerText.replace(/^import .*/m, "")}})()`;

export interface Job {
  /** For `compile`. It has the lines of the source, and one more. */
  script: string;
  /** The function that it offers. */
  name: string;
}

/** The code could not be loaded: it does not parse, lacks the function, or fails outside it. */
export class CodeError extends Error {
  constructor(
    message: string,
    readonly line: number | undefined,
  ) {
    super(message);
  }
}

/** A copy that holds only JSON, or `undefined` for anything that cannot be an answer. */
function plainAnswer(answer: unknown): Reply["answer"] {
  try {
    const text = JSON.stringify(answer);
    return text.startsWith("{") && text.length <= LONGEST_ANSWER ? (JSON.parse(text) as Reply["answer"]) : undefined;
  } catch {
    return undefined;
  }
}

/** The routine shares the worker with the harness, so a reply may hold anything. */
function checked(data: unknown, lines: number): Reply {
  const given = Object(data) as Record<string, unknown>;
  const { note, line, looked } = given;
  const failure = FAILURES.find((name) => name === given.failure);
  const answer = failure ? undefined : plainAnswer(given.answer);
  if (!failure && !answer) return { failure: "malformed", note: "its reply was garbled" };
  const isCells =
    Array.isArray(looked) && looked.length <= 2 * MOST_LOOKED && Array.from(looked).every(Number.isInteger);
  return {
    answer,
    failure,
    note: typeof note === "string" ? note.slice(0, LONGEST_NOTE) : undefined,
    line: typeof line === "number" && line >= 1 ? Math.min(Math.floor(line), lines) : undefined,
    looked: isCells ? (looked as number[]) : undefined,
  };
}

export class Sandbox {
  /** What cases without tiles of their own are played on. */
  level: LevelBits | undefined;
  #sentLevel: LevelBits | undefined;
  #frame: HTMLIFrameElement | undefined;
  #port: MessagePort | undefined;
  readonly #lines: number;

  /** Aborting the signal ends the sandbox for good, and rejects a run that is under way. */
  constructor(
    readonly job: Job,
    readonly signal: AbortSignal,
  ) {
    this.#lines = job.script.split("\n").length - 1;
    signal.addEventListener("abort", () => this.stop(), { once: true });
  }

  /**
   * The replies to the questions, in order. They end early at one that ran out of time; the next run
   * then starts afresh. One run at a time.
   */
  async run(questions: Case[], watch = false, limit = TIME_LIMIT): Promise<Reply[]> {
    this.signal.throwIfAborted();
    const port = this.#port ?? (await this.#start());
    this.signal.throwIfAborted();
    port.postMessage({ questions, watch, newLevel: this.level === this.#sentLevel ? undefined : this.level });
    this.#sentLevel = this.level;
    const replies: Reply[] = await this.#receive(port, questions.length, () => limit);
    if (replies.length < questions.length) {
      this.stop();
      replies.push({ failure: "hangs", note: `it was stopped after ${limit / 1000} s`, stopped: true });
    }
    return replies;
  }

  /** Removing the frame ends its worker, whatever that is doing. */
  stop(): void {
    this.#port?.close();
    this.#frame?.remove();
    this.#port = this.#frame = this.#sentLevel = undefined;
  }

  async #start(): Promise<MessagePort> {
    const { port1, port2 } = new MessageChannel();
    const frame = document.createElement("iframe");
    frame.setAttribute("sandbox", "allow-scripts");
    Object.assign(frame, { hidden: true, title: "Routine sandbox", srcdoc: FRAME });
    frame.onload = () => frame.contentWindow?.postMessage({ script: SCRIPT, job: this.job.script }, "*", [port2]);
    document.body.append(frame);
    [this.#frame, this.#port] = [frame, port1];

    // The first message says that the worker is up, and the second how the code loaded.
    const [up, loaded] = await this.#receive(port1, 2, (received) => (received ? TIME_LIMIT : START_LIMIT));
    if (loaded?.answer) return port1;
    this.stop();
    if (!up) throw new Error("The browser would not start the sandbox that routines run in.");
    const endless = `The code was still running after ${TIME_LIMIT / 1000} s, before ${this.job.name} was called`;
    throw new CodeError(loaded?.note ?? endless, loaded?.line);
  }

  /** Collects `count` replies, or as many as come before a silence of `limit` milliseconds. */
  #receive(port: MessagePort, count: number, limit: (received: number) => number): Promise<Reply[]> {
    return new Promise((resolve, reject) => {
      const replies: Reply[] = [];
      let silence = 0;
      const finish = () => {
        clearInterval(clock);
        port.onmessage = null;
        this.signal.removeEventListener("abort", finish);
        if (this.signal.aborted) reject(this.signal.reason as Error);
        else resolve(replies);
      };
      // Counting ticks, not reading a clock, keeps a stall of the page from being blamed on the routine.
      const clock = setInterval(() => (silence += TICK) > limit(replies.length) && finish(), TICK);
      this.signal.addEventListener("abort", finish);
      port.onmessage = ({ data }) => {
        silence = 0;
        if (replies.push(checked(data, this.#lines)) >= count) finish();
      };
    });
  }
}
