/** One run of the user's program: lines in, lines out, and a sure way to end it. */

import { type ChildProcessWithoutNullStreams, spawnSync } from "node:child_process";
import type { Readable } from "node:stream";
// On Windows it also starts `.cmd` and `.bat` programs, which Node by itself refuses.
import spawn from "cross-spawn";
import type { Reply } from "../common/judge/questions.js";
import { replyIn, shown } from "./lines.js";

const MOST_OUTPUT_LINES = 20;
/** A program that never ends its line must not fill the memory. */
const LONGEST_LINE = 2 ** 20;
const TICK = 25;

/** On POSIX the program gets a process group, so that whatever it starts ends with it, as `cargo run` needs. */
const HAS_GROUPS = process.platform !== "win32";

export class Running {
  /** The replies that nobody has taken yet. */
  readonly replies: Reply[] = [];
  /** Its own latest output, since the last reply. */
  output: string[] = [];
  /** How it ended, once it has: "exit status 1", say. */
  ending: string | undefined;
  /** Why it could not be started at all. */
  startError: NodeJS.ErrnoException | undefined;
  /** What it has printed of a line that it has not ended. */
  readonly unfinished = { stdout: "", stderr: "" };
  readonly #child: ChildProcessWithoutNullStreams;
  #onChange: (() => void) | undefined;

  constructor([file, ...args]: string[]) {
    const child = (this.#child = spawn(file, args, { detached: HAS_GROUPS }));
    const end = (ending: string): void => {
      this.ending ??= ending;
      this.#onChange?.();
    };
    child.on("error", (error) => {
      this.startError = error;
      end(error.message);
    });
    // Something that it started could hold its output open, and then `close` would never come.
    child.on("exit", () => this.kill());
    child.on("close", (status, signal) => end(signal ? `signal ${signal}` : `exit status ${status}`));
    // Writing to a program that has ended fails. Its ending is what gets reported.
    child.stdin.on("error", () => undefined);
    this.#readLines(child.stdout, "stdout");
    this.#readLines(child.stderr, "stderr");
  }

  #readLines(stream: Readable, name: "stdout" | "stderr"): void {
    const take = (line: string): void => {
      const reply = name === "stdout" ? replyIn(line) : undefined;
      if (reply) this.replies.push({ ...reply, output: this.output.splice(0) });
      else if (line.trim() && this.output.push(shown(line)) > MOST_OUTPUT_LINES) this.output.shift();
    };
    stream.setEncoding("utf8").on("data", (text: string) => {
      const lines = (this.unfinished[name] + text).split("\n");
      this.unfinished[name] = lines.pop()?.slice(0, LONGEST_LINE) ?? "";
      lines.forEach(take);
      this.#onChange?.();
    });
    stream.on("end", () => take(this.unfinished[name]));
  }

  send(lines: string[]): void {
    this.#child.stdin.write(`${lines.join("\n")}\n`);
  }

  closeInput(): void {
    this.#child.stdin.end();
  }

  /** Waits until there are `count` replies, or it has ended, or `limit` milliseconds have passed without a reply. */
  until(count: number, limit: number): Promise<void> {
    return new Promise((resolve) => {
      let silence = 0;
      let seen = this.replies.length;
      const check = (): void => {
        if (this.replies.length > seen) silence = 0;
        seen = this.replies.length;
        if (seen < count && !this.ending && silence < limit) return;
        clearInterval(clock);
        this.#onChange = undefined;
        resolve();
      };
      // Counting ticks, not reading a clock, keeps a stall of this process from being blamed on the program.
      const clock = setInterval(() => {
        silence += TICK;
        check();
      }, TICK);
      this.#onChange = check;
      check();
    });
  }

  kill(): void {
    const { pid } = this.#child;
    if (pid === undefined || this.ending) return;
    try {
      if (HAS_GROUPS) process.kill(-pid, "SIGKILL");
      else if (this.#child.exitCode === null) spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"]);
    } catch {
      // It has ended already.
    }
  }

  /** Kills it, and lets go of its output. */
  discard(): void {
    this.kill();
    this.ending ??= "stopped";
    for (const stream of this.#child.stdio) stream?.destroy();
  }
}
