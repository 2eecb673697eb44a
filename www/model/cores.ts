/**
 * The page has two copies of the core. The first load holds a small one, for 2D grids. The whole one is more
 * than twice as large, and is fetched when a scene first has voxels or terrain. A query goes to the copy that
 * made its grid.
 */

import * as flat from "../../js/core.js";
import * as flatInternals from "../../js/internals.js";
import type * as Whole from "./whole-core.js";

let whole: typeof Whole | undefined;

export const hasWholeCore = (): boolean => !!whole;

/** Await this before a scene gets voxels or terrain. After a failure, the next call tries again. */
export async function loadWholeCore(): Promise<void> {
  if (whole) return;
  try {
    const module = await import("./whole-core.js");
    await module.init_core();
    whole = module;
  } catch (cause) {
    throw new Error("Could not load the code for voxels and slopes. Check your connection, then reload.", { cause });
  }
}

export function wholeCore(): typeof Whole {
  if (!whole) throw new Error("The code for voxels and slopes has not loaded yet.");
  return whole;
}

/** The classes that make a grid with this many axes. */
export const coreFor = (dimension: number): Pick<typeof Whole, "Grid" | "PackedCells"> =>
  dimension === 2 ? { Grid: flat.Grid, PackedCells: flatInternals.PackedCells } : wholeCore();

function routed<Name extends keyof typeof Whole>(name: Name, onFlat: (typeof Whole)[Name]): (typeof Whole)[Name] {
  const query = (...inputs: unknown[]): unknown =>
    ((inputs[0] instanceof flat.Grid ? onFlat : wholeCore()[name]) as typeof query)(...inputs);
  return query as (typeof Whole)[Name];
}

export const move_body = routed("move_body", flat.move_body);
export const overlaps = routed("overlaps", flat.overlaps);
export const push_out = routed("push_out", flat.push_out);
export const sweep_body = routed("sweep_body", flat.sweep_body);
export const sweep_point = routed("sweep_point", flat.sweep_point);
export const sweep_points = routed("sweep_points", flat.sweep_points);
export const trace_point = routed("trace_point", flat.trace_point);
export const cell_at = routed("cell_at", flatInternals.cell_at);
export const next_crossing = routed("next_crossing", flatInternals.next_crossing);
export const overlap_depth = routed("overlap_depth", flatInternals.overlap_depth);
export const rival_contact = routed("rival_contact", flatInternals.rival_contact);
export const step_as_written = routed("step_as_written", flatInternals.step_as_written);
export const step_reason = routed("step_reason", flatInternals.step_reason);
export const trace_move = routed("trace_move", flatInternals.trace_move);
export const trace_sweep = routed("trace_sweep", flatInternals.trace_sweep);
