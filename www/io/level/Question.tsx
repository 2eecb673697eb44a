import type { JSX } from "preact";
import type { Reading, Summary } from "../../../js/levels.js";
import { type Choice, valuesInDoubt, withRole } from "./choice.js";

interface Props {
  summary: Summary;
  reading: Reading;
  choice: Choice;
  onChange: (choice: Choice) => void;
}

/** What the file leaves open. The preview shows the likeliest answer. */
export function Question({ summary, reading, choice, onChange }: Props): JSX.Element | null {
  const { question } = reading;
  if (!question) return null;
  const values = valuesInDoubt(summary, reading).map(([value]) => value);
  const answer = (role: string): void => onChange({ ...choice, roles: withRole(choice.roles, values, role) });
  const isAboutLayers = question.layer === null;
  return (
    <div class="level-question inline spread" role="group" aria-label="Question">
      <p>
        <b>{isAboutLayers ? "Tick the layers that collide." : "Are these solid?"}</b> {question.text} The preview shows
        the likeliest answer{isAboutLayers ? "." : ", and the list has other choices."}
      </p>
      {!isAboutLayers && (
        <div class="chips">
          <button onClick={() => answer("solid")}>Yes, solid</button>
          <button onClick={() => answer("empty")}>No, empty</button>
        </div>
      )}
    </div>
  );
}
