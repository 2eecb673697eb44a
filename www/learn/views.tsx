/** The figures of chapter one. */

import type { ComponentType } from "preact";
import { useStore } from "../ui/store-context.js";
import type { Views } from "./on-demand.js";
import { openWorkbench } from "./workbench.js";

const contacts = () => import("../figures/lesson/contacts.js");
const crossings = () => import("../figures/lesson/crossings.js");
const segments = () => import("../figures/lesson/segments.js");
const tunnelling = () => import("../figures/lesson/tunnelling.js");

/** The figure that any page gets for a scene. */
async function usual(): Promise<ComponentType> {
  const { viewOf } = await import("../embed/views.js");
  return function Usual() {
    const View = viewOf(useStore().scene.value);
    return <View />;
  };
}

export const POINT_VIEWS: Views = {
  "": usual,
  answer: async () => (await contacts()).Answer,
  "end-point": async () => (await tunnelling()).EndPoint,
  samples: async () => (await tunnelling()).Samples,
  path: async () => (await crossings()).Path,
  "first-crossing": async () => (await crossings()).FirstCrossing,
  spacing: async () => (await crossings()).Spacing,
  merge: async () => (await crossings()).Merge,
  quiz: async () => (await import("../figures/lesson/Quiz.js")).Quiz,
  normal: async () => (await contacts()).Normal,
  pinch: async () => (await import("../figures/lesson/float-walks.js")).Pinch,
  corners: async () => (await contacts()).Corners,
  floats: async () => (await import("../figures/lesson/float-walks.js")).Floats,
  "two-fractions": async () => (await segments()).TwoFractions,
  cross: async () => (await segments()).Cross,
  shear: async () => (await import("../figures/lesson/Shear.js")).Shear,
  areas: async () => (await segments()).Areas,
  meetings: async () => (await segments()).Meetings,
  face: async () => (await segments()).Face,
  mesh: async () => (await import("../figures/lesson/Mesh.js")).Mesh,
  shaped: async () => (await import("../figures/lesson/Shaped.js")).Shaped,
  "first-person": async () => (await import("../figures/lesson/FirstPerson.js")).FirstPerson,
  routine: () => openWorkbench("routine", async () => (await import("./RoutineFigure.js")).RoutineFigure),
};
