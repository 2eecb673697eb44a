import { signal } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { messageOf } from "../../common/errors.js";

/** `preload` fetches it ahead of need. It does not reject: a component that fails to load says so where it is shown. */
type Lazy<Props> = ComponentType<Props> & { preload: () => Promise<unknown> };

/** A component whose code is fetched when it is first shown. `name` stands in for it meanwhile. */
export function lazy<Props extends object>(name: string, load: () => Promise<ComponentType<Props>>): Lazy<Props> {
  const shown = signal<ComponentType<Props>>(() => <p class="splash">Loading {name}…</p>);
  const failure = (error: unknown) => () => (
    <p class="splash" role="alert">
      Could not load {name}: {messageOf(error)}. Check your connection, then reload.
    </p>
  );
  let loading: Promise<unknown> | undefined;
  const preload = (): Promise<unknown> =>
    (loading ??= load()
      .catch(failure)
      .then((component) => (shown.value = component)));
  function Lazy(props: Props): JSX.Element {
    useEffect(() => void preload(), []);
    return <shown.value {...props} />;
  }
  return Object.assign(Lazy, { preload });
}
