// The custom element's shell. Only JavaScript can subclass HTMLElement; the rest is in Rust.

import { site, styles } from "built:assets";
import { Mounted } from "#page";
import { onCrash, showFailure } from "./failure.ts";
import { load } from "./load.ts";

const NAME = "fair-tally";
let sheet: CSSStyleSheet | undefined;
let page: { onLink: (link: string) => void; mounted?: Mounted } | undefined;

/** Makes the element follow links, not attributes. Returns how to give it the next link. */
export function becomePage(onLink: (link: string) => void): (link: string) => void {
  page = { onLink };
  return (link) => page?.mounted?.follow(link);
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
      });
      if (page) {
        const address = location.href.replace(/#.*/s, "");
        this.#mounted = page.mounted = new Mounted(container, address, location.hash, page.onLink);
      } else {
        this.#mounted = new Mounted(container, site());
      }
    }
  }

  customElements.define(NAME, FairTally);
}
