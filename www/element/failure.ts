// Shows a message when the wasm can't start or has panicked. Nothing here may call the wasm.

import { screenOf } from "./dom.ts";
import { download } from "./download.ts";

const running = new Map<ShadowRoot, () => void>();

/**
 * Registers a crash handler: if the wasm panics, `abandon` is called and an error message is shown
 * in `root`. Returns a function that unregisters the handler.
 */
export function onCrash(root: ShadowRoot, abandon: () => void): () => void {
  running.set(root, abandon);
  return () => running.delete(root);
}

/**
 * Rust's panic hook calls this. It shows the error in every `<fair-tally>` element on the page,
 * because they all share one wasm instance.
 */
export function crashed(message: string): void {
  for (const [root, abandon] of running) {
    abandon();
    const key = root.querySelector<HTMLElement>("[data-storage]")?.dataset.storage;
    showFailure(
      root,
      `Fair Tally has stopped because of an error. Reload the page to continue. (${message})`,
    );
    const saved = savedUnder(key);
    if (!saved) continue;
    const button = document.createElement("button");
    button.textContent = "Export progress";
    button.addEventListener("click", () => download("fair-tally-progress.json", saved));
    root.querySelector(".notice")?.append(button);
  }
}

function savedUnder(key: string | undefined): string | null {
  try {
    return key ? localStorage.getItem(key) : null;
  } catch {
    return null;
  }
}

export function showFailure(root: ShadowRoot, message: string): void {
  const make = (tag: string, className: string, child: Node | string): HTMLElement => {
    const element = Object.assign(document.createElement(tag), { className });
    element.append(child);
    return element;
  };
  const text = make("p", "", message);
  text.setAttribute("role", "alert");
  const screen = screenOf(root);
  delete screen.dataset.first;
  screen.replaceChildren(make("div", "app", make("div", "column", make("div", "notice", text))));
}
