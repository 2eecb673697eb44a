import type { JSX } from "preact";
import { openExample } from "../scene/edits.js";
import { scene } from "../scene/store.js";
import { Menu, MenuItem } from "../ui/Menu.js";
import { TABS } from "./tabs.js";

/** Every tab's examples, the open tab's first. */
export function ExamplesMenu(): JSX.Element {
  return (
    <Menu label="Examples">
      {(close) =>
        TABS.filter(({ examples }) => examples.length > 0)
          .toSorted((a, b) => Number(b.id === scene.value.tab) - Number(a.id === scene.value.tab))
          .map(({ id, title, examples }) => (
            <section key={id}>
              <h2>{title}</h2>
              {examples.map((example) => (
                <MenuItem
                  key={example.title}
                  title={example.title}
                  detail={example.notice}
                  onClick={() => {
                    openExample(id, example);
                    close();
                  }}
                />
              ))}
            </section>
          ))
      }
    </Menu>
  );
}
