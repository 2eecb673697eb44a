import { type ComponentChildren, createContext, type JSX, type RenderableProps } from "preact";
import { useContext } from "preact/hooks";
import type { Told } from "./explain.js";

/** What the page around a figure puts beside each step's heading. */
export const BesideHeading = createContext<ComponentChildren>(null);

/** A sentence with each "tMax.x" in its axis's colour. */
export function inAxisColours(sentence: string): ComponentChildren {
  const parts = sentence.split(/(tMax\.[xyz](?:\u00a0=\u00a0[^\s,]+)?)/);
  return parts.map((part, index) => (index % 2 ? <b class={`axis-${part[5]}`}>{part}</b> : part));
}

/** `children` come between the heading and the sentence. */
export function StepSentence({ heading, name, sentence, children }: RenderableProps<Told>): JSX.Element {
  return (
    <>
      <div class="step-head">
        <h2>
          {heading} {name && <span class="badge">{name}</span>}
        </h2>
        {useContext(BesideHeading)}
      </div>
      {children}
      <p class="step-sentence" aria-live="polite">
        {inAxisColours(sentence)}
      </p>
    </>
  );
}
