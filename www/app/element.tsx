/** `<gridsweep-figure>`: one figure, with a store of its own, in a shadow tree. `docs/embedding.md` describes it. */

import { type ComponentType, render } from "preact";
import { init_core } from "../../js/core.js";
import type { GridsweepFigure } from "../../js/figure.js";
import { Frame } from "../embed/Frame.js";
import { readOptions, readSceneText, readTool } from "../embed/options.js";
import { sheetsFor } from "../embed/sheets.js";
import { OPTIONS } from "../figures/Plate.js";
import { stepFromOutside } from "../figures/stepper.js";
import { plainMessageOf } from "../../common/errors.js";
import type { Scene } from "../../common/scene/scene.js";
import { createStore, type Store } from "../model/store.js";
import { restyle } from "../stage/appearance.js";
import { StoreContext } from "../ui/store-context.js";

const TAG = "gridsweep-figure";
/** A figure starts a little before it is seen. */
const LOOK_AHEAD = "400px";

interface Setting {
  /** The tool's address, unless a figure names another. */
  tool: string | undefined;
  /** What to show for a scene. `name` is the `view` attribute, by which the lesson chooses its own figures. */
  viewOf: (scene: Scene, name: string) => ComponentType;
  /** Is waited for before a scene is shown. */
  prepare?: (scene: Scene) => Promise<void>;
}

export function defineFigure({ tool, viewOf, prepare }: Setting): void {
  class FigureElement extends HTMLElement implements GridsweepFigure {
    static observedAttributes = ["scene", "tool", ...Object.keys(OPTIONS)];

    readonly #shadow = this.attachShadow({ mode: "open" });
    /** Aborted when the element leaves the document or gets another scene. */
    #life: AbortController | undefined;
    #loaded: { scene: Scene } | { error: unknown } | undefined;
    #isWanted = false;
    /** Paper is white, and a canvas has to be told so beforehand. */
    #isPrinting = false;
    #store: Store | undefined;

    connectedCallback(): void {
      const { signal } = (this.#life = new AbortController());
      const start = (): void => {
        observer.disconnect();
        this.#want();
      };
      const observer = new IntersectionObserver((entries) => entries.some((entry) => entry.isIntersecting) && start(), {
        rootMargin: LOOK_AHEAD,
      });
      observer.observe(this);
      signal.addEventListener("abort", () => observer.disconnect());
      for (const event of ["beforeprint", "afterprint"]) {
        const onPrint = (): void => {
          this.#isPrinting = event === "beforeprint";
          start();
        };
        addEventListener(event, onPrint, { signal });
      }
      this.#render();
      void this.#load(signal);
    }

    disconnectedCallback(): void {
      this.#life?.abort();
      render(null, this.#shadow);
      this.#store?.dispose();
      this.#life = this.#loaded = this.#store = undefined;
    }

    attributeChangedCallback(name: string, before: string | null, after: string | null): void {
      if (!this.#life || before === after) return;
      if (name !== "scene") return this.#render();
      this.disconnectedCallback();
      this.connectedCallback();
    }

    step(by: number): boolean {
      if (!this.#isWanted) this.#want();
      return !!this.#store && stepFromOutside(this.#store, by);
    }

    #want(): void {
      this.#isWanted = true;
      this.#render();
    }

    /** The scene is read ahead of need, because printing cannot wait for it. */
    async #load(signal: AbortSignal): Promise<void> {
      const loaded = await init_core()
        .then(async () => {
          const scene = await readSceneText(this.getAttribute("scene") ?? "");
          await prepare?.(scene);
          return { scene };
        })
        .catch((error: unknown) => ({ error }));
      if (signal.aborted) return;
      this.#loaded = loaded;
      this.#render();
    }

    #render(): void {
      this.#shadow.adoptedStyleSheets = sheetsFor("auto");
      try {
        const [options, loaded] = [readOptions(this), this.#loaded];
        this.#shadow.adoptedStyleSheets = sheetsFor(this.#isPrinting ? "light" : options.theme);
        if (loaded && "error" in loaded) throw loaded.error;
        if (!loaded || !this.#isWanted) return render(<div class="frame waiting" />, this.#shadow);
        const store = (this.#store ??= createStore({ scene: loaded.scene, embedded: true }));
        const View = viewOf(loaded.scene, this.getAttribute("view") ?? "");
        render(
          <div class={`frame theme-${options.theme}${options.text === "large" ? " large-type" : ""}`}>
            <StoreContext.Provider value={store}>
              <Frame View={View} options={options} first={loaded.scene} tool={readTool(this, tool)} />
            </StoreContext.Provider>
          </div>,
          this.#shadow,
        );
        restyle(store);
      } catch (error) {
        render(
          <div class="frame">
            <p class="refusal" role="alert">
              <b>This figure cannot be shown.</b> {plainMessageOf(error)}
            </p>
          </div>,
          this.#shadow,
        );
      }
    }
  }
  // A page may include the script once for each figure, even from two hosts.
  if (!customElements.get(TAG)) customElements.define(TAG, FigureElement);
}
