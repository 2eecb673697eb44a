/** Lets a script outside a figure, such as a presentation, go through whatever steps or cases the figure offers. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { perFigure, type Store } from "../model/store.js";
import { useStore } from "../ui/store-context.js";

/** Goes `by` steps on or back, and says whether there was such a step. It may be called again before any render. */
type Stepper = (by: number) => boolean;

const slotOf = perFigure((): { stepper?: Stepper } => ({}));

export const stepFromOutside = (store: Store, by: number): boolean => slotOf(store).stepper?.(by) ?? false;

/** Offers steps for as long as the component is shown. A figure has one set of them. */
export function useStepper(stepper: Stepper | undefined): void {
  const [slot, latest] = [slotOf(useStore()), useRef(stepper)];
  latest.current = stepper;
  useLayoutEffect(() => {
    if (!latest.current) return undefined;
    slot.stepper = (by) => latest.current?.(by) ?? false;
    return () => delete slot.stepper;
  }, [slot]);
}
