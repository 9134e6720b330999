// Defines the custom element. Only JavaScript can subclass `HTMLElement`, so this class handles the
// element's life cycle and leaves everything else to Rust.

import { Mounted } from "#page";
import { site } from "../assets.ts";
import { followDocument } from "../editor/slot.ts";
import { screenOf } from "./dom.ts";
import { onCrash, showFailure } from "./failure.ts";
import { load } from "./load.ts";
import { ATTRIBUTES, adoptEarlyProperties, defineProperties } from "./properties.ts";

const NAME = "fair-tally";
const sheets = new WeakMap<Document, CSSStyleSheet>();
/** This is set only on our own page, whose single element follows the address bar. */
let page: { hooks: PageHooks; mounted?: Mounted; start(): void } | undefined;

/** The services that our own page gives its element. */
export interface PageHooks {
  currentLink(): string;
  showAddress(shown: string, whole: string, title: string, hasDialog: boolean): void;
  keepPython?(): void;
  reload?(): void;
}

/** The methods that our own page can call on its element. */
export interface Page extends Pick<Mounted, "follow" | "closeDialog" | "offline" | "pythonKept"> {
  started: Promise<void>;
}

/** Makes the element follow the page's links and ignore its attributes. Call this before `define`. */
export function becomePage(hooks: PageHooks): Page {
  return {
    started: new Promise((start) => {
      page = { hooks, start };
    }),
    follow: (...args) => page?.mounted?.follow(...args),
    closeDialog: () => page?.mounted?.closeDialog(),
    offline: (...args) => page?.mounted?.offline(...args),
    pythonKept: (...args) => page?.mounted?.pythonKept(...args),
  };
}

/** Defines `<fair-tally>`. Our own page passes no `styles`, as its first screen includes them. */
export function define(styles?: string): void {
  // A host may import this module during server-side rendering, where `customElements` is missing.
  if (typeof customElements === "undefined" || customElements.get(NAME)) return;

  class FairTally extends HTMLElement {
    static observedAttributes = ATTRIBUTES;

    /** Our own page declares a shadow root in its HTML, to hold the first screen. */
    readonly #root = this.shadowRoot ?? this.attachShadow({ mode: "open" });
    #mounted: Mounted | undefined;
    /** This is set while the element is mounted. It stays set after a crash, which prevents a restart. */
    #stopWatchingForCrashes: (() => void) | undefined;

    async connectedCallback(): Promise<void> {
      adoptEarlyProperties(this);
      try {
        this.#adoptStyles();
        // Firefox before 123 doesn't attach a declared shadow root, and leaves it as a template.
        const firstScreen = page && this.querySelector("template");
        if (firstScreen) this.#root.append(firstScreen.content);
        // A slot shows the host's fallback content until the wasm has loaded.
        if (!this.#root.firstChild) this.#root.append(document.createElement("slot"));
        await load();
      } catch (error) {
        showFailure(this.#root, `Fair Tally can't start. ${(error as Error).message}`);
        return;
      }
      if (this.isConnected && !this.#stopWatchingForCrashes) this.#mount();
    }

    adoptedCallback(): void {
      const screen = this.#root.getElementById("screen");
      if (screen) followDocument(screen);
    }

    disconnectedCallback(): void {
      // Moving an element disconnects it and reconnects it at once. Wait, so that a move keeps its state.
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
     * Adds our styles as an adopted style sheet, which a host's Content-Security-Policy can't block.
     * A sheet belongs to one document, so this runs again when the element moves to another one.
     */
    #adoptStyles(): void {
      if (!("adoptedStyleSheets" in this.#root))
        throw new Error("This browser is too old. Update it, or use another one.");
      const window = this.ownerDocument.defaultView;
      if (!styles || !window || this.#root.adoptedStyleSheets.length > 0) return;
      const sheet = sheets.get(this.ownerDocument) ?? new window.CSSStyleSheet();
      if (!sheets.has(this.ownerDocument)) sheet.replaceSync(styles);
      sheets.set(this.ownerDocument, sheet);
      this.#root.adoptedStyleSheets = [sheet];
    }

    #mount(): void {
      const container = screenOf(this.#root);
      // `page/early.ts` stores here the key of a control that was pressed before the wasm had loaded.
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
