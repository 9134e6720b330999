// Keeps the address bar, the tab's title and the browser's history in step with the element.
//
// Each view that the learner opens gets a history entry. Opening a dialog adds an extra entry, so
// that Back can close the dialog.

import type { Page } from "../element/element.ts";
import { preloadEditorFor } from "./preload.ts";

/**
 * A rate limit for the History API: after `MAX_WRITES` calls within `WRITE_WINDOW_MS`, each further
 * update of the URL waits until typing has paused for `PAUSE_MS`. The URL changes at every
 * keystroke in the tally box, and Safari throws an error if the API is called too often.
 */
const MAX_WRITES = 80;
const WRITE_WINDOW_MS = 30_000;
const PAUSE_MS = 300;
/**
 * A link of at least this many characters is written to the browser's history only once typing has
 * paused for `PAUSE_MS`. Writing it at every keystroke would slow typing down.
 */
const LONG_LINK = 10_000;

/** What we keep in `history.state`. */
interface HistoryEntry {
  /** The URL fragment in the address bar. It leaves out a tally that is long or invalid. */
  shown: string;
  /**
   * The URL fragment that a reload or Back restores. Unlike `shown`, it has the full text of the
   * tally box, even if that text is long or invalid.
   */
  whole: string;
  /**
   * Opening a dialog adds a history entry, so that Back can close the dialog. Only such an entry
   * has `covers`, which is the `whole` link of the entry before it.
   */
  covers?: string | undefined;
}

/**
 * The arguments of the element's last call to `showAddress`. It is unset at start-up and after a
 * `popstate` navigation, until the element has redrawn.
 */
let reported: { shown: string; whole: string; hasDialog: boolean } | undefined;
/**
 * The `history.state` of the current browser history entry. If `isWritePending` is set, this value
 * has yet to be written there.
 */
let entry: HistoryEntry = { shown: "", whole: "" };
let isWritePending = false;
let writeTimes: number[] = [];
let timer: ReturnType<typeof setTimeout> | undefined;

function write(method: "pushState" | "replaceState"): void {
  const now = performance.now();
  writeTimes = [...writeTimes.filter((time) => now - time < WRITE_WINDOW_MS), now];
  isWritePending = false;
  try {
    history[method](entry, "", entry.shown || undefined);
  } catch {
    // A sandboxed iframe isn't allowed to change its history.
  }
}

function flushPendingWrite(): void {
  if (isWritePending) write("replaceState");
}

function pushEntry(next: HistoryEntry): void {
  flushPendingWrite();
  entry = next;
  write("pushState");
}

function updateEntry(shown: string, whole: string): void {
  entry = { ...entry, shown, whole };
  isWritePending = true;
  clearTimeout(timer);
  if (writeTimes.length < MAX_WRITES && whole.length < LONG_LINK) flushPendingWrite();
  else timer = setTimeout(flushPendingWrite, PAUSE_MS);
}

const storedEntry = (): Partial<HistoryEntry> => history.state ?? {};
const viewOf = (link: string): string | undefined => link.split("?")[0];

/**
 * Updates the address bar, the browser's history and the tab's title. The element calls this after
 * every redraw.
 */
export function showAddress(shown: string, whole: string, title: string, hasDialog: boolean): void {
  const before = reported;
  reported = { shown, whole, hasDialog };
  // In an iframe we add no history entries, because the Back button would step through them before
  // it left the embedding page.
  const mayAddEntries = top === self;
  if (!before) {
    // This is the first redraw after a navigation. Keep the URL as the learner wrote it, and don't
    // replace it with `shown`.
    entry = { shown: location.hash, whole, covers: storedEntry().covers };
    write("replaceState");
  } else if (viewOf(before.shown) !== viewOf(shown) && mayAddEntries) {
    pushEntry({ shown, whole });
  } else if (before.shown !== shown || before.whole !== whole) {
    updateEntry(shown, whole);
  }
  if (hasDialog && entry.covers === undefined && mayAddEntries) {
    pushEntry({ ...entry, covers: entry.whole });
  }
  // Set the title only after `pushEntry`, so that the previous browser history entry keeps its own
  // title.
  if (document.title !== title) document.title = title;
  preloadEditorFor(shown);
}

/**
 * Returns the link that the app should open for the current browser history entry: the full link in
 * `history.state` if that state matches the address bar, and otherwise the URL fragment.
 */
export function currentLink(): string {
  const { shown, whole } = storedEntry();
  return (shown === location.hash && whole) || location.hash;
}

/**
 * Opening a dialog adds a browser history entry, so that Back can close the dialog. This function
 * handles Back from that entry.
 */
function leaveDialogEntry(page: Page): void {
  // The app's state may have changed since the dialog opened, and Back must not undo that. So copy
  // the latest links into the history entry that we have returned to.
  entry = { shown: entry.shown, whole: entry.whole };
  write("replaceState");
  // If the dialog is still open, close it. If the learner has already closed it, such as with
  // Escape, this Back has only left the dialog's leftover history entry (a script can't delete
  // one). The learner would see nothing happen, so we go back once more.
  if (reported?.hasDialog) page.closeDialog();
  else history.back();
}

export function route(page: Page): void {
  // We listen for `popstate` because `hashchange` would miss a move between two history entries
  // that have the same URL but different text in the tally box.
  addEventListener("popstate", () => {
    isWritePending = false;
    if (entry.covers !== undefined && entry.covers === storedEntry().whole) {
      leaveDialogEntry(page);
    } else {
      reported = undefined;
      page.follow(currentLink());
    }
  });
  addEventListener("beforeunload", flushPendingWrite);
}
