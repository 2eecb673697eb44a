/** The figures of chapter two. */

import type { Views } from "../on-demand.js";
import { openWorkbench } from "../workbench.js";
import type { BugName } from "./bugs.js";

const axes = () => import("./axes.js");
const grown = () => import("./grown.js");
const contacts = () => import("./contacts.js");
const games = () => import("./games.js");
const bug = (name: BugName) => async () => (await games()).bugFigure(name);

export const PLAYER_VIEWS: Views = {
  level: async () => (await games()).Level,
  frame: async () => (await import("./OneFrame.js")).OneFrame,
  covered: async () => (await axes()).Covered,
  touching: bug("touching"),
  strip: async () => (await axes()).Strip,
  tunnelling: bug("tunnelling"),
  "corner-quiz": async () => (await import("./orders.js")).CornerQuiz,
  pieces: async () => (await import("./orders.js")).Pieces,
  leftover: async () => (await contacts()).Leftover,
  snag: bug("snag"),
  skin: async () => (await contacts()).Skin,
  flicker: bug("flicker"),
  incline: async () => (await contacts()).Incline,
  grown: async () => (await grown()).Grown,
  sides: async () => (await grown()).Sides,
  creep: bug("creep"),
  climb: bug("climb"),
  hop: bug("hop"),
  pop: bug("pop"),
  lift: async () => (await import("./Lift.js")).Lift,
  round: async () => (await grown()).Round,
  mover: () => openWorkbench("mover", async () => (await games()).MoverFigure),
};
