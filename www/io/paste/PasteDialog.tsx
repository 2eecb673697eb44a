import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { plainMessageOf } from "../../model/errors.js";
import type { Scene } from "../../model/scene.js";
import type { Vec } from "../../model/vec.js";
import { Dialog } from "../../ui/Dialog.js";
import { useCloseOverlay } from "../../ui/overlay.js";
import { notFiniteIn } from "../../ui/parse.js";
import { useStore } from "../../ui/store-context.js";
import { classify, describeEnds, dimensionShown, endNames, inFull, type Pasted, setEnds } from "./pasting.js";

const EXAMPLES: Record<number, string> = {
  2: "from (12.5, 40) to {X:96 Y:52.25}",
  3: "from (1.5, 4, 2) to {X:9 Y:0.5 Z:6}",
};

function readingOf(scene: Scene, text: string, pasted: Pasted): string {
  if (pasted.kind === "link") return "This is a link to a scene.";
  if (pasted.kind === "file") return "This may be a level or a scene file.";
  if (pasted.kind === "unknown") {
    const culprit = notFiniteIn(text);
    const cause = culprit ? ` ${culprit} is not a finite number.` : "";
    return `Found no single point or pair of points, with ${dimensionShown(scene)} finite numbers each.${cause}`;
  }
  return pasted.points.length === 2 ? describeEnds(scene, pasted.points) : `One point: ${inFull(pasted.points[0])}`;
}

interface Props {
  initial: string;
  /** Opens a link, a level or a scene. */
  onOpen: (text: string) => void;
}

/** Shows how the text is read before anything changes. */
export function PasteDialog({ initial, onOpen }: Props): JSX.Element {
  const [store, close] = [useStore(), useCloseOverlay()];
  const scene = store.scene.value;
  const [text, setText] = useState(initial);
  const [problem, setProblem] = useState("");
  const [area, buttons] = [useRef<HTMLTextAreaElement>(null), useRef<HTMLDivElement>(null)];
  useLayoutEffect(() => area.current?.focus(), []);
  const dimension = dimensionShown(scene);
  const pasted = classify(text, dimension);
  const [first, second] = endNames(scene);

  const setting = (ends: { from?: Vec; to?: Vec }) => (): void => {
    try {
      setEnds(store, ends);
      close();
    } catch (error) {
      setProblem(plainMessageOf(error));
    }
  };
  function choices(): [string, (() => void) | undefined][] {
    if (pasted.kind === "link" || pasted.kind === "file") return [["Open it", () => onOpen(text)]];
    const [from, to] = pasted.kind === "points" ? pasted.points : [];
    if (!from || to) return [[`Set ${first} and ${second}`, to && setting({ from, to })]];
    return [
      [`Set ${first}`, setting({ from })],
      [`Set ${second}`, setting({ to: from })],
    ];
  }
  const offered = choices();

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "Enter" || event.shiftKey || pasted.kind !== "points") return;
    event.preventDefault();
    if (offered.length === 1) offered[0][1]?.();
    else buttons.current?.querySelector("button")?.focus();
  }

  return (
    <Dialog title="Paste coordinates" onClose={close}>
      <p>One point or both ends, as your log prints them. A level or a link works here too.</p>
      <textarea
        ref={area}
        aria-label="Pasted text"
        rows={3}
        spellcheck={false}
        autocapitalize="off"
        placeholder={EXAMPLES[dimension]}
        value={text}
        onKeyDown={onKeyDown}
        onInput={({ currentTarget }) => {
          setText(currentTarget.value);
          setProblem("");
        }}
      />
      <p class={problem ? "dialog-reading field-error" : "dialog-reading"} aria-live="polite">
        {problem || (text.trim() && readingOf(scene, text, pasted))}
      </p>
      <div class="dialog-buttons" ref={buttons}>
        {offered.map(([label, act]) => (
          <button key={label} type="button" class="primary" disabled={!act} onClick={act}>
            {label}
          </button>
        ))}
      </div>
    </Dialog>
  );
}
