/** Asks the user's program questions, and works out what went wrong when it does not answer. */

import { setImmediate } from "node:timers/promises";
import type { Plan } from "../common/judge/judge.js";
import type { Case, Reply } from "../common/judge/questions.js";
import { resemblesAnswer, shown } from "./lines.js";
import { Running } from "./process.js";

/** In milliseconds. The first answer may have to wait for a compiler or an engine to start. */
const LIMITS = { first: 10_000, answer: 3000, guess: 150, ending: 1000 };
/** A guess at a smaller case may also take this many times as long as the program's usual answer. */
const GUESS_PATIENCE = 20;

const FLUSHING = "Flush after each answer: flush=True in Python, io.flush() in Lua, fflush(stdout) in C.";
const IF_SLOW = "If it is only slow, raise --timeout.";

function exampleFor({ query, dimension }: Plan): string {
  const point = dimension === 3 ? "[2, 0.5, 1]" : "[2, 0.5]";
  return query === "box" ? `{"position": ${point}}` : `{"hit": false} or {"hit": true, "point": ${point}}`;
}

/** The program does not keep to the protocol, so its routine cannot be judged. */
function breach(cause: string, question: Case, output: readonly string[] = []): Error {
  const printed = output.map((line) => `\n  | ${line}`).join("");
  return new Error(`${cause}\n  Case: ${JSON.stringify(question)}${printed && `\n  It printed:${printed}`}`);
}

function startFailure(file: string, { code, message }: NodeJS.ErrnoException): Error {
  const reason =
    code === "EACCES"
      ? "it is not executable. Name its interpreter first, as in: -- python3 check.py"
      : code !== "ENOENT"
        ? message
        : file.includes(" ")
          ? "there is no such program. It is started without a shell, so give its arguments as separate words."
          : "there is no such program on the PATH. One in this folder is named with ./ before it.";
  return new Error(`Could not start "${file}": ${reason}`);
}

export class Program {
  #running: Running | undefined;
  /** The first case that it answered. Until there is one, a failure is put down to its plumbing and not its routine. */
  #answered: Case | undefined;
  /** In milliseconds, for each answer of the latest batch. */
  #pace = 0;
  /** Questions are sent many at a time, unless that has hidden which of them went unanswered. */
  #isOneByOne = false;
  readonly #limits: typeof LIMITS;

  constructor(
    readonly command: string[],
    readonly plan: Plan,
    seconds?: number,
  ) {
    const limit = seconds && seconds * 1000;
    this.#limits = limit ? { ...LIMITS, first: limit, answer: limit } : LIMITS;
  }

  /** The replies, in order. They end early at one after which the program had to be stopped. */
  async ask(questions: Case[], isGuess: boolean): Promise<Reply[]> {
    const replies: Reply[] = [];
    while (replies.length < questions.length && !replies.at(-1)?.stopped) {
      // After a restart, a case that it is known to answer tells a slow start from a hang.
      if (!this.#running && this.#answered) await this.#exchange([this.#answered], this.#limits.first, false);
      const isFresh = !this.#running;
      const count = isFresh || this.#isOneByOne ? 1 : questions.length;
      const { first, answer, guess } = this.#limits;
      const limit = isFresh ? first : isGuess ? Math.min(guess + GUESS_PATIENCE * this.#pace, answer) : answer;
      const [began, asked] = [performance.now(), questions.slice(replies.length, replies.length + count)];
      replies.push(...(await this.#exchange(asked, limit, isGuess)));
      if (!isFresh && this.#running) this.#pace = (performance.now() - began) / asked.length;
    }
    return replies;
  }

  /** Lets the program end by itself, as it should when its input does, and then makes sure. */
  async finish(): Promise<void> {
    this.#running?.closeInput();
    await this.#running?.until(Infinity, this.#limits.ending);
    this.stop();
  }

  stop(): void {
    this.#running?.discard();
    this.#running = undefined;
  }

  /** Returns no replies if the questions are to be asked again. */
  async #exchange(questions: Case[], limit: number, isGuess: boolean): Promise<Reply[]> {
    const running = (this.#running ??= new Running(this.command));
    running.send(questions.map((question) => JSON.stringify(question)));
    await running.until(questions.length, limit);
    if (running.startError) throw startFailure(this.command[0], running.startError);
    const replies = running.replies.splice(0);
    if (replies.length > questions.length) {
      const cause = "The program printed more answers than there were cases. Every line that is a JSON object counts";
      throw breach(`${cause} as an answer, so print anything else as plain text or to standard error.`, questions[0]);
    }
    if (!this.#answered && replies.length > 0) this.#checkFirst(replies[0], questions[0]);
    if (replies.length === questions.length) {
      // Standard error is a pipe of its own, so what was written there before the answer may be read just after it.
      await setImmediate();
      replies.at(-1)?.output?.push(...running.output.splice(0));
      return replies;
    }

    const question = questions[replies.length];
    // A guess needs no diagnosis, since the smallest case is asked about again with the full limit.
    const silence = (): Reply | Promise<Reply | undefined> =>
      isGuess ? { failure: "hangs" } : this.#silence(running, questions, limit);
    const failure = running.ending ? this.#crash(running, question) : await silence();
    this.stop();
    return failure ? [...replies, { ...failure, stopped: true, output: running.output }] : [];
  }

  #checkFirst({ answer, note, output }: Reply, question: Case): void {
    const needed = this.plan.query === "box" ? "position" : "hit";
    if (answer && needed in answer) return void (this.#answered = question);
    const problem = note ?? `${shown(JSON.stringify(answer))} has no "${needed}"`;
    const cause = `The program's first answer is not one to --query ${this.plan.query}: ${problem}.`;
    throw breach(`${cause} An answer is like ${exampleFor(this.plan)}.`, question, output);
  }

  #crash({ ending, output }: Running, question: Case): Reply {
    if (!this.#answered) throw breach(`The program ended with ${ending} before it gave an answer.`, question, output);
    if (ending !== "exit status 0") return { failure: "crashes", note: `it ended with ${ending}` };
    throw breach("The program ended while cases were left. It must read lines until its input ends.", question, output);
  }

  /** Closing its input shows whether a silent program is stuck, holding answers back, or waiting for more. */
  async #silence(running: Running, questions: Case[], limit: number): Promise<Reply | undefined> {
    const [question] = questions;
    const seconds = limit / 1000;
    const lacksNewline = resemblesAnswer(running.unfinished.stdout);
    running.closeInput();
    await running.until(Infinity, this.#limits.ending);
    const { output, ending, replies } = running;
    if (this.#answered && !ending) return { failure: "hangs", note: `it was stopped after ${seconds} s` };
    if (questions.length > 1) return void (this.#isOneByOne = true);

    const nonsense = output.findLast(resemblesAnswer);
    if (lacksNewline) throw breach("The program did not end its answer with a newline.", question, output);
    if (replies.length > 0 && this.#answered) return { failure: "hangs", note: `it took over ${seconds} s` };
    if (replies.length > 0) {
      const cause = "The program buffers its output, or reads all its input first: it answered only when its input was";
      throw breach(`${cause} closed, after ${seconds} s. ${FLUSHING} ${IF_SLOW}`, question, output);
    }
    if (nonsense ?? (ending && output.length > 0)) {
      const cause = `The program printed ${nonsense ?? output.at(-1)}, which is not a JSON object on one line.`;
      throw breach(`${cause} An answer is like ${exampleFor(this.plan)}.`, question, output);
    }
    if (ending) throw breach("The program read a case and printed no answer to it.", question, output);
    throw breach(`The program hangs: it gave no answer in ${seconds} s, and was stopped. ${IF_SLOW}`, question, output);
  }
}
