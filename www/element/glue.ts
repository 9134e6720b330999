// What Rust asks of JavaScript. The other side is `src/web/page/glue.rs`.

import morphdom from "morphdom";

export { closeEditor, showEditor } from "../editor/slot.ts";
export { Judge } from "../judge/judge.ts";
export { pythonSize } from "../sandbox/python-size.ts";
export { download } from "./download.ts";
export { crashed } from "./failure.ts";

/** Changes as little of the DOM as will make it match `html`, so focus and scrolling stay put. */
export function patch(container: Element, html: string): void {
  if (!container.firstChild) {
    container.innerHTML = html;
    return;
  }
  const next = document.createElement("div");
  next.innerHTML = html;
  morphdom(container, next, {
    childrenOnly: true,
    onBeforeElUpdated(from, to): boolean {
      // A fold's `toggle` event comes late, and a drawing before it must not undo the click.
      if (from instanceof HTMLDetailsElement) to.toggleAttribute("open", from.open);
      return !from.hasAttribute("data-keep") && !from.isEqualNode(to);
    },
  });
}

/** Browsers pass a write to other tabs a moment later, so the lock is held that much longer. */
const SETTLE_MS = 25;

export function underLock(name: string, work: () => void): void {
  let started = false;
  const locked = async (): Promise<void> => {
    await navigator.locks.request(name, async () => {
      started = true;
      work();
      await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
    });
  };
  // There are no locks without HTTPS, or where storage is denied.
  locked().catch(() => started || work());
}

export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // The old way still works without HTTPS, and in a frame that wasn't given the clipboard.
    const supply = (event: ClipboardEvent): void => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", supply);
    const copied = document.execCommand("copy");
    document.removeEventListener("copy", supply);
    return copied;
  }
}
