import type { ComponentProps, JSX } from "preact";
import { Details } from "../../ui/Details.js";
import { Result } from "../../ui/Workspace.js";

interface Props extends ComponentProps<typeof Result> {
  /** Stands in for the result until the last step, so that the reader can guess. */
  question: string | false;
  /** Explains the words that the result uses. */
  terms?: string;
}

export function SteppedResult({ question, terms, ...result }: Props): JSX.Element {
  return (
    <>
      {question ? (
        <Result tone="question" detail="The last step has the answer.">
          {question}
        </Result>
      ) : (
        <Result {...result} />
      )}
      <Details>{terms && <p class="aside glossary">{terms}</p>}</Details>
    </>
  );
}
