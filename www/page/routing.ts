// Keeps the element's options in the address bar.

import type { Page } from "../element/element.ts";

/** Safari limits how often history may change, and typing changes the link at every key. */
const MOST_WRITES = 80;
const WRITES_MS = 30_000;
const PAUSE_MS = 1_500;

let shown: string | undefined;
let writes: number[] = [];
let timer: ReturnType<typeof setTimeout> | undefined;

function write(how: "pushState" | "replaceState", link: string): void {
  writes = [...writes.filter((at) => performance.now() - at < WRITES_MS), performance.now()];
  try {
    history[how](null, "", link);
  } catch {
    // A sandboxed frame has no history to write.
  }
}

export function showLink(link: string): void {
  const before = shown;
  shown = link;
  // A link that was followed stays as it was given.
  if (before === undefined || before === link) return;
  clearTimeout(timer);
  if (before.split("?")[0] !== link.split("?")[0]) write("pushState", link);
  else if (writes.length < MOST_WRITES) write("replaceState", link);
  else timer = setTimeout(write, PAUSE_MS, "replaceState", link);
}

export function route(page: Page): void {
  addEventListener("hashchange", () => {
    clearTimeout(timer);
    shown = undefined;
    page.follow(location.hash);
  });
}
