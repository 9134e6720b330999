// Writes saved progress in the current format, for the browser tests and the benchmark. A test in
// `tests/browser/progress.spec.js` fails if the page's format moves on and this file doesn't.

export const STORAGE_KEY = "fair-tally:progress";
export const DAY_MS = 86_400_000;
/** A logical time counts this many ticks in each millisecond. */
export const TICKS_PER_MS = 256;

/** Each register is a logical time and a value. A time of 0 means that it has never been set. */
const EMPTY = {
  format: "fair-tally-progress",
  version: 4,
  resets: 0,
  log: { packed: {}, others: [] },
  rests: {},
  settings: [
    [0, false],
    [0, false],
    [0, null],
  ],
  recent: {},
  games: {},
  sets: {},
  drill: [0, [0, null, false, 0]],
  work: {},
  drafts: {},
};

/**
 * Returns the text of a record that has these top-level fields, and is otherwise empty.
 * @param {object} fields See docs/progress.md.
 */
export function savedRecord(fields) {
  return JSON.stringify({ ...EMPTY, ...fields });
}
