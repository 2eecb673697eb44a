/** Turns the user's code, as they have it, into a script for the sandbox. It is loaded with the editor. */

import { transform } from "sucrase";
import { messageOf } from "../../../../common/errors.js";
import { SIGNATURES } from "../catalogue.js";
import type { OwnCode } from "../draft.js";
import { OFFER } from "../sandbox/harness.js";
import { CodeError, type Job } from "../sandbox/sandbox.js";
import { chosenFunction, type Declared, type FoundFunction, type Outline, outlineOf } from "./functions.js";
import { type Language, languageOf } from "./languages.js";

export interface Reading extends Outline {
  chosen: FoundFunction | undefined;
  /** Given if the code is not JavaScript or TypeScript. */
  language: Language | undefined;
}

export function readCode({ source, subject, runs }: OwnCode): Reading {
  const outline = outlineOf(source);
  const language = outline.hasErrors ? languageOf(source) : undefined;
  return { ...outline, chosen: chosenFunction(outline, subject, runs), language };
}

/** Gives some declarations other names, so that what else has their name is no longer hidden by them. */
function without(source: string, hidden: Declared[]): string {
  const backwards = hidden.toSorted((a, b) => b.to - a.to);
  return backwards.reduce((text, { to }, index) => `${text.slice(0, to)}$${index}${text.slice(to)}`, source);
}

/** Drops types, and turns `import` and `export` into CommonJS. Every line stays where it was. */
function plainScript(source: string): string {
  const { code } = transform(source, { transforms: ["typescript", "imports"], disableESTransforms: true });
  // Code that was written as a script may rely on not being strict.
  return code.replace(/^"use strict";/, "");
}

/** Throws a `CodeError` if there is nothing to run. */
export function prepare(code: OwnCode): Job {
  const { functions, maps, chosen, language } = readCode(code);
  const namesakes = functions.filter((other) => other !== chosen && other.name === chosen?.name);
  const source = without(code.source, [...maps, ...namesakes.flatMap(({ declared }) => declared ?? [])]);
  // A method keeps its object as `this`.
  const offer = chosen ? `${OFFER}((...inputs) => ${chosen.name}(...inputs));` : "";
  let script;
  try {
    script = plainScript(`${source}\n;${offer}`);
  } catch (error) {
    if (language)
      throw new CodeError(`This looks like ${language.title}, and the page runs only JavaScript.`, undefined);
    const line = Math.min((error as { loc?: { line: number } }).loc?.line ?? NaN, source.split("\n").length);
    throw new CodeError(`SyntaxError: ${messageOf(error).replace(/ \(\d+:\d+\)$/, "")}`, line || undefined);
  }
  if (chosen) return { script, name: chosen.name };
  const { name, parameters } = SIGNATURES[code.subject];
  throw new CodeError(`The code must define a function, such as ${name}(${parameters.join(", ")}).`, undefined);
}
