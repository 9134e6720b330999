// Keeps the element's options in the address bar.
//
// The bar shows a tidy link. The history entry also holds the whole one, with the box's text however
// long or faulty, so that a reload or Back brings back just what was on screen.

import type { Page } from "../element/element.ts";

/** Safari limits how often history may change, and typing changes the link at every key. */
const MOST_WRITES = 80;
const WRITES_MS = 30_000;
const PAUSE_MS = 300;
/** Writing a link longer than this would slow typing, so it waits for a pause. */
const QUICK_LENGTH = 10_000;

interface Place {
  shown: string;
  whole: string;
}

let last: Place | undefined;
let writes: number[] = [];
let timer: ReturnType<typeof setTimeout> | undefined;
let waiting: (() => void) | undefined;

function write(how: "pushState" | "replaceState", { shown, whole }: Place): void {
  writes = [...writes.filter((at) => performance.now() - at < WRITES_MS), performance.now()];
  try {
    history[how]({ shown, whole }, "", shown || undefined);
  } catch {
    // A sandboxed frame has no history to write.
  }
}

function flush(): void {
  waiting?.();
  waiting = undefined;
}

const viewOf = ({ shown }: Place): string | undefined => shown.split("?")[0];

export function showLink(shown: string, whole: string): void {
  const [before, place] = [last, { shown, whole }];
  last = place;
  if (before?.whole === whole && before.shown === shown) return;
  // A link that was followed stays in the bar as it was given.
  if (!before) write("replaceState", { shown: location.hash, whole });
  // In a frame, a new entry would be added to the host's Back button.
  else if (viewOf(before) !== viewOf(place) && top === self) {
    flush();
    write("pushState", place);
  } else {
    waiting = (): void => write("replaceState", place);
    clearTimeout(timer);
    if (writes.length < MOST_WRITES && whole.length < QUICK_LENGTH) flush();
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
    last = waiting = undefined;
    page.follow(currentLink());
  });
  addEventListener("beforeunload", flush);
}
