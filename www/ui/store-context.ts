/** Hands a figure's store down to its components. */

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Store } from "../model/store.js";

export const StoreContext = createContext<Store | undefined>(undefined);

export function useStore(): Store {
  const store = useContext(StoreContext);
  if (!store) throw new Error("This component must be inside a figure.");
  return store;
}
