/** The kinds of verdict, and how much each matters. */

export type Grade = "right" | "convention" | "rounding" | "fault";

/** In the order of `Kind` in `wasm/compare/src/verdict.rs`. */
export const KINDS = {
  agrees: { grade: "right", title: "Agrees" },
  touch: { grade: "convention", title: "Differs on an exact touch" },
  startsInside: { grade: "convention", title: "Moves on from inside a wall" },
  roundingMiss: { grade: "rounding", title: "Misses by a rounding error" },
  roundingHit: { grade: "rounding", title: "Hits by a rounding error" },
  tunnels: { grade: "fault", title: "Tunnels through a wall" },
  endsInside: { grade: "fault", title: "Ends inside a wall" },
  pinch: { grade: "fault", title: "Leaks through a pinch" },
  phantom: { grade: "fault", title: "Hits something that is not there" },
  stopsShort: { grade: "fault", title: "Stops short of the wall" },
  misplaced: { grade: "fault", title: "Gives the wrong point" },
  wrongFace: { grade: "fault", title: "Gives the wrong face" },
  wrongCell: { grade: "fault", title: "Names the wrong tile" },
  missesCrossing: { grade: "fault", title: "Misses a crossing" },
  missesOverlap: { grade: "fault", title: "Misses an overlap" },
  hangs: { grade: "fault", title: "Hangs" },
  throws: { grade: "fault", title: "Throws" },
  notANumber: { grade: "fault", title: "Gives NaN or infinity" },
  malformed: { grade: "fault", title: "Returns something else" },
} as const satisfies Record<string, { grade: Grade; title: string }>;

export type Kind = keyof typeof KINDS;

export const KIND_ORDER = Object.keys(KINDS) as Kind[];
