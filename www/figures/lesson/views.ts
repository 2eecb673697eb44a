import type { ComponentType } from "preact";
import { Answer, Corners, Normal } from "./contacts.js";
import { FirstCrossing, Merge, Path, Spacing } from "./crossings.js";
import { FirstPerson } from "./FirstPerson.js";
import { Floats } from "./Floats.js";
import { Mesh } from "./Mesh.js";
import { Quiz } from "./Quiz.js";
import { Areas, Cross, Face, Meetings, TwoFractions } from "./segments.js";
import { EndPoint, Samples } from "./tunnelling.js";

/** The lesson's own figures, by the name in their `view` attribute. */
export const LESSON_VIEWS: Record<string, ComponentType> = {
  answer: Answer,
  "end-point": EndPoint,
  samples: Samples,
  path: Path,
  "first-crossing": FirstCrossing,
  spacing: Spacing,
  merge: Merge,
  quiz: Quiz,
  normal: Normal,
  corners: Corners,
  floats: Floats,
  "two-fractions": TwoFractions,
  cross: Cross,
  areas: Areas,
  meetings: Meetings,
  face: Face,
  mesh: Mesh,
  "first-person": FirstPerson,
};
