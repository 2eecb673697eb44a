import type { JSX } from "preact";

/** Outlines on a 20 × 20 square. */
const ICONS = {
  first: "M5 4v12M15 4l-7 6 7 6z",
  back: "M13 4l-6 6 6 6",
  play: "M6.5 4l10 6-10 6z",
  pause: "M6 4h2v12H6zM12 4h2v12h-2z",
  forward: "M7 4l6 6-6 6",
  last: "M15 4v12M5 4l7 6-7 6z",
  undo: "M7 4L3 8l4 4M3 8h9a4 4 0 010 8H9",
  redo: "M13 4l4 4-4 4M17 8H8a4 4 0 000 8h3",
  plus: "M10 4v12M4 10h12",
  minus: "M4 10h12",
  fit: "M3 7V3h4M13 3h4v4M17 13v4h-4M7 17H3v-4",
  pan: "M10 2v16M2 10h16M8 4l2-2 2 2M8 16l2 2 2-2M4 8l-2 2 2 2M16 8l2 2-2 2",
  swap: "M7 16V4M4 7l3-3 3 3M13 4v12M10 13l3 3 3-3",
  close: "M5 5l10 10M15 5L5 15",
  more: "M6 8l4 4 4-4",
  help: "M7 7.5a3 3 0 114.6 2.5c-1 .7-1.6 1.2-1.6 2.5M10 16v.1",
};

export function Icon({ name }: { name: keyof typeof ICONS }): JSX.Element {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 20 20" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

interface Props {
  icon: keyof typeof ICONS;
  label: string;
  onClick: () => void;
  /** The shortcut, for the tooltip. */
  keys?: string;
  pressed?: boolean;
  /** Has nothing to do now. Unlike a disabled button, it keeps the focus. */
  idle?: boolean;
  primary?: boolean;
}

export function IconButton({ icon, label, onClick, keys, pressed, idle, primary }: Props): JSX.Element {
  return (
    <button
      class={`icon-button${idle ? " idle" : ""}${primary ? " primary" : ""}`}
      aria-label={label}
      aria-pressed={pressed}
      title={keys ? `${label} (${keys})` : label}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
