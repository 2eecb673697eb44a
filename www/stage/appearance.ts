/** What a drawing depends on besides its scene: the colours, the screen and the way that numbers are written. */

import { signal } from "@preact/signals";
import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Numerals } from "../../common/numerals.js";
import { perFigure, type Store } from "../model/store.js";
import { useStore } from "../ui/store-context.js";
import { readTheme, type Theme } from "./theme.js";

export interface Appearance {
  theme: Theme;
  numerals: Numerals;
  /** Device pixels for one CSS pixel. */
  ratio: number;
  /** How many times their usual size labels are. The style sheet's `--lettering` says. */
  lettering: number;
}

const restylingsOf = perFigure(() => signal(0));

/** Tells a figure that its colours have changed by other means than the system's light or dark setting. */
export function restyle(store: Store): void {
  restylingsOf(store).value++;
}

/** The appearance at `element`, once that is in the document. The component renders again when it changes. */
export function useAppearance(element: RefObject<HTMLElement | null>): Appearance | undefined {
  const store = useStore();
  const [screen, setScreen] = useState<Omit<Appearance, "numerals">>();
  const [restylings, numerals] = [restylingsOf(store).value, store.numerals.value];
  useLayoutEffect(() => {
    if (element.current) {
      const lettering = Number(getComputedStyle(element.current).getPropertyValue("--lettering")) || 1;
      setScreen({ theme: readTheme(element.current), ratio: devicePixelRatio, lettering });
    }
    const listening = new AbortController();
    for (const query of ["(prefers-color-scheme: dark)", `(resolution: ${devicePixelRatio}dppx)`]) {
      matchMedia(query).addEventListener("change", () => restyle(store), { signal: listening.signal });
    }
    return () => listening.abort();
  }, [store, element, restylings]);
  return useMemo(() => screen && { ...screen, numerals }, [screen, numerals]);
}
