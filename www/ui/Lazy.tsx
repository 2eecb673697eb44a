import type { ComponentType, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../../common/errors.js";

type Load = () => Promise<ComponentType>;

const loaded = new Map<Load, ComponentType | Error>();

/** A component whose code is fetched when it is first shown. `load` must be the same function each time. */
export function Lazy({ load, name }: { load: Load; name: string }): JSX.Element {
  const [, setArrived] = useState<Load>();
  const Loaded = loaded.get(load);
  useEffect(() => {
    // Another figure may have fetched it since this one rendered.
    if (loaded.has(load)) return setArrived(() => load);
    void load()
      .catch((error: unknown) => new Error(messageOf(error)))
      .then((outcome) => {
        loaded.set(load, outcome);
        setArrived(() => load);
      });
  }, [load]);

  if (!Loaded) return <p class="splash">Loading {name}…</p>;
  if (!(Loaded instanceof Error)) return <Loaded />;
  return (
    <p class="splash" role="alert">
      Could not load {name}: {Loaded.message}. Check your connection, then reload.
    </p>
  );
}
