// Keeps the element's options in the address bar.
//
// The bar has a short link, `shown`. The history entry also holds the `whole` link, with the box's
// text however long or faulty, so that a reload or Back brings back just what was on screen.

import type { Page } from "../element/element.ts";

/** Safari limits how often history may change, and typing changes the link at every key. */
const MAX_WRITES = 80;
const WRITE_WINDOW_MS = 30_000;
const PAUSE_MS = 300;
/** Writing a link longer than this would slow typing, so it waits for a pause. */
const LONG_LINK = 10_000;

interface Place {
  shown: string;
  whole: string;
}

let lastPlace: Place | undefined;
let writeTimes: number[] = [];
let timer: ReturnType<typeof setTimeout> | undefined;
/** A write that waits for a pause in typing. */
let pendingWrite: (() => void) | undefined;

function write(how: "pushState" | "replaceState", { shown, whole }: Place): void {
  const now = performance.now();
  writeTimes = [...writeTimes.filter((time) => now - time < WRITE_WINDOW_MS), now];
  try {
    history[how]({ shown, whole }, "", shown || undefined);
  } catch {
    // A sandboxed frame has no history to write.
  }
}

function flush(): void {
  pendingWrite?.();
  pendingWrite = undefined;
}

const viewOf = ({ shown }: Place): string | undefined => shown.split("?")[0];

export function showLink(shown: string, whole: string): void {
  const before = lastPlace;
  const place = { shown, whole };
  lastPlace = place;
  if (before?.whole === whole && before.shown === shown) return;
  if (!before) {
    // A link that was followed stays in the bar as it was given.
    write("replaceState", { shown: location.hash, whole });
  } else if (viewOf(before) !== viewOf(place) && top === self) {
    // Each view gets an entry, except in a frame, where it would add to the host's Back button.
    flush();
    write("pushState", place);
  } else {
    pendingWrite = (): void => write("replaceState", place);
    clearTimeout(timer);
    if (writeTimes.length < MAX_WRITES && whole.length < LONG_LINK) flush();
    else timer = setTimeout(flush, PAUSE_MS);
  }
}

/** The link to follow for the present entry of the history. */
export function currentLink(): string {
  const place = history.state as Partial<Place> | null;
  return (place?.shown === location.hash && place.whole) || location.hash;
}

export function route(page: Page): void {
  // Not `hashchange`, as two entries may have one address and different text.
  addEventListener("popstate", () => {
    lastPlace = undefined;
    pendingWrite = undefined;
    page.follow(currentLink());
  });
  addEventListener("beforeunload", flush);
}
