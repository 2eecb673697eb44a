/** Tells a program's answers from whatever else it prints. */

import { LONGEST_ANSWER } from "../common/format/comparison.js";
import type { Reply } from "../common/judge/questions.js";

const LONGEST_SHOWN = 200;

/** How C, Python, C#, Lua, Rust and Godot print the numbers that JSON cannot hold. */
const NOT_FINITE = /(?<=[[,:]\s*)([+-]?)(nan(?:\(\w*\))?|inf(?:inity)?|∞)(?=\s*[\],}])/gi;

/** One line of output, short enough to show, and without the codes that would steer a terminal. */
export function shown(line: string): string {
  const plain = line.slice(0, LONGEST_SHOWN).replace(/(?!\t)\p{Cc}(\[[\d;]*m)?/gu, "");
  return line.length > LONGEST_SHOWN ? `${plain}…` : plain;
}

function parsed(text: string): Record<string, unknown> | undefined {
  try {
    return JSON.parse(text) as Record<string, unknown>;
  } catch {
    return undefined;
  }
}

/** The reply in a line, or `undefined` if the line is the program's own output. */
export function replyIn(line: string): Reply | undefined {
  // `trim` also drops the byte order mark that .NET may write first.
  const text = line.trim();
  if (!text.startsWith("{")) return undefined;
  const spelledOut = (_: string, sign: string, word: string): string =>
    /^nan/i.test(word) ? '"NaN"' : `"${sign === "-" ? "-" : ""}Infinity"`;
  const answer = parsed(text) ?? parsed(text.replace(NOT_FINITE, spelledOut));
  if (answer && JSON.stringify(answer).length > LONGEST_ANSWER) {
    return { failure: "malformed", note: `its answer is longer than ${LONGEST_ANSWER} characters` };
  }
  return answer && { answer };
}

/** Whether a line that is no JSON object was probably meant as an answer, such as Python's `{'hit': False}`. */
export const resemblesAnswer = (line: string): boolean => /^\s*\{|\b(hit|position)\b["']?\s*[:=]/.test(line);
