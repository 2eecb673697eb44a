import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { showsSegments } from "../../../common/scene/scene.js";
import { perFigure } from "../../model/store.js";
import type { Vec } from "../../../common/scene/vec.js";
import { NumberField } from "../../ui/NumberField.js";
import { plain } from "../../ui/parse.js";
import { useStore } from "../../ui/store-context.js";
import { type Action, Actions } from "./Actions.js";
import { AXES_OF, cuttingOf, type Layout, pointOf, proposeLayout, proposeRoles, type Roles } from "./choice.js";
import { Groups } from "./Groups.js";
import { LayoutFields } from "./LayoutFields.js";
import { describeEnds, describeSegments, dimensionShown, endNames, setEnds, setSegments } from "./pasting.js";
import { keyedGroups } from "./source.js";
import { aimOf, checkedRate, PER_FRAME } from "./timing.js";

interface Choice {
  layout: Layout;
  /** `undefined` until the user has chosen. */
  roles?: Roles;
  perSecond: number;
}

/** What the user said of earlier lines, by their text without its numbers. The next such line starts from that. */
const choicesOf = perFigure(() => new Map<string, Choice>());

/** Asks which groups of one line are the ends of a move. It must be made anew for another text. */
export function LineQuestion({ text: pasted }: { text: string }): JSX.Element {
  const store = useStore();
  const scene = store.scene.value;
  const sample = useMemo(() => [plain(pasted)], [pasted]);
  const [text] = sample;
  const pattern = `${dimensionShown(scene)} ${text.replace(/-?\d+(?:\.\d+)?/g, "0")}`;
  const [choice, setChoice] = useState<Choice>(
    () =>
      choicesOf(store).get(pattern) ?? { layout: proposeLayout(sample, dimensionShown(scene), false), perSecond: 1 },
  );
  const { layout, perSecond } = choice;
  const line = { text, groups: keyedGroups(text, cuttingOf(layout)) };
  const roles = choice.roles ?? (line.groups.size > 0 ? proposeRoles(line, false) : {});
  const [first, second] = endNames(scene, AXES_OF[layout.space].length);

  const points = new Map([...line.groups].map(([key, group]) => [key, pointOf(group, layout.space)]));
  const from = roles.from === undefined ? undefined : points.get(roles.from);
  const canAim = from !== undefined || roles.to !== undefined;
  const ends = { from, to: canAim ? aimOf(line, from ?? [], layout, roles, { ...PER_FRAME, perSecond }) : undefined };
  const isFinite = (all: (Vec | undefined)[]): boolean => all.every((point) => point?.every(Number.isFinite) ?? true);

  function reading(): string {
    if (text === "") return "";
    if (line.groups.size === 0)
      return "Found no point in this text. A point is two or three numbers that stand together.";
    if (!canAim) return `Choose the group that is ${first}.`;
    if (isFinite([ends.from, ends.to])) return describeEnds(scene, ends);
    const parts = Object.values(roles).flatMap((key) => line.groups.get(key)?.parts ?? []);
    return `${parts.find((part) => part && !Number.isFinite(part.value))?.digits ?? "That"} is not a finite number.`;
  }
  function set(): void {
    setEnds(store, ends);
    if (ends.from && ends.to) choicesOf(store).set(pattern, { ...choice, roles });
  }
  const chosen = [ends.from && first, ends.to && second].filter(Boolean).join(" and ");
  const main = {
    label: `Set ${chosen || `${first} and ${second}`}`,
    run: canAim && isFinite([ends.from, ends.to]) ? set : undefined,
  };
  const four = [...points.values()];
  // Pieces among whole groups are more likely a rotation or a size than the ends of segments.
  const areAlike = new Set([...line.groups.values()].map(({ isPiece }) => isPiece)).size === 1;
  const hasFour = areAlike && four.length === 4 && four[0].length === 2 && isFinite(four);
  const both: Action = { label: "Set both segments", run: () => setSegments(store, four) };
  const prefersBoth = hasFour && showsSegments(scene) && !choice.roles;

  return (
    <>
      {line.groups.size > 0 && (
        <Groups
          line={line}
          space={layout.space}
          offered={[
            ["from", first],
            ["to", second],
            ["velocity", "Velocity"],
          ]}
          roles={prefersBoth ? {} : roles}
          onChange={(changed) => setChoice({ ...choice, roles: changed })}
        />
      )}
      <LayoutFields sample={sample} layout={layout} onChange={(changed) => setChoice({ layout: changed, perSecond })} />
      {roles.velocity !== undefined && (
        <div class="paste-options">
          <NumberField
            label="Frames a second"
            value={perSecond}
            onCommit={(rate) => setChoice({ ...choice, roles, perSecond: checkedRate(rate) })}
          />
          <p class="aside">Leave it at 1 if the velocity is a whole frame's move.</p>
        </div>
      )}
      {prefersBoth ? (
        <Actions reading={describeSegments(scene, four)} actions={[both]} />
      ) : (
        <Actions reading={reading()} actions={hasFour ? [both, main] : [main]} />
      )}
    </>
  );
}
