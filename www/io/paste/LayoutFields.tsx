import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Select } from "../../ui/choices.js";
import { cuttingOf, type Layout, likelyCommas } from "./choice.js";
import { commonestLines } from "./source.js";

const SPACES = [
  ["xy", "2D: x and y"],
  ["xz", "2D: x and z, seen from above"],
  ["xyz", "3D: x, y and z"],
] as const;
const COMMA_NAMES = { separator: "Two numbers", decimal: "One, with a decimal comma", thousands: "One, in thousands" };
const SKIPS = [0, 1, 2, 3, 4].map(
  (count) => [count, count === 0 ? "The first number" : `Number ${count + 1}`] as const,
);

interface Props {
  sample: string[];
  layout: Layout;
  onChange: (layout: Layout) => void;
}

/** The other ways to cut a text into groups. Each shows only where the text leaves it open. */
export function LayoutFields({ sample, layout, onChange }: Props): JSX.Element {
  const { space, commas, skip } = layout;
  const open = useMemo(() => {
    const groupsAt = (dimension: number) => [
      ...(commonestLines(sample, { ...cuttingOf(layout), dimension, skip: 0 })
        .at(0)
        ?.groups.values() ?? []),
    ];
    const isList = groupsAt(2).some(({ isMarked, isPiece, parts }) => !isMarked && (isPiece || parts.length > 2));
    const hasZ = groupsAt(3).some(({ parts }) => parts[2]);
    return { isList, hasZ, commas: [...new Set([...likelyCommas(sample, space), commas])] };
  }, [sample, space, commas]);
  return (
    <div class="paste-options">
      {(open.hasZ || space !== "xy") && (
        <Select
          label="A point is"
          value={space}
          options={SPACES}
          onChange={(to) => onChange({ ...layout, space: to })}
        />
      )}
      {open.commas.length > 1 && (
        <Select
          label="1,250 is"
          value={commas}
          options={open.commas.map((each) => [each, COMMA_NAMES[each]] as const)}
          onChange={(to) => onChange({ ...layout, commas: to })}
        />
      )}
      {(open.isList || skip > 0) && (
        <Select
          label="Groups begin at"
          value={skip}
          options={SKIPS}
          onChange={(to) => onChange({ ...layout, skip: to })}
        />
      )}
    </div>
  );
}
