/** `localStorage` and `sessionStorage`, which throw when the browser has them turned off or full. */

type Area = "localStorage" | "sessionStorage";

function unlessRefused<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export const storedKeys = (area: Area): string[] => unlessRefused(() => Object.keys(window[area])) ?? [];

export const storedText = (area: Area, key: string): string | undefined =>
  unlessRefused(() => window[area].getItem(key)) ?? undefined;

/** `undefined` also if it is not JSON. The caller checks its fields. */
export const storedJson = (area: Area, key: string): unknown =>
  unlessRefused((): unknown => JSON.parse(storedText(area, key) ?? ""));

/** Returns whether the browser took it. */
export const storeJson = (area: Area, key: string, value: unknown): boolean =>
  unlessRefused(() => (window[area].setItem(key, JSON.stringify(value)), true)) ?? false;

export const forgetStored = (area: Area, key: string): void => unlessRefused(() => window[area].removeItem(key));

let isKept: Promise<boolean> | undefined;

/**
 * Asks the browser not to clear this site's storage by itself, as Safari does after a week without a visit. Returns
 * whether it has agreed. Firefox asks the user in turn, so call this only when there is something to keep.
 */
export function askToKeepStorage(): Promise<boolean> {
  // There is no `navigator.storage` on plain HTTP.
  const ask = async (): Promise<boolean> => navigator.storage.persist();
  return (isKept ??= ask().catch(() => false));
}
