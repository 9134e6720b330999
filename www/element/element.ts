// The custom element's shell. Only JavaScript can subclass HTMLElement; the rest is in Rust.

import { site } from "built:assets";
import { Mounted } from "#page";
import { followDocument } from "../editor/slot.ts";
import { screenOf } from "./dom.ts";
import { onCrash, showFailure } from "./failure.ts";
import { load } from "./load.ts";
import { ATTRIBUTES, adoptEarlyProperties, defineProperties } from "./properties.ts";

const NAME = "fair-tally";
const sheets = new WeakMap<Document, CSSStyleSheet>();
let page: { hooks: PageHooks; mounted?: Mounted; start(): void } | undefined;

/** What the element asks of the page. */
export interface PageHooks {
  currentLink(): string;
  showLink(shown: string, whole: string): void;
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

/** The page gives no `styles`, as its first screen has brought them. */
export function define(styles?: string): void {
  // A server that renders pages may import this too.
  if (typeof customElements === "undefined" || customElements.get(NAME)) return;

  class FairTally extends HTMLElement {
    static observedAttributes = ATTRIBUTES;

    /** The page comes with one, which holds its first screen. */
    readonly #root = this.shadowRoot ?? this.attachShadow({ mode: "open" });
    #mounted: Mounted | undefined;
    #forgetCrashes: (() => void) | undefined;

    async connectedCallback(): Promise<void> {
      adoptEarlyProperties(this);
      try {
        this.#adoptStyles();
        // A browser that doesn't attach the first screen by itself leaves it as a template.
        const first = page && this.querySelector("template");
        if (first) this.#root.append(first.content);
        // The element's own content shows until the wasm has come.
        if (!this.#root.firstChild) this.#root.append(document.createElement("slot"));
        await load();
      } catch (error) {
        showFailure(this.#root, `Fair Tally can't start: ${(error as Error).message}`);
        return;
      }
      if (this.isConnected && !this.#forgetCrashes) this.#mount();
    }

    adoptedCallback(): void {
      const screen = this.#root.getElementById("screen");
      if (screen) followDocument(screen);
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

    /**
     * An adopted sheet needs nothing from the host's Content-Security-Policy. It belongs to one
     * document, and is dropped when the element moves to another.
     */
    #adoptStyles(): void {
      if (!("adoptedStyleSheets" in this.#root)) throw new Error("this browser is too old.");
      const window = this.ownerDocument.defaultView;
      if (!styles || !window || this.#root.adoptedStyleSheets.length > 0) return;
      const sheet = sheets.get(this.ownerDocument) ?? new window.CSSStyleSheet();
      if (!sheets.has(this.ownerDocument)) sheet.replaceSync(styles);
      sheets.set(this.ownerDocument, sheet);
      this.#root.adoptedStyleSheets = [sheet];
    }

    #mount(): void {
      const container = screenOf(this.#root);
      const pressed = container.dataset.first;
      delete container.dataset.first;
      this.#forgetCrashes = onCrash(this.#root, () => {
        this.#mounted = undefined;
        page = undefined;
      });
      if (page) {
        const address = location.href.replace(/#.*/s, "");
        const link = page.hooks.currentLink();
        this.#mounted = page.mounted = new Mounted(container, address, link, page.hooks);
        page.start();
        container.querySelector<HTMLElement>(`[data-press="${pressed}"]`)?.click();
      } else {
        this.#mounted = new Mounted(container, site() || undefined);
      }
    }
  }

  defineProperties(FairTally.prototype);
  customElements.define(NAME, FairTally);
}
