/** The reader's preferences, kept from one visit to the next. */

import { DEFAULT_PREFERENCES, type Preferences, type Store } from "../../model/store.js";
import { storedJson, storeJson } from "../../ui/web-storage.js";

const KEY = "gridsweep.preferences";

/** Those that are stored and have the right type. */
function stored(): Partial<Preferences> {
  const entries = Object.entries(storedJson("localStorage", KEY) ?? {});
  const isSound = ([key, value]: [string, unknown]): boolean =>
    typeof value === typeof DEFAULT_PREFERENCES[key as keyof Preferences] && (typeof value !== "number" || value > 0);
  return Object.fromEntries(entries.filter(isSound));
}

export function keepPreferences({ preferences, prefer }: Store): void {
  prefer(stored());
  let known = preferences.peek();
  preferences.subscribe((now) => {
    // Only what was changed here is written, so that another browser tab's choices stay.
    const changed = Object.entries(now).filter(([key, value]) => value !== known[key as keyof Preferences]);
    if (changed.length > 0) storeJson("localStorage", KEY, { ...stored(), ...Object.fromEntries(changed) });
    known = now;
  });
}
