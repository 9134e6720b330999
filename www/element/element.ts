// The custom element's shell. Only JavaScript can subclass HTMLElement; the rest is in Rust.

import { site, styles } from "built:assets";
import { Mounted } from "#page";
import { onCrash, showFailure } from "./failure.ts";
import { load } from "./load.ts";

const NAME = "fair-tally";
let sheet: CSSStyleSheet | undefined;
let page: { hooks: PageHooks; mounted?: Mounted; start(): void } | undefined;

/** What the element asks of the page. */
export interface PageHooks {
  showLink(link: string): void;
  keepPython?(): void;
  reload?(): void;
}

/** What the page tells its element. */
export interface Page extends Pick<Mounted, "follow" | "offline" | "pythonKept"> {
  started: Promise<void>;
}

/** Makes the element follow links, not attributes. */
export function becomePage(hooks: PageHooks): Page {
  return {
    started: new Promise((start) => {
      page = { hooks, start };
    }),
    follow: (...args) => page?.mounted?.follow(...args),
    offline: (...args) => page?.mounted?.offline(...args),
    pythonKept: (...args) => page?.mounted?.pythonKept(...args),
  };
}

export function define(): void {
  // A server that renders pages may import this too.
  if (typeof customElements === "undefined" || customElements.get(NAME)) return;

  class FairTally extends HTMLElement {
    static observedAttributes = [
      "tally",
      "view",
      "views",
      "as",
      "seed",
      "theme",
      "storage-key",
      "hide-solutions",
    ];

    readonly #root = this.attachShadow({ mode: "open" });
    #mounted: Mounted | undefined;
    #forgetCrashes: (() => void) | undefined;

    async connectedCallback(): Promise<void> {
      try {
        this.#adoptStyles();
        // The element's own content shows until the wasm has come.
        if (!this.#root.firstChild) this.#root.append(document.createElement("slot"));
        await load();
      } catch (error) {
        showFailure(this.#root, `Fair Tally can't start: ${(error as Error).message}`);
        return;
      }
      if (this.isConnected && !this.#forgetCrashes) this.#mount();
    }

    disconnectedCallback(): void {
      // Moving an element takes it out and puts it back at once, and should change nothing.
      queueMicrotask(() => {
        if (this.isConnected) return;
        this.#forgetCrashes?.();
        this.#mounted?.free();
        this.#mounted = this.#forgetCrashes = undefined;
        this.#root.replaceChildren();
      });
    }

    attributeChangedCallback(name: string, old: string | null, value: string | null): void {
      if (old !== value) this.#mounted?.attribute(name, value);
    }

    /** An adopted sheet needs nothing from the host's Content-Security-Policy. */
    #adoptStyles(): void {
      if (!("adoptedStyleSheets" in this.#root)) throw new Error("this browser is too old.");
      if (!sheet) {
        sheet = new CSSStyleSheet();
        sheet.replaceSync(styles);
      }
      if (this.#root.adoptedStyleSheets.length === 0) this.#root.adoptedStyleSheets = [sheet];
    }

    #mount(): void {
      const container = document.createElement("div");
      this.#root.replaceChildren(container);
      this.#forgetCrashes = onCrash(this.#root, () => {
        this.#mounted = undefined;
        page = undefined;
      });
      if (page) {
        const address = location.href.replace(/#.*/s, "");
        this.#mounted = page.mounted = new Mounted(container, address, location.hash, page.hooks);
        page.start();
      } else {
        this.#mounted = new Mounted(container, site());
      }
    }
  }

  customElements.define(NAME, FairTally);
}
