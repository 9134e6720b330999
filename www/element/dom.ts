// Updates the shadow root to match the markup that Rust draws, and moves the focus within it.

import morphdom from "morphdom";
import { trust } from "./trust.ts";

/** The markup that was last drawn in each container. */
const drawn = new WeakMap<Element, string>();

/**
 * Returns the container that the app draws into, and creates it if necessary. This also removes the
 * `<slot>` that showed the element's children as fallback content while the wasm was loading.
 */
export function screenOf(root: ShadowRoot): HTMLElement {
  root.querySelector("slot")?.remove();
  // Our own page has static HTML for both Solve and Code. Keep the one that is on screen, so that
  // the first render only has to patch it.
  const preview = root.getElementById("code-preview");
  if (preview && getComputedStyle(preview).display !== "none") {
    root.getElementById("screen")?.remove();
    preview.id = "screen";
    preview.inert = false;
  } else {
    preview?.remove();
  }
  const made = Object.assign(document.createElement("div"), { id: "screen" });
  return root.getElementById("screen") ?? root.appendChild(made);
}

function find(container: Element, id: string | undefined): HTMLElement | null {
  return id ? container.querySelector(`#${id}`) : null;
}

function focused(container: Element): Element | null {
  return (container.getRootNode() as ShadowRoot).activeElement;
}

/**
 * Makes the DOM match `html` with as few changes as possible, so that focus and scroll positions
 * survive.
 */
export function patch(container: Element, html: string): void {
  if (drawn.get(container) !== html) {
    drawn.set(container, html);
    const next = container.ownerDocument.createElement("div");
    next.innerHTML = trust().createHTML(html);
    const before = focused(container);
    morphdom(container, next, { childrenOnly: true, onBeforeElUpdated: needsPatching });
    container.querySelector<HTMLDialogElement>("dialog:not([open])")?.showModal();
    // If the update removed the focused element, choose a new one. Otherwise the browser would move
    // the focus to `<body>`.
    if (before && !focused(container)) {
      focusTarget(container, before.id)?.focus({ preventScroll: true });
    }
  }
  // Reset each checkbox and slider to the state that the app rendered. Otherwise it would keep a
  // change by the user that the app has rejected.
  for (const input of container.querySelectorAll("input")) {
    input.checked = input.defaultChecked;
    if (input.type === "range") input.value = input.defaultValue;
  }
}

function needsPatching(from: HTMLElement, to: HTMLElement): boolean {
  // The browser manages the `open` attribute of a dialog, so keep its current value.
  if (from.matches("dialog")) to.toggleAttribute("open", from.hasAttribute("open"));
  if (!from.hasAttribute("data-keep")) return !from.isEqualNode(to);
  // An element marked `data-keep`, such as a text area or the code editor, gets only its attributes
  // updated. It keeps its content, caret and undo history.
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

/**
 * Chooses the element to focus: the one with this `id` if it exists. The fallbacks are a dialog's
 * first button, then the place where the learner answers next (`data-task`), then the whole view.
 */
function focusTarget(container: Element, id?: string): HTMLElement | null {
  const inDialog = container.querySelector<HTMLElement>("dialog button");
  const task = container.querySelector<HTMLElement>("[data-task]");
  return find(container, id) ?? inDialog ?? task ?? container.querySelector(".view");
}

export function focus(container: Element, id?: string): void {
  focusTarget(container, id)?.focus();
}

export function reveal(container: Element, id: string): void {
  find(container, id)?.scrollIntoView({ block: "nearest" });
}

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/**
 * Implements a roving tabindex: a row of marks or digits is one Tab stop, and arrow keys move
 * within it.
 */
export function moveFocusInRow(from: Element, key: string): boolean {
  const row = from.closest("[data-roving]");
  const stops = [...(row?.querySelectorAll<HTMLElement>("button[tabindex]") ?? [])];
  const at = stops.indexOf(from as HTMLElement);
  const step = STEPS[key];
  if (at < 0 || !step) return false;
  stops.at((at + step) % stops.length)?.focus();
  return true;
}
