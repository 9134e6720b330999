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
/**
 * Connects the element to the address bar and to offline support. It is set only on our own page,
 * which has a single element, and not where the element is embedded in someone else's page.
 */
let page: { hooks: PageHooks; mounted?: Mounted; start(): void } | undefined;

/**
 * Callbacks with which the element reads and updates the address bar, caches Python and reloads.
 * Our own page provides them. An element embedded in someone else's page has none.
 */
export interface PageHooks {
  currentLink(): string;
  showAddress(shown: string, whole: string, title: string, hasDialog: boolean): void;
  keepPython?(): void;
  reload?(): void;
}

/** The methods that our own page can call on its element. */
export interface Page extends Pick<Mounted, "follow" | "closeDialog" | "offline" | "pythonCopy"> {
  started: Promise<void>;
}

/**
 * Makes the element act as the whole page, so that its options come from the URL fragment and not
 * from its HTML attributes. Call this before `define`.
 */
export function becomePage(hooks: PageHooks): Page {
  return {
    started: new Promise((start) => {
      page = { hooks, start };
    }),
    follow: (...args) => page?.mounted?.follow(...args),
    closeDialog: () => page?.mounted?.closeDialog(),
    offline: (...args) => page?.mounted?.offline(...args),
    pythonCopy: (...args) => page?.mounted?.pythonCopy(...args),
  };
}

/**
 * Defines `<fair-tally>`. Our own page passes no `styles`, because its HTML already has them in a
 * declarative shadow root.
 */
export function define(styles?: string): void {
  // A site may import this module during server-side rendering, where `customElements` is missing.
  if (typeof customElements === "undefined" || customElements.get(NAME)) return;

  class FairTally extends HTMLElement {
    static observedAttributes = ATTRIBUTES;

    /**
     * On our own page the shadow root already exists. The HTML declares it, with static content to
     * show until the wasm has loaded.
     */
    readonly #root = this.shadowRoot ?? this.attachShadow({ mode: "open" });
    #mounted: Mounted | undefined;
    /**
     * Unregisters this element's crash handler. `connectedCallback` also treats this field as an
     * "already mounted" flag. Unlike `#mounted`, it stays set after a wasm panic, so a crashed
     * element isn't mounted again.
     */
    #stopWatchingForCrashes: (() => void) | undefined;

    async connectedCallback(): Promise<void> {
      adoptEarlyProperties(this);
      try {
        this.#adoptStyles();
        // Firefox before 123 doesn't support declarative shadow roots. It leaves our static HTML in
        // a `<template>`, so we move that HTML into the shadow root ourselves.
        const firstScreen = page && this.querySelector("template");
        if (firstScreen) this.#root.append(firstScreen.content);
        // Until the wasm has loaded, a `<slot>` shows the element's children as fallback content.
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
      // Moving an element in the DOM disconnects it and reconnects it at once. We defer the
      // clean-up to a microtask, so that a moved element keeps its state.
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
     * Adds our styles as an adopted style sheet, which the embedding page's Content-Security-Policy
     * can't block. A sheet belongs to one document, so this runs again when the element moves to
     * another document.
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
      // If the learner clicked a button before the wasm had loaded, `page/early.ts` has put that
      // button's `data-press` value in `data-first`. We replay the click below.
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
