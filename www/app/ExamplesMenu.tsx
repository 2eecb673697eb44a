import type { JSX } from "preact";
import { lazy } from "../ui/lazy.js";
import { Menu } from "../ui/Menu.js";

const ExampleList = lazy("the examples", async () => (await import("./ExampleList.js")).ExampleList);

export function ExamplesMenu(): JSX.Element {
  return <Menu label="Examples">{(close) => <ExampleList close={close} />}</Menu>;
}
