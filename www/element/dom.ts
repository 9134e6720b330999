// Keeps the shadow root matching the markup, and moves the focus about in it.

import morphdom from "morphdom";
import { trust } from "./trust.ts";

const drawn = new WeakMap<Element, string>();

/** Where the element draws, in place of the content that showed while it loaded. */
export function screenOf(root: ShadowRoot): HTMLElement {
  root.querySelector("slot")?.remove();
  const made = Object.assign(document.createElement("div"), { id: "screen" });
  return root.getElementById("screen") ?? root.appendChild(made);
}

function find(container: Element, id: string | undefined): HTMLElement | null {
  return id ? container.querySelector(`#${id}`) : null;
}

function focused(container: Element): Element | null {
  return (container.getRootNode() as ShadowRoot).activeElement;
}

/** Changes as little of the DOM as will make it match `html`, so focus and scrolling stay put. */
export function patch(container: Element, html: string): void {
  if (drawn.get(container) !== html) {
    drawn.set(container, html);
    const next = container.ownerDocument.createElement("div");
    next.innerHTML = trust().createHTML(html);
    const before = focused(container);
    morphdom(container, next, { childrenOnly: true, onBeforeElUpdated: needsPatching });
    container.querySelector<HTMLDialogElement>("dialog:not([open])")?.showModal();
    // If drawing took away what had the focus, its successor gets it.
    if (before && !focused(container))
      successor(container, before.id)?.focus({ preventScroll: true });
  }
  // A checkbox ticks itself and a slider moves, even when the press changes nothing.
  for (const input of container.querySelectorAll("input")) {
    input.checked = input.defaultChecked;
    if (input.type === "range") input.value = input.defaultValue;
  }
}

function needsPatching(from: HTMLElement, to: HTMLElement): boolean {
  // The browser opens and closes these by itself.
  if (from.matches("details, dialog")) to.toggleAttribute("open", from.hasAttribute("open"));
  if (!from.hasAttribute("data-keep")) return !from.isEqualNode(to);
  // Its content is left alone, to keep its caret and its undo.
  if (from.className !== to.className) from.className = to.className;
  for (const { name, value } of to.attributes) {
    if (from.getAttribute(name) !== value) from.setAttribute(name, value);
  }
  return false;
}

export function fill(container: Element, id: string, text: string): void {
  const box = find(container, id) as HTMLTextAreaElement | null;
  if (box && box.value !== text) box.value = text;
}

function successor(container: Element, id?: string): HTMLElement | null {
  const inDialog = container.querySelector<HTMLElement>("dialog button");
  const task = container.querySelector<HTMLElement>("[data-task]");
  return find(container, id) ?? inDialog ?? task ?? container.querySelector(".view");
}

export function focus(container: Element, id?: string): void {
  successor(container, id)?.focus();
}

export function reveal(container: Element, id: string): void {
  find(container, id)?.scrollIntoView({ block: "nearest" });
}

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** A row of marks or digits is one stop for Tab, and the arrow keys go round it. */
export function rove(from: Element, key: string): boolean {
  const row = from.closest("[data-roving]");
  const stops = [...(row?.querySelectorAll<HTMLElement>("button[tabindex]") ?? [])];
  const [at, step] = [stops.indexOf(from as HTMLElement), STEPS[key]];
  if (at < 0 || !step) return false;
  stops.at((at + step) % stops.length)?.focus();
  return true;
}
