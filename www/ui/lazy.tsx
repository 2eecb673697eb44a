import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import { messageOf } from "../../common/errors.js";

/** A component whose code is fetched when it is first shown. `name` stands in for it meanwhile. */
export function lazy<Props extends object>(
  name: string,
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  const shown = signal<ComponentType<Props>>(() => <p class="splash">Loading {name}…</p>);
  const failure = (error: unknown) => () => (
    <p class="splash" role="alert">
      Could not load {name}: {messageOf(error)}. Check your connection, then reload.
    </p>
  );
  let loading: Promise<unknown> | undefined;
  return function Lazy(props) {
    useEffect(() => {
      loading ??= load()
        .catch(failure)
        .then((component) => (shown.value = component));
    }, []);
    return <shown.value {...props} />;
  };
}
