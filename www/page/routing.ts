// Keeps the address bar, the tab's title and the browser's history in step with the element.
//
// Each view that the learner opens gets a history entry. Opening a dialog adds an extra entry, so
// that Back can close the dialog.

import type { Page } from "../element/element.ts";
import { preloadEditorFor } from "./preload.ts";

/**
 * Safari throws an error if history changes too often, and typing changes the link at every key.
 * After `MAX_WRITES` within `WRITE_WINDOW_MS`, each write waits for a pause in typing.
 */
const MAX_WRITES = 80;
const WRITE_WINDOW_MS = 30_000;
const PAUSE_MS = 300;
/** Writing a longer link than this would slow typing down, so that also waits for a pause. */
const LONG_LINK = 10_000;

/** What we keep in `history.state`. */
interface HistoryEntry {
  /** The short link in the address bar. */
  shown: string;
  /** The link that a reload or Back follows. It has the box's text, even if that is long or invalid. */
  whole: string;
  /** This is set only in a dialog's extra entry. It is the `whole` link of the entry before it. */
  covers?: string | undefined;
}

/** What the element last reported. It is unset while a link is being followed. */
let reported: { shown: string; whole: string; hasDialog: boolean } | undefined;
/** What the current history entry holds, or will hold after the pending write. */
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
    // A sandboxed frame isn't allowed to change its history.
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

/** The element calls this after every redraw. */
export function showAddress(shown: string, whole: string, title: string, hasDialog: boolean): void {
  const before = reported;
  reported = { shown, whole, hasDialog };
  // In a frame we add no entries, because they would get in the way of the host's Back button.
  const mayAddEntries = top === self;
  if (!before) {
    // The link that was followed stays in the address bar as it was written.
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
  // The title is set after any new entry has been added, so that the old entry keeps its own title.
  if (document.title !== title) document.title = title;
  preloadEditorFor(shown);
}

/** Returns the link to follow for the current history entry. */
export function currentLink(): string {
  const { shown, whole } = storedEntry();
  return (shown === location.hash && whole) || location.hash;
}

/** Handles Back from a dialog's extra entry to the entry before it. */
function leaveDialogEntry(page: Page): void {
  // The learner may have changed something since the dialog opened, and Back must not undo that.
  entry = { shown: entry.shown, whole: entry.whole };
  write("replaceState");
  // A script can't delete a history entry, so the extra entry remains after the learner has closed
  // the dialog in another way. Back would then seem to do nothing, so we go back one more entry.
  if (reported?.hasDialog) page.closeDialog();
  else history.back();
}

export function route(page: Page): void {
  // `hashchange` would miss a move between two entries that have the same address but different text.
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
