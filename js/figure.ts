/** The types of `gridsweep/figure`, which defines `<gridsweep-figure>` and exports nothing at run time. */

export interface GridsweepFigure extends HTMLElement {
  /** Goes `by` steps on, or back if that is negative. False if the figure has no such step, or no step bar. */
  step(by: number): boolean;
}

declare global {
  interface HTMLElementTagNameMap {
    "gridsweep-figure": GridsweepFigure;
  }
}
