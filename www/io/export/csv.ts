/** The open tab's steps as a table. It holds only numbers and the page's own words, so no cell is a formula. */

import type { Face } from "../../../js/core.js";
import { itemStepName } from "../../figures/steps/explain-items.js";
import { allMeetings } from "../../model/meetings.js";
import { firstLeg, type ItemStep, stepCount } from "../../model/frame.js";
import { legName, type Met, type MoveRun, tooMuchWork } from "../../model/move-run.js";
import { AXES } from "../../../common/numerals.js";
import { queryOf, runOf } from "../../model/query.js";
import { type Scene, showsSegments } from "../../../common/scene/scene.js";
import type { SweepRun } from "../../model/sweep-run.js";
import { isRound } from "../../../common/scene/shape.js";
import type { Vec } from "../../../common/scene/vec.js";
import { hasItem, type World } from "../../model/world.js";

type Row = Record<string, string | number | undefined>;

/** A column for each axis, which is blank without a point. */
const columns = (name: string, dimension: number, point?: Vec | null): Row =>
  Object.fromEntries(AXES.slice(0, dimension).map((axis, index) => [`${name}_${axis}`, point?.[index]]));

/** A spreadsheet would take `-x` for a formula, so a face goes by its name on screen. */
const faceIn = (world: World, face?: Face | null): Row => ({ face: face ? world.faceName(face) : undefined });

/** On terrain, a surface may be slanted, and may belong to a free wall, counted from 1 as on screen. */
function surfaceIn(world: World, contact?: Met | null, isSlanted = false): Row {
  const wall = typeof contact?.shape === "number" ? contact.shape + 1 : undefined;
  const item = contact && hasItem(contact) ? world.nameOf(contact.item) : undefined;
  return {
    ...faceIn(world, contact?.face),
    ...((world.terrain ?? isSlanted) && columns("normal", world.dimension, contact?.normal)),
    ...(world.hasEdges && { wall }),
    ...(world.items.length > 0 && { item }),
  };
}

function sweepRows({ world, steps, t_delta, result }: SweepRun): Row[] {
  const along = (name: string, point?: Vec | null): Row => columns(name, world.dimension, point);
  const rows = steps.map(({ cell, t, axis, t_max }, index): Row => ({
    step: index + 1,
    event: axis === null ? "start" : `cross ${AXES[axis]}`,
    t,
    ...along("cell", cell),
    ...along("t_max", t_max),
    ...along("t_delta", t_delta),
  }));
  const hit = result.kind === "hit" ? result : undefined;
  rows.push({
    step: undefined,
    event: result.kind,
    t: hit?.t ?? Number(result.kind === "clear"),
    ...along("cell", result.kind === "clear" ? undefined : result.cell),
    ...along("t_max"),
    ...along("t_delta"),
    ...along("position", result.position),
    ...surfaceIn(world, hit),
  });
  return rows;
}

function moveRows(run: MoveRun): Row[] {
  const { world, body, legs, result, frame } = run;
  const along = (name: string, point?: Vec | null): Row => columns(name, world.dimension, point);
  const row = (leg?: (typeof legs)[number], index = 0): Row => ({
    step: leg && firstLeg(run) + index + 1,
    ...(frame && { who: "the body", by: undefined }),
    event: leg ? legName(run, index) : result.inside ? "inside" : result.grounded ? "grounded" : "airborne",
    t: leg?.t,
    ...along("from", leg?.from),
    ...along("target", leg?.target),
    ...along("position", leg?.end ?? result.position),
    ...along("cell", leg?.contact?.cell),
    ...surfaceIn(world, leg?.contact, isRound(body.shape)),
  });
  function itemRow(step: ItemStep, index: number): Row {
    const shift = step.kind === "crossed" ? undefined : step;
    return {
      step: index + 1,
      who: world.nameOf(step.who),
      by: "by" in step ? world.nameOf(step.by) : undefined,
      event: itemStepName(step),
      ...along("from", shift?.from),
      ...along("target", shift?.target),
      ...along("position", step.places[step.who]),
      ...along("cell", shift?.contact?.cell),
      ...surfaceIn(world, shift?.contact),
      ...(step.kind === "crossed" && { item: world.nameOf(step.coin) }),
    };
  }
  const { before = [], after = [] } = frame ?? {};
  const later = after.map((step, index) => itemRow(step, stepCount(run) - after.length + index));
  return [...before.map(itemRow), ...legs.map(row), ...later, row()];
}

function segmentRows(scene: Scene): Row[] {
  return allMeetings(scene).map(({ names, relation, result }) => {
    const point = result.kind === "point" ? result : undefined;
    const overlap = result.kind === "overlap" ? result : undefined;
    return {
      first: names[0],
      second: names[1],
      relation,
      t: point?.t,
      s: point?.s,
      ...columns("point", 2, point?.point ?? overlap?.from),
      ...columns("overlap_end", 2, overlap?.to),
    };
  });
}

function tableOf(scene: Scene): { rows: Row[]; truncated?: boolean } {
  if (showsSegments(scene)) return { rows: segmentRows(scene) };
  const run = runOf(queryOf(scene));
  if (run.gaveUp) throw tooMuchWork();
  return "legs" in run ? { rows: moveRows(run) } : { rows: sweepRows(run), truncated: run.truncated };
}

export function stepsAsCsv(scene: Scene): { csv: string; truncated: boolean } {
  const { rows, truncated = false } = tableOf(scene);
  // The last row has every column.
  const names = Object.keys(rows[rows.length - 1]);
  const lines = [names, ...rows.map((row) => names.map((name) => row[name]))];
  return { csv: lines.map((cells) => `${cells.join(",")}\r\n`).join(""), truncated };
}
