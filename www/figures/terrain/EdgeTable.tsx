import type { JSX } from "preact";
import type { EdgeTest } from "../../../js/core.js";
import { ALPHABET } from "../../model/meetings.js";
import { formatCount } from "../../../common/numerals.js";
import type { Segment } from "../../../common/scene/scene.js";
import type { SweepRun } from "../../model/sweep-run.js";
import { Icon } from "../../ui/IconButton.js";
import { attempt } from "../../ui/notices.js";
import { useStore } from "../../ui/store-context.js";
import { parametersOf, VERDICTS } from "./explain-edges.js";
import { partName } from "./names.js";

/** A tile of a real level has a few edges. An ellipse has many more, and those that matter come first. */
const MOST_ROWS = 6;
const RANKS: readonly EdgeTest["outcome"][] = ["hit", "one_way", "dropped", "touch", "later", "elsewhere"];

/** The edges that the picture numbers and the table lists, in the same order. */
export function edgesShown(edges: readonly EdgeTest[]): readonly EdgeTest[] {
  if (edges.length <= MOST_ROWS) return edges;
  const rank = ({ outcome }: EdgeTest): number => (RANKS.includes(outcome) ? RANKS.indexOf(outcome) : RANKS.length);
  return edges.toSorted((a, b) => rank(a) - rank(b)).slice(0, MOST_ROWS);
}

/** "a", "b" and so on. Numbers are taken by the tiles. */
export const edgeLetter = (index: number): string => ALPHABET[index].toLowerCase();

/** Each edge that a step tests, with its t and s, and the way to that pair on the Segments tab. */
export function EdgeTable({ run, edges }: { run: SweepRun; edges: readonly EdgeTest[] }): JSX.Element | null {
  const store = useStore();
  if (edges.length === 0) return null;
  const { numerals } = run;
  const shown = edgesShown(edges);

  function openPair({ edge, ...part }: EdgeTest): void {
    const segments: Segment[] = [[run.from, run.to], edge];
    const caption = `A is the path, and B an edge of ${partName(run.world, part)}. Undo goes back to the sweep.`;
    attempt(store, () => store.visit({ tab: "segments", step: null, segments, letters: "", pair: [0, 1], caption }));
  }
  return (
    <table class="edge-tests" aria-label="Edges tested">
      <thead>
        <tr>
          <th scope="col">Edge</th>
          <th scope="col">
            t <small>on the path</small>
          </th>
          <th scope="col">
            s <small>on the edge</small>
          </th>
          <th scope="col">Result</th>
        </tr>
      </thead>
      <tbody>
        {shown.map((test, index) => (
          <tr key={index} class={test.outcome === "hit" ? "tone-hit least" : undefined}>
            <th scope="row">
              {store.embedded ? (
                edgeLetter(index)
              ) : (
                <button
                  aria-label={`Open edge ${edgeLetter(index)} on the Segments tab`}
                  title="Open this pair on the Segments tab"
                  onClick={() => openPair(test)}
                >
                  {edgeLetter(index)} <Icon name="forward" />
                </button>
              )}
            </th>
            {parametersOf(test, numerals).map((text) => (
              <td>{text}</td>
            ))}
            <td>{VERDICTS[test.outcome]}</td>
          </tr>
        ))}
      </tbody>
      {edges.length > shown.length && (
        <tfoot>
          <tr>
            <td colSpan={4} class="aside">
              And {formatCount(edges.length - shown.length, "more edge")}.
            </td>
          </tr>
        </tfoot>
      )}
    </table>
  );
}
