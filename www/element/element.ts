// The custom element's shell. Only JavaScript can subclass HTMLElement; the rest is in Rust.

import { Mounted } from "#page";
import { site } from "../assets.ts";
import { followDocument } from "../editor/slot.ts";
import { screenOf } from "./dom.ts";
import { onCrash, showFailure } from "./failure.ts";
import { load } from "./load.ts";
import { ATTRIBUTES, adoptEarlyProperties, defineProperties } from "./properties.ts";

const NAME = "fair-tally";
const sheets = new WeakMap<Document, CSSStyleSheet>();
/** Set on our own page, whose one element follows the address bar. Unset in anyone else's. */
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

/** Makes the element follow the page's links, not attributes. Call it before `define`. */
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

/** Defines `<fair-tally>`. Our own page passes no `styles`, as its first screen includes them. */
export function define(styles?: string): void {
  // A server that renders pages may import this too, and has no `customElements`.
  if (typeof customElements === "undefined" || customElements.get(NAME)) return;

  class FairTally extends HTMLElement {
    static observedAttributes = ATTRIBUTES;

    /** Our own page declares a shadow root in its HTML, to hold the first screen. */
    readonly #root = this.shadowRoot ?? this.attachShadow({ mode: "open" });
    #mounted: Mounted | undefined;
    /** Set while the element is mounted, and still after a crash. */
    #stopWatchingForCrashes: (() => void) | undefined;

    async connectedCallback(): Promise<void> {
      adoptEarlyProperties(this);
      try {
        this.#adoptStyles();
        // Firefox before 123 doesn't attach a declared shadow root, and leaves it as a template.
        const firstScreen = page && this.querySelector("template");
        if (firstScreen) this.#root.append(firstScreen.content);
        // The element's own content shows until the wasm has come.
        if (!this.#root.firstChild) this.#root.append(document.createElement("slot"));
        await load();
      } catch (error) {
        showFailure(this.#root, `Fair Tally can't start: ${(error as Error).message}`);
        return;
      }
      if (this.isConnected && !this.#stopWatchingForCrashes) this.#mount();
    }

    adoptedCallback(): void {
      const screen = this.#root.getElementById("screen");
      if (screen) followDocument(screen);
    }

    disconnectedCallback(): void {
      // Moving an element takes it out and puts it back at once, and should change nothing.
      queueMicrotask(() => {
        if (this.isConnected) return;
        this.#stopWatchingForCrashes?.();
        this.#mounted?.free();
        this.#mounted = undefined;
        this.#stopWatchingForCrashes = undefined;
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
      // The control that was pressed on the first screen, as `page/early.ts` noted it.
      const pressed = container.dataset.first;
      delete container.dataset.first;
      this.#stopWatchingForCrashes = onCrash(this.#root, () => {
        this.#mounted = undefined;
        page = undefined;
      });
      if (page) {
        const address = location.href.replace(/#.*/s, "");
        const link = page.hooks.currentLink();
        this.#mounted = new Mounted(container, address, link, page.hooks);
        page.mounted = this.#mounted;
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
