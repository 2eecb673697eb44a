import type { JSX } from "preact";
import { openedCasesOf, showListedCase } from "../../../model/cases.js";
import { formatWhole } from "../../../../common/numerals.js";
import { IconButton } from "../../../ui/IconButton.js";
import { attempt } from "../../../ui/notices.js";
import { NumberField } from "../../../ui/NumberField.js";
import { useStore } from "../../../ui/store-context.js";

/** Goes through the cases of a file that the user has opened. */
export function OpenedCases(): JSX.Element | null {
  const store = useStore();
  const opened = openedCasesOf(store);
  const list = opened.value;
  if (!list) return null;
  const count = list.cases.length;
  const show = (number: number): void => showListedCase(store, list, number - 1);
  const stepper = (text: string, number: number): JSX.Element => (
    <button disabled={number < 1 || number > count} onClick={() => attempt(store, () => show(number))}>
      {text}
    </button>
  );
  return (
    <section class="opened-cases">
      <div class="row spread">
        <h2>
          {formatWhole(count)} cases from {list.name}
        </h2>
        <IconButton icon="close" label="Close the cases" onClick={() => (opened.value = null)} />
      </div>
      <div class="row">
        <NumberField label="Case" value={list.index + 1} whole={[1, count]} onCommit={show} />
        {stepper("Previous", list.index)}
        {stepper("Next", list.index + 2)}
      </div>
    </section>
  );
}
