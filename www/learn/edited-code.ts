/** A piece of the lesson's code that the reader may edit. The browser keeps the edit. */

import { type ReadonlySignal, signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { forgetStored, storedJson, storeJson } from "../ui/web-storage.js";

export interface EditedCode {
  original: string;
  text: ReadonlySignal<string>;
  edit: (text: string) => void;
}

/** A figure and its copy in a presentation show the same edit. */
const opened = new Map<string, EditedCode>();

function open(key: string, original: string): EditedCode {
  const stored = storedJson("localStorage", key);
  const text = signal(typeof stored === "string" ? stored : original);
  function edit(edited: string): void {
    text.value = edited;
    if (edited === original) forgetStored("localStorage", key);
    else storeJson("localStorage", key, edited);
  }
  return { original, text, edit };
}

export function editedCode(name: string, original: string): EditedCode {
  const code = opened.get(name) ?? open(`gridsweep-lesson-${name}`, original);
  opened.set(name, code);
  return code;
}

const TYPING_PAUSE_MS = 400;

/** `text`, once it has stopped changing. */
export function useAfterTyping(text: string): string {
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return settled;
}
